import type { Ship } from "@spindrift/client";
import { ago } from "../../ui/format";
import { Note, Row, Section, Tag } from "../../ui/layout";
import { Link } from "../../ui/links";
import { KnowledgeRows } from "../../ui/people";

export function Lookout({ ship }: { ship: Ship }) {
  return (
    <>
      <Section title="Sighted">
        {!ship.threat && ship.sightings.length === 0 && <Note>She has sighted nothing yet.</Note>}
        <ul class="rows">
          {ship.threat && (
            <Row aside="in sight">
              <Link kind="ship" to={ship.threat} /> <Tag tone="bad">Raider</Tag>
            </Row>
          )}
          {ship.sightings.map((seen) => (
            <Row key={seen.id} aside={ago(seen.tick, ship.tick)}>
              <Link kind="port" to={seen} /> {seen.haven && <Tag tone="bad">Haven</Tag>}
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
