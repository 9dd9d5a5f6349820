import type { Modifier } from "@spindrift/client";
import { daysBetween, titled } from "./format";
import { Row, Section } from "./layout";

export function Modifiers({ of: { modifiers, tick } }: { of: { modifiers: Modifier[]; tick: number } }) {
  if (modifiers.length === 0) return null;
  return (
    <Section title="Modifiers">
      <ul class="rows">
        {modifiers.map(({ name, source, until, effects, special }) => (
          <Row key={name} aside={until === null ? source : `${daysBetween(tick, until)} left`}>
            {titled(name)}
            <small>
              {[...effects.map(({ text }) => text), special].filter(Boolean).join(" · ") || "No effect"}
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}
