import { Actions, shipActions } from "../actions";
import { dayOf, titled, whole } from "../format";
import { ShipLogbook } from "../history/Logbook";
import { Section, Tag } from "../parts/layout";
import { PortLink, Told } from "../parts/links";
import { Tabs } from "../parts/Tabs";
import { shipTabs } from "../tabs";
import type { LostShip, Mention, Ship } from "../views";

function Nameplate({ ship, home }: { ship: Ship | LostShip; home?: Mention | null }) {
  return (
    <>
      <h2 class="ship-name">{ship.name}</h2>
      <p class="byline">
        <span>
          {titled(ship.role)} {ship.hull_class}
          {home && (
            <>
              {" of "}
              <PortLink port={home} />
            </>
          )}
        </span>
        <Actions list={shipActions} props={{ ship }} />
      </p>
    </>
  );
}

export function ShipPage({ ship }: { ship: Ship }) {
  return (
    <>
      <Nameplate ship={ship} home={ship.home_port} />
      <p class="standfirst">
        <Told prose={ship.activity} />{" "}
        {ship.bounty > 0 && <Tag tone="bad">Bounty of {whole(ship.bounty)} gold</Tag>}
      </p>
      <Tabs label="Ship" keptIn="tab" tabs={shipTabs} props={{ ship }} />
    </>
  );
}

export function LostShipPage({ ship }: { ship: LostShip }) {
  return (
    <>
      <Nameplate ship={ship} />
      <p class="standfirst">
        <Tag tone="bad">Lost on day {dayOf(ship.loss.tick)}</Tag> <Told prose={ship.loss} />
      </p>
      <Section title="Her log">
        <ShipLogbook ship={ship} />
      </Section>
    </>
  );
}
