// The hamlets as a whole: what they believe, have and say, and at the end what came of it.
import type { Creed, Legacy } from "@spindrift/client";
import { rewound } from "../../state/worlds";
import { counted, percent, whole } from "../../ui/format";
import { Bar } from "../../ui/gauges";
import { Note, Row, Section } from "../../ui/layout";
import { CreedName, Emblem } from "./CreedName";
import { IslanderLink } from "./IslanderPage";
import { dayAshore, heldCreeds, reportsIn, type Shown } from "./record";
import { isVisitor } from "./state";

const creeds: Creed[] = [...heldCreeds, "uncertain"];
const reportsShown = 6;
const consequences = {
  care: "It is readier to send aid.",
  ritual: "Offerings add to its income.",
  favouritism: "Grievance grows in its streets.",
};

function Beliefs({ visitation: { summary, people } }: Shown) {
  return (
    <Section title="Belief">
      <ul class="beliefs">
        {creeds.map((creed) => (
          <li key={creed} class={`creed ${creed}`}>
            <CreedName creed={creed} />
            <Bar share={summary.beliefs[creed] / people.length} />
            <span>{summary.beliefs[creed]}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Outcome({ visitation: { port }, legacy }: Shown & { legacy: Legacy }) {
  const food = legacy.miraculous_food + legacy.offered_food;
  const held = heldCreeds.filter((creed) => legacy.faith[creed] > 0);
  return (
    <Section title={`What ${port.name} keeps`}>
      <ul class="rows">
        {held.map((creed) => (
          <Row key={creed} aside={`${percent(legacy.faith[creed])} faith`}>
            <Emblem creed={creed} />
            {consequences[creed]}
          </Row>
        ))}
        {legacy.feast && <li>It holds a feast.</li>}
        {food >= 0.5 && <li>Its stores gain {whole(food)} food.</li>}
      </ul>
      {!held.length && <Note>No belief, since no miracle was known.</Note>}
    </Section>
  );
}

function Deeds({ visitation: { summary } }: Shown) {
  return (
    <Section title="What they did">
      <ul class="rows">
        <Row aside={`${counted(summary.sharing, "gift")}, ${whole(summary.shared_food)} food`}>Shared</Row>
        <Row aside={`${counted(summary.rituals, "prayer")}, ${whole(summary.offerings)} food`}>Offered</Row>
        <Row aside={counted(summary.avoidance, "time")}>Kept apart</Row>
        <Row aside={`${whole(summary.harvested)} food`}>Harvested</Row>
        <Row aside={`${whole(summary.well_drawn)} water`}>Drew from the well</Row>
      </ul>
    </Section>
  );
}

function Stores({ visitation: { hamlets, summary } }: Shown) {
  return (
    <Section title="Stores" aside={summary.exhausted ? `${summary.exhausted} exhausted` : undefined}>
      <table class="sheet">
        <thead>
          <tr>
            {["Hamlet", "Food", "Water", "Crop"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hamlets.map(({ id, name, food, water, crop }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              {[food, water, crop].map((amount, column) => (
                <td key={column} class={amount < 10 ? "bad" : ""}>
                  {whole(amount)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function WordOfMouth({ visitation }: Shown) {
  const reports = reportsIn(visitation);
  if (!visitation.miracles.length) return null;
  return (
    <Section title="Word of mouth" aside={counted(reports.length, "report")}>
      <ul class="rows">
        {reports.slice(0, reportsShown).map(({ sender, listener, memory }) => (
          <Row
            key={`${listener.id} ${memory.miracle.id}`}
            aside={<small>day {dayAshore(visitation, memory.learned)}</small>}
          >
            <IslanderLink person={sender} /> told <IslanderLink person={listener} /> of {memory.miracle.text}.
          </Row>
        ))}
      </ul>
      {!reports.length && <Note>Word passes only when one who knows meets one who trusts them.</Note>}
    </Section>
  );
}

function Roll({ visitation: { hamlets, people } }: Shown) {
  return hamlets.map(({ id, name }) => (
    <Section key={id} title={`People of ${name}`}>
      <ul class="roll">
        {people
          .filter(({ hamlet }) => hamlet === id)
          .map((person) => (
            <li key={person.id}>
              <Emblem creed={person.belief} />
              <IslanderLink person={person} />
            </li>
          ))}
      </ul>
    </Section>
  ));
}

function standfirst({ visitation }: Shown): string {
  if (visitation.legacy) return visitation.legacy.text;
  if (visitation.miracles.length) return "Choose anyone to see what they remember, and what they make of it.";
  const invitation =
    isVisitor(visitation) && !rewound.value
      ? "Work one, and see what they make of it."
      : "Choose anyone to meet them.";
  return `Nobody here has seen a miracle. ${invitation}`;
}

export function Overview({ visitation }: Shown) {
  const { legacy } = visitation;
  return (
    <>
      <h2>{legacy ? "After seven days" : "Two hamlets"}</h2>
      <p class={legacy ? "verdict" : "soft"}>{standfirst({ visitation })}</p>
      <Beliefs visitation={visitation} />
      {legacy && <Outcome visitation={visitation} legacy={legacy} />}
      {legacy && <Deeds visitation={visitation} />}
      <WordOfMouth visitation={visitation} />
      <Stores visitation={visitation} />
      <Roll visitation={visitation} />
    </>
  );
}
