import { ago } from "../format";
import { Note, Row, Section, Tag } from "../parts/layout";
import { PortLink, ShipLink } from "../parts/links";
import { KnowledgeRows } from "../parts/people";
import type { Ship } from "../views";

export function Lookout({ ship }: { ship: Ship }) {
  return (
    <>
      <Section title="Sighted">
        {!ship.threat && ship.sightings.length === 0 && <Note>She has sighted nothing yet.</Note>}
        <ul class="rows">
          {ship.threat && (
            <Row aside="in sight">
              <ShipLink ship={ship.threat} /> <Tag tone="bad">Raider</Tag>
            </Row>
          )}
          {ship.sightings.map((seen) => (
            <Row key={seen.id} aside={ago(seen.tick, ship.tick)}>
              <PortLink port={seen} /> {seen.haven && <Tag tone="bad">Haven</Tag>}
              {!seen.haven && !seen.landed && <span class="soft">from the sea</span>}
            </Row>
          ))}
        </ul>
      </Section>
      <Section title="Knowledge">
        <KnowledgeRows knowledge={ship.knowledge} />
      </Section>
    </>
  );
}
