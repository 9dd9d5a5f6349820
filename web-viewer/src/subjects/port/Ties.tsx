import type { Port } from "@spindrift/client";
import { counted, daysBetween, signed, spaced, titled } from "../../ui/format";
import { Balance } from "../../ui/gauges";
import { Note, Row, Section, Tag } from "../../ui/layout";
import { Link } from "../../ui/links";
import { KnowledgeRows } from "../../ui/people";

const fates = { lost: "Lost", deserted: "Under another flag", pirate: "Under the black flag" };
const faintOpinion = 0.1;

function Fleet({ port }: { port: Port }) {
  const awaited = port.fleet.filter(({ due }) => due !== null).length;
  return (
    <Section title="Fleet" aside={`${counted(port.fleet.length, "ship")}, ${awaited} awaited`}>
      {port.fleet.length === 0 && <Note>No ship is on its books.</Note>}
      <ul class="rows">
        {port.fleet.map((ship) => (
          <Row
            key={ship.id}
            aside={ship.due === null ? "at home" : `awaited ${daysBetween(port.tick, ship.due)} more`}
          >
            <Link kind="ship" to={ship} />{" "}
            {ship.fate === "afloat" ? (
              <span class="soft">{spaced(ship.hull_class)}</span>
            ) : (
              <Tag tone="bad">{fates[ship.fate]}</Tag>
            )}
          </Row>
        ))}
      </ul>
      {port.fleet.some(({ fate }) => fate !== "afloat") && (
        <Note>The port has not heard, and still expects her.</Note>
      )}
    </Section>
  );
}

function Relations({ port }: { port: Port }) {
  const felt = port.relations.filter(
    ({ stance, opinion }) => stance !== "neutral" || Math.abs(opinion) >= faintOpinion,
  );
  return (
    <Section title="Relations">
      {felt.length === 0 && <Note>It has no strong feelings about any port.</Note>}
      <ul class="rows">
        {felt.map((other) => (
          <Row
            key={other.id}
            aside={
              <>
                <Balance share={other.opinion} tone={other.opinion > 0 ? "good" : "bad"} />{" "}
                <span class="share">{signed(100 * other.opinion)}</span>
              </>
            }
          >
            <Link kind="port" to={other} />{" "}
            {other.stance !== "neutral" && (
              <Tag tone={other.stance === "ally" ? "good" : "bad"}>{titled(other.stance)}</Tag>
            )}
            {other.their_stance === "embargo" && <small>Closed to this port’s ships</small>}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Supplies({ port }: { port: Port }) {
  return (
    <Section title="Allies it feeds">
      <ul class="rows">
        {port.supplies.map((ally) => (
          <Row key={ally.id} aside={`${daysBetween(port.tick, ally.until)} left`}>
            <Link kind="port" to={ally} />
          </Row>
        ))}
      </ul>
    </Section>
  );
}

export function Ties({ port }: { port: Port }) {
  return (
    <>
      <Fleet port={port} />
      {port.supplies.length > 0 && <Supplies port={port} />}
      <Relations port={port} />
      <Section title="Knowledge">
        <KnowledgeRows knowledge={port.knowledge} />
      </Section>
    </>
  );
}
