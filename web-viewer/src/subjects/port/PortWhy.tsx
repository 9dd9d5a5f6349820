import type { DailyFlow, Port, Pushes } from "@spindrift/client";
import { ago, days, percent, signed, whole } from "../../ui/format";
import { Balance } from "../../ui/gauges";
import { Note, Section } from "../../ui/layout";
import { Reasoning } from "../../ui/people";

const change = (amount: number) => (amount === 0 ? "·" : signed(amount));

function Flows({ label, flows }: { label: string; flows: DailyFlow[] }) {
  if (flows.length === 0) return <Note>Nothing has come in or gone out yet.</Note>;
  const widest = Math.max(1, ...flows.map(({ yesterday }) => Math.abs(yesterday)));
  const sum = (day: "today" | "yesterday") => flows.reduce((total, flow) => total + flow[day], 0);
  return (
    <table class="sheet" aria-label={label}>
      <thead>
        <tr>
          <td />
          <th scope="col" colSpan={2}>
            Yesterday
          </th>
          <th scope="col">So far today</th>
        </tr>
      </thead>
      <tbody>
        {[...flows]
          .sort((a, b) => b.yesterday - a.yesterday)
          .map((flow) => (
            <tr key={flow.flow}>
              <th scope="row">{flow.label}</th>
              <td class="picture">
                <Balance share={flow.yesterday / widest} tone={flow.yesterday > 0 ? "good" : "bad"} />
              </td>
              <td>{change(flow.yesterday)}</td>
              <td class="soft">{change(flow.today)}</td>
            </tr>
          ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            In all
          </th>
          <td>{change(sum("yesterday"))}</td>
          <td class="soft">{change(sum("today"))}</td>
        </tr>
      </tfoot>
    </table>
  );
}

interface Level {
  title: string;
  now: number;
  why: Pushes;
  /** 1 if more is better, and -1 if it is worse. */
  sense: number;
}

function Pressures({ title, now, why, sense }: Level) {
  const widest = Math.max(0.1, ...why.pushes.map(({ amount }) => Math.abs(amount)));
  const isBase = (influence: string) => Number(influence === "base");
  return (
    <Section title={title} aside={`${percent(now)} now`}>
      <table class="sheet" aria-label={`What moves ${title.toLowerCase()}`}>
        <tbody>
          {[...why.pushes]
            .sort((a, b) => isBase(b.influence) - isBase(a.influence) || b.amount - a.amount)
            .map(({ influence, label, amount }) => (
              <tr key={influence}>
                <th scope="row">{label}</th>
                <td class="picture wide">
                  <Balance
                    share={amount / widest}
                    tone={isBase(influence) ? "plain" : sense * amount > 0 ? "good" : "bad"}
                  />
                </td>
                <td>{signed(100 * amount)}</td>
              </tr>
            ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              Heading for
            </th>
            <td>{percent(why.settles_at)}</td>
          </tr>
        </tfoot>
      </table>
    </Section>
  );
}

export function PortWhy({ port }: { port: Port }) {
  return (
    <>
      <Section title="Food" aside={days(port.food_days)}>
        <p>{port.why_food.text}</p>
        <Flows label="Where the food went" flows={port.why_food.flows} />
      </Section>
      {port.why_loyalty && <Pressures title="Loyalty" now={port.loyalty} why={port.why_loyalty} sense={1} />}
      {port.why_lawlessness && (
        <Pressures title="Lawlessness" now={port.lawlessness} why={port.why_lawlessness} sense={-1} />
      )}
      {"integrity" in port.ruler.traits && port.ruler.traits.integrity === null && (
        <Note>
          The magistrate’s honesty moves both too, but nobody knows how far until there is a scandal.
        </Note>
      )}
      <Section title="Treasury" aside={`${whole(port.gold)} gold`}>
        <Flows label="Where the gold went" flows={port.why_gold.flows} />
      </Section>
      {port.decision && (
        <Section title="Last decision" aside={ago(port.decision.tick, port.tick)}>
          <Reasoning decision={port.decision} />
        </Section>
      )}
    </>
  );
}
