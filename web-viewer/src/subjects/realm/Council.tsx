import type { Realm } from "@spindrift/client";
import { ago, spaced, titled } from "../../ui/format";
import { Note, Row, Section } from "../../ui/layout";
import { Links } from "../../ui/links";
import { Reasoning } from "../../ui/people";

function Focuses({ realm: { focuses } }: { realm: Realm }) {
  if (focuses.length === 0) return null;
  return (
    <Section title="Its focuses">
      <ul class="rows">
        {focuses.map(({ name, ports }, index) => (
          <li key={index}>
            <span>
              {titled(name)}
              <small>
                <Links kind="port" to={ports} />
              </small>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Council({ realm }: { realm: Realm }) {
  const { council, dilemmas, tick } = realm;
  return (
    <>
      {!realm.council_sits && <p>The council does not sit, so the realm does only what it is told.</p>}
      {dilemmas.length > 0 && (
        <Section title="Awaiting a choice">
          <ul class="rows">
            {dilemmas.map(({ event, options }) => (
              <Row key={event} aside="">
                {titled(event)}
                <small>{titled(options.map(spaced).join(", or "))}</small>
              </Row>
            ))}
          </ul>
        </Section>
      )}
      {council.length === 0 && <Note>Its council has done nothing yet.</Note>}
      {[...council].reverse().map((minute, index) => (
        <article key={index} class="section">
          <header>
            <h3>{minute.purpose}</h3>
            <span>{ago(minute.tick, tick)}</span>
          </header>
          {minute.matter && (
            <p>
              <b>{titled(minute.matter)}</b>
            </p>
          )}
          <Reasoning decision={minute} />
        </article>
      ))}
      <Focuses realm={realm} />
    </>
  );
}
