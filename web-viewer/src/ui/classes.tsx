// The people of a port or of a realm: who they are, what they lack, and what they mean to do about it.
import type { Faction, PopularMovement, SocialClass } from "@spindrift/client";
import type { ComponentType } from "preact";
import "./classes.css";
import { counted, dayOf, percent, price, spaced, titled, whole } from "./format";
import { Bar, moreIsBetter, moreIsWorse, Share } from "./gauges";
import { Note, Row, Section, Tag, type Tone } from "./layout";
import { Link } from "./links";

function Level({ share, judge }: { share: number; judge?: (share: number) => Tone }) {
  return (
    <td class="level">
      {percent(share)}
      <Bar share={share} tone={judge?.(share)} />
    </td>
  );
}

interface Listed {
  label: string;
  columns: string[];
  classes: SocialClass[];
  Cells: ComponentType<SocialClass>;
}

function ClassTable({ label, columns, classes, Cells }: Listed) {
  return (
    <table class="sheet classes" aria-label={label}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {classes.map((members) => (
          <tr key={members.calling}>
            <th scope="row">{titled(members.calling)}</th>
            <Cells {...members} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

// Going short of food is grave long before half of it is lacking.
const fed = (share: number): Tone => (share < 0.7 ? "bad" : share < 0.9 ? "warn" : "good");

const Needs = ({ people, needs }: SocialClass) => (
  <>
    <td>{people < 0.5 ? "under 1" : whole(people)}</td>
    <Level share={needs.life} judge={fed} />
    <Level share={needs.everyday} judge={moreIsBetter} />
    <Level share={needs.luxury} />
  </>
);

const Livelihood = ({ stratum, employed, income, savings }: SocialClass) => (
  <>
    <td class="soft">{stratum === "middle" ? "middling" : stratum}</td>
    <Level share={employed} judge={fed} />
    <td>{price(income)}</td>
    <td>{whole(savings)}</td>
  </>
);

const Temper = ({ literacy, consciousness, militancy }: SocialClass) => (
  <>
    <Level share={literacy} />
    <Level share={consciousness} />
    <Level share={militancy} judge={moreIsWorse} />
  </>
);

function Leanings({ classes }: { classes: SocialClass[] }) {
  const leanings = classes.flatMap(({ calling, ideologies }) => {
    const [first] = Object.entries(ideologies).sort(([, a], [, b]) => b - a);
    return first ? [{ calling, ideology: first[0], share: first[1] }] : [];
  });
  if (leanings.length === 0) return null;
  return (
    <Section title="Leanings" aside="the strongest in each">
      <ul class="rows">
        {leanings.map(({ calling, ideology, share }) => (
          <Row key={calling} aside={`${percent(share)} ${spaced(ideology)}`}>
            {titled(calling)}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

export function Classes({ all }: { all: SocialClass[] }) {
  const classes = all.filter(({ people }) => people > 0);
  if (classes.length === 0) return <Note>Nobody lives here.</Note>;
  return (
    <>
      <Section title="Classes" aside="and how far their needs are met">
        <ClassTable
          label="Needs"
          columns={["People", "Food", "Ale, cloth", "Luxuries"]}
          classes={classes}
          Cells={Needs}
        />
      </Section>
      <Section title="Temper">
        <ClassTable
          label="Temper"
          columns={["Literate", "Conscious", "Militant"]}
          classes={classes}
          Cells={Temper}
        />
      </Section>
      <Section title="Livelihood" aside="income is a head a day">
        <ClassTable
          label="Livelihood"
          columns={["Station", "In work", "Income", "Savings"]}
          classes={classes}
          Cells={Livelihood}
        />
      </Section>
      <Leanings classes={classes} />
    </>
  );
}

export function MovementRows({ movements }: { movements: PopularMovement[] }) {
  return (
    <ul class="rows">
      {movements.map(({ cause, people, radicalism }) => (
        <Row key={cause} aside={<Share of={radicalism} judge={moreIsWorse} after="radical" />}>
          {titled(cause)}
          <small>{counted(people, "supporter")}</small>
        </Row>
      ))}
    </ul>
  );
}

export function FactionRows({ factions }: { factions: Faction[] }) {
  return (
    <ul class="rows">
      {factions.map(({ port, rebels, organisation, holding_since: since }) => (
        <Row key={port.id} aside={<Share of={organisation} judge={moreIsWorse} after="organised" />}>
          {titled(rebels ?? "rebels")} {since !== null && <Tag tone="bad">In arms</Tag>}
          <small>
            {since === null ? "At " : "Holding "}
            <Link kind="port" to={port} />
            {since !== null && ` since day ${dayOf(since)}`}
          </small>
        </Row>
      ))}
    </ul>
  );
}
