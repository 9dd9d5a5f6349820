import type { LostShip, Ship } from "@spindrift/client";
import { isAdmin } from "../../state/session";
import { dayOf, spaced, titled, whole } from "../../ui/format";
import { RealmLink } from "../../ui/heraldry";
import { Section, Tag } from "../../ui/layout";
import { Link, Told } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";
import { Aboard } from "./Aboard";
import { Lookout } from "./Lookout";
import { Orders } from "./Orders";
import "./ship.css";
import { ShipWhy } from "./ShipWhy";

const tabs: Tab<{ ship: Ship }>[] = [
  { name: "aboard", label: "Aboard", Panel: Aboard },
  { name: "why", label: "Why", Panel: ShipWhy },
  { name: "lookout", label: "Lookout", Panel: Lookout },
  { name: "log", label: "Log", Panel: ({ ship }) => <Logbook kind="ship" id={ship.id} /> },
  {
    name: "orders",
    label: "Orders",
    Panel: Orders,
    offered: ({ ship }) => isAdmin.value && ship.role === "merchant",
  },
];

function Afloat({ ship }: { ship: Ship }) {
  return (
    <>
      {ship.colours && (
        <p class="colours">
          Under the flag of <RealmLink to={ship.colours} />
        </p>
      )}
      <p class="standfirst">
        <Told prose={ship.activity} />{" "}
        {ship.sails_under === "marque" && <Tag tone="warn">Letter of marque</Tag>}
        {ship.sails_under === "truce" && <Tag tone="plain">Flag of truce</Tag>}
        {ship.bounty > 0 && <Tag tone="bad">Bounty of {whole(ship.bounty)} gold</Tag>}
      </p>
      <Tabs label="Ship" keptIn="tab" tabs={tabs} props={{ ship }} />
    </>
  );
}

function Lost({ ship }: { ship: LostShip }) {
  return (
    <>
      <p class="standfirst">
        <Tag tone="bad">Lost on day {dayOf(ship.loss.tick)}</Tag> <Told prose={ship.loss} />
      </p>
      <Section title="Her log">
        <Logbook kind="ship" id={ship.id} />
      </Section>
    </>
  );
}

export function ShipPage({ reply: ship, actions }: Additions & { reply: Ship | LostShip }) {
  const home = "loss" in ship ? null : ship.home_port;
  return (
    <>
      <h2 class="ship-name">{ship.name}</h2>
      <p class="byline">
        <span>
          {titled(ship.role)} {spaced(ship.hull_class)}
          {home && (
            <>
              {" of "}
              <Link kind="port" to={home} />
            </>
          )}
        </span>
        {actions}
      </p>
      {"loss" in ship ? <Lost ship={ship} /> : <Afloat ship={ship} />}
    </>
  );
}
