// Those who decide things, why they did, and what they know.
import type { Decision, Knowledge, Person } from "@spindrift/client";
import type { ComponentChildren, ComponentProps } from "preact";
import { counted, days } from "./format";
import { Row } from "./layout";
import { PersonLink, Told } from "./links";
import { Portrait } from "./Portrait";

export function Profile({
  children,
  ...sitter
}: ComponentProps<typeof Portrait> & { children?: ComponentChildren }) {
  return (
    <div class="profile">
      <Portrait {...sitter} />
      <div>
        <p class="name">
          <PersonLink to={sitter.person} />
        </p>
        {children}
      </div>
    </div>
  );
}

/** Small portraits, each with a name and a line. */
export function Gallery<One extends Person>({
  of,
  say,
}: {
  of: One[];
  say: (one: One) => ComponentChildren;
}) {
  return (
    <ul class="gallery">
      {of.map((one) => (
        <li key={one.id}>
          <Profile person={one}>{say(one)}</Profile>
        </li>
      ))}
    </ul>
  );
}

/** The reason for a decision, over the figures that were weighed. */
export function Reasoning({ decision }: { decision: Decision }) {
  return (
    <>
      <p>
        <Told prose={decision} />
      </p>
      <ul class="rows">
        {decision.figures.map(({ figure, label, text }) => (
          <Row key={figure} aside={text}>
            {label}
          </Row>
        ))}
      </ul>
    </>
  );
}

export function KnowledgeRows({ knowledge }: { knowledge: Knowledge }) {
  const { ports, markets, havens, median_age_days: median, oldest_age_days: oldest } = knowledge;
  return (
    <ul class="rows">
      <Row aside={counted(ports, "port")}>Has word of</Row>
      <Row aside={counted(markets, "port")}>Knows the prices at</Row>
      <Row aside={counted(havens, "port")}>Believes that pirates hold</Row>
      {median !== null && <Row aside={`${days(median)} old`}>Typical prices</Row>}
      {oldest !== null && <Row aside={`${days(oldest)} old`}>Stalest prices</Row>}
    </ul>
  );
}
