import type { Ended, Realm } from "@spindrift/client";
import { ruled } from "../../state/helm";
import { fullNameOf } from "../../state/realms";
import { Classes } from "../../ui/classes";
import { deferred } from "../../ui/deferred";
import { EndedPage } from "../../ui/EndedPage";
import { counted, dayOf, percent, spaced, whole } from "../../ui/format";
import { Flag } from "../../ui/heraldry";
import { Section, Tag } from "../../ui/layout";
import { Link, PersonLink } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import type { Plotted } from "../../ui/Plot";
import { Plots } from "../../ui/Plots";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";
import { Abroad } from "./Abroad";
import { Council } from "./Council";
import { Forces } from "./Forces";
import { Learning } from "./Learning";
import { Politics } from "./Politics";
import { Purse } from "./Purse";
import "./realm.css";
import { State } from "./State";

const plots: Plotted[] = [
  { title: "Population", lines: { people: "People" }, write: whole },
  { title: "Extent", lines: { ports: "Ports" }, write: whole },
  { title: "Purse", lines: { treasury: "Treasury", debt: "Debt" }, write: whole },
  { title: "Temper", lines: { literacy: "Literacy", militancy: "Militancy" }, write: percent, most: 1 },
  { title: "Standing", lines: { prestige: "Prestige" }, write: whole },
  { title: "Learning", lines: { technologies: "Technologies" }, write: whole },
];

const Throne = deferred(async () => (await import("./throne/Throne")).Throne);

const tabs: Tab<{ realm: Realm }>[] = [
  { name: "throne", label: "Your throne", Panel: Throne, offered: ({ realm }) => ruled.value === realm.id },
  { name: "state", label: "State", Panel: State },
  { name: "purse", label: "Purse", Panel: Purse },
  { name: "people", label: "People", Panel: ({ realm }) => <Classes all={realm.classes} /> },
  { name: "politics", label: "Politics", Panel: Politics },
  { name: "learning", label: "Learning", Panel: Learning },
  { name: "abroad", label: "Abroad", Panel: Abroad },
  { name: "forces", label: "Forces", Panel: Forces },
  { name: "why", label: "Why", Panel: Council },
  {
    name: "plots",
    label: "Plots",
    Panel: ({ realm }) => <Plots of={{ kind: "realm", id: realm.id }} plots={plots} />,
  },
  { name: "log", label: "Log", Panel: ({ realm }) => <Logbook kind="realm" id={realm.id} /> },
];

function Standing({ realm, actions }: Additions & { realm: Realm }) {
  const held = realm.factions.filter(({ holding_since: since }) => since !== null).length;
  return (
    <div class="realm">
      <h2>
        <Flag of={realm} />
        {fullNameOf(realm)}
      </h2>
      <p class="byline">
        <span>
          Ruled from <Link kind="port" to={realm.capital_port} />
          {realm.founded > 0 && `, founded on day ${dayOf(realm.founded)}`}
        </span>
        {actions}
      </p>
      <p class="standfirst">
        {realm.great_power && <Tag tone="plain">Great power</Tag>}
        {realm.at_war && <Tag tone="bad">At war</Tag>}
        {held > 0 && <Tag tone="bad">{counted(held, "port")} in rebel hands</Tag>}
        {realm.budget.arrears_days > 0 && <Tag tone="warn">In arrears</Tag>}
        {realm.polling !== null && <Tag tone="plain">Election called</Tag>} {whole(realm.people)} people in{" "}
        {counted(realm.ports, "port")}, under {realm.ruler.title} <PersonLink to={realm.ruler} /> and the{" "}
        {spaced(realm.party)}.
      </p>
      <Tabs label="Realm" keptIn="tab" tabs={tabs} props={{ realm }} />
    </div>
  );
}

export function RealmPage({ reply, actions }: Additions & { reply: Realm | Ended }) {
  if (!("end" in reply)) return <Standing realm={reply} actions={actions} />;
  return (
    <EndedPage kind="realm" of={reply} byline="A realm that is no more" actions={actions}>
      <Section title="Its course">
        <Plots of={{ kind: "realm", id: reply.id }} plots={plots} />
      </Section>
    </EndedPage>
  );
}
