import { fullNameOf } from "../../state/realms";
import type { EndedRealm, Realm } from "../../stream/api";
import { Classes } from "../../ui/classes";
import { counted, dayOf, percent, spaced, whole } from "../../ui/format";
import { Flag } from "../../ui/heraldry";
import { Section, Tag } from "../../ui/layout";
import { Link, Told } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import type { Plotted } from "../../ui/Plot";
import { Plots } from "../../ui/Plots";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";
import { Council } from "./Council";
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

const tabs: Tab<{ realm: Realm }>[] = [
  { name: "state", label: "State", Panel: State },
  { name: "purse", label: "Purse", Panel: Purse },
  { name: "people", label: "People", Panel: ({ realm }) => <Classes all={realm.classes} /> },
  { name: "politics", label: "Politics", Panel: Politics },
  { name: "learning", label: "Learning", Panel: Learning },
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
        {held > 0 && <Tag tone="bad">{counted(held, "port")} in rebel hands</Tag>}
        {realm.budget.arrears_days > 0 && <Tag tone="warn">In arrears</Tag>}
        {realm.polling !== null && <Tag tone="plain">Election called</Tag>} {whole(realm.people)} people in{" "}
        {counted(realm.ports, "port")}, under {realm.ruler.title} {realm.ruler.name} and the{" "}
        {spaced(realm.party)}.
      </p>
      <Tabs label="Realm" keptIn="tab" tabs={tabs} props={{ realm }} />
    </div>
  );
}

function Ended({ realm, actions }: Additions & { realm: EndedRealm }) {
  return (
    <>
      <h2>{realm.name}</h2>
      <p class="byline">
        <span>A realm that is no more</span>
        {actions}
      </p>
      <p class="standfirst">
        <Tag tone="plain">Ended on day {dayOf(realm.end.tick)}</Tag> <Told prose={realm.end} />
      </p>
      <Section title="Its log">
        <Logbook kind="realm" id={realm.id} />
      </Section>
      <Section title="Its course">
        <Plots of={{ kind: "realm", id: realm.id }} plots={plots} />
      </Section>
    </>
  );
}

export function RealmPage({ reply, actions }: Additions & { reply: Realm | EndedRealm }) {
  return "end" in reply ? (
    <Ended realm={reply} actions={actions} />
  ) : (
    <Standing realm={reply} actions={actions} />
  );
}
