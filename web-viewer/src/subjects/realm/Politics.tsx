import type { Law, Realm, RealmParty, Reform } from "@spindrift/client";
import { markOf } from "../../state/heraldry";
import { FactionRows, MovementRows } from "../../ui/classes";
import { counted, dayOf, percent, spaced, titled, whole } from "../../ui/format";
import { Mark } from "../../ui/heraldry";
import { Note, Section, Tag } from "../../ui/layout";

/** Fifty places in three arcs, from left to right. */
const benches = [13, 17, 20]
  .flatMap((count, arc) =>
    Array.from({ length: count }, (_, place) => ({ turn: place / (count - 1), radius: 15 + arc * 3.6 })),
  )
  .sort((a, b) => a.turn - b.turn);

/** It only repeats the table beneath it. */
function Count({ parties }: { parties: RealmParty[] }) {
  let sum = 0;
  const upTo = parties.map(({ vote }) => (sum += vote ?? 0));
  if (sum === 0) return null;
  return (
    <svg class="count" viewBox="-24 -24 48 26" aria-hidden="true">
      {benches.map(({ turn, radius }, place) => {
        const { colour, path } = markOf(
          upTo.findIndex((reached) => reached > ((place + 0.5) / benches.length) * sum),
        );
        const [x, y] = [-Math.cos(turn * Math.PI) * radius, -Math.sin(turn * Math.PI) * radius];
        return <path key={place} d={path} fill={colour} transform={`translate(${x} ${y}) scale(1.35)`} />;
      })}
    </svg>
  );
}

function Election({ realm: { election, polling, term_days: term, parties } }: { realm: Realm }) {
  return (
    <Section title="The last election" aside={election ? `day ${dayOf(election.counted)}` : undefined}>
      {election && <Count parties={parties} />}
      {election ? (
        <p>
          The {spaced(election.winner)} won, on the returns of {counted(election.returns, "port")}.
        </p>
      ) : (
        <Note>
          {term === null && polling === null ? "This government holds none." : "None has been held yet."}
        </Note>
      )}
      {polling !== null && <p>Another is called, with the poll on day {dayOf(polling)}.</p>}
    </Section>
  );
}

function Parties({ realm: { parties, election, house_seated: seated } }: { realm: Realm }) {
  return (
    <Section title="Parties">
      <table class="sheet" aria-label="Parties">
        <thead>
          <tr>
            <td />
            {election && <th scope="col">Vote</th>}
            {seated && <th scope="col">House</th>}
          </tr>
        </thead>
        <tbody>
          {parties.map(({ name, ideology, policies, ruling, permitted, vote, upper_house: house }, place) => (
            <tr key={name}>
              <th scope="row">
                <Mark place={place} />
                {titled(name)} {ruling && <Tag tone="good">In office</Tag>}
                {!permitted && <Tag tone="plain">Barred</Tag>}
                <small>
                  {titled(ideology)}
                  {policies.length > 0 && `: ${policies.map(spaced).join(", ")}`}
                </small>
              </th>
              {election && <td>{percent(vote ?? 0)}</td>}
              {seated && <td>{percent(house)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <Note>
        {seated
          ? "“House” is the share of the upper house that holds the party’s ideology."
          : "The upper house is not yet seated. It will be within a month."}
      </Note>
    </Section>
  );
}

export function prospectOf(realm: Realm, { in_force: inForce, votes, price }: Law): string {
  if (inForce) return "in force";
  if (price !== null) return `${whole(price)} points`;
  return votes === null || !realm.house_seated ? "" : `${percent(votes)} for`;
}

function Ladder({ realm, reform: { name, steps } }: { realm: Realm; reform: Reform }) {
  const law = steps.find((step) => step.in_force);
  return (
    <details class="reform">
      <summary>
        <span class="soft">{titled(name)}</span>
        <span>{titled(law?.name ?? "none")}</span>
        <span class="pips" role="img" aria-label={`Step ${steps.indexOf(law!) + 1} of ${steps.length}`}>
          {steps.map((step) => (
            <i key={step.name} class={step.in_force ? "pip known" : "pip"} />
          ))}
        </span>
      </summary>
      <ol class="rows">
        {steps.map((step) => (
          <li key={step.name}>
            <span>
              {step.in_force ? <b>{titled(step.name)}</b> : titled(step.name)}
              <small>{step.effects.join(" · ")}</small>
            </span>
            <span class="aside soft">{prospectOf(realm, step)}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Politics({ realm }: { realm: Realm }) {
  const { reforms, movements, factions } = realm;
  return (
    <>
      <Election realm={realm} />
      <Parties realm={realm} />
      <Section
        title="Reforms"
        aside={realm.charter === null ? "passed by over half the house" : "bought with research"}
      >
        {reforms.map((reform) => (
          <Ladder key={reform.name} realm={realm} reform={reform} />
        ))}
      </Section>
      <Section title="Movements" aside="by the last returns">
        {movements.length === 0 && <Note>None has been reported.</Note>}
        <MovementRows movements={movements} />
        <Note>The means of suppression stand at {percent(realm.suppression)}.</Note>
      </Section>
      <Section title="Rebel factions" aside="as they truly are">
        {factions.length === 0 && <Note>There are none.</Note>}
        <FactionRows factions={factions} />
      </Section>
    </>
  );
}
