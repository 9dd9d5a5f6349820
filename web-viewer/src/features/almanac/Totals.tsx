import type { Almanac } from "@spindrift/client";
import { useAnswer } from "../../ui/asking";
import { price, titled, whole } from "../../ui/format";
import { Fortune } from "../../ui/Fortune";
import { Bar, Gauge, moreIsBetter, moreIsWorse } from "../../ui/gauges";
import { Awaited, Figures, Row, Section } from "../../ui/layout";

const counts = [
  "people",
  "gold",
  "ports",
  "realms",
  "havens",
  "merchants",
  "pirates",
  "privateers",
  "warships",
  "wars",
  "storms",
] as const;

function Fortunes({ sums }: { sums: Almanac }) {
  const fortunes = Object.entries(sums.fortunes).filter(([, ports]) => ports > 0);
  return (
    <Section title="How the ports fare">
      <ul class="rows">
        {fortunes
          .sort(([, a], [, b]) => b - a)
          .map(([fortune, ports]) => (
            <Row
              key={fortune}
              aside={
                <>
                  <Bar share={ports / sums.ports} /> <span class="share">{whole(ports)}</span>
                </>
              }
            >
              <Fortune of={fortune} />
            </Row>
          ))}
      </ul>
    </Section>
  );
}

export function Totals() {
  const { reply: sums, error } = useAnswer("almanac", {}, { live: true });
  if (!sums) return <Awaited error={error} />;
  return (
    <>
      <Figures of={counts.map((name) => [titled(name), whole(sums[name])])} />
      <div class="columns">
        <div>
          <Fortunes sums={sums} />
          <Section title="The average port">
            <dl class="gauges">
              <Gauge label="Prosperity" share={sums.prosperity} judge={moreIsBetter} />
              <Gauge label="Loyalty" share={sums.loyalty} judge={moreIsBetter} />
              <Gauge label="Lawlessness" share={sums.lawlessness} judge={moreIsWorse} />
            </dl>
          </Section>
        </div>
        <Section title="Average prices" aside="in gold">
          <ul class="rows">
            {Object.entries(sums.prices).map(([good, mean]) => (
              <Row key={good} aside={price(mean)}>
                {titled(good)}
              </Row>
            ))}
          </ul>
        </Section>
      </div>
    </>
  );
}
