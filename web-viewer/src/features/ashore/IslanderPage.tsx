import type { Islander, Memory } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { percent } from "../../ui/format";
import { Gauge, Gauges, moreIsWorse } from "../../ui/gauges";
import { IconButton } from "../../ui/Icon";
import { Note, Section } from "../../ui/layout";
import { CreedName } from "./CreedName";
import { dayAshore, givenName, heldCreeds, type Shown } from "./record";
import { choose } from "./state";

export function IslanderLink({ person }: { person: Islander }) {
  return <a href={liveHref({ islander: person.id })}>{givenName(person)}</a>;
}

/** From the witness to the one who remembers. */
function Chain({ tellers, last }: { tellers: Islander[]; last: Islander }) {
  return (
    <p>
      {tellers.map((teller, place) => (
        <span key={teller.id}>
          <IslanderLink person={teller} />
          {place === 0 ? " saw it and told " : ", who told "}
        </span>
      ))}
      {givenName(last)}.
    </p>
  );
}

function Recollection({ visitation, person, memory }: Shown & { person: Islander; memory: Memory }) {
  const { miracle, reporters, reading } = memory;
  return (
    <li class={`memory creed ${reading}`}>
      <header>
        <b>
          {reporters.length ? "Heard of" : "Saw"} {miracle.text}
        </b>
        <small>
          day {dayAshore(visitation, memory.learned)}, {percent(memory.confidence)} sure
        </small>
      </header>
      {reporters.length > 0 && (
        <Chain tellers={reporters.map((id) => visitation.people[id]!)} last={person} />
      )}
      <p>
        Read as <CreedName creed={reading} />. {memory.why}
      </p>
      <small>
        Weighed: {heldCreeds.map((creed) => `${creed} ${memory.scores[creed].toFixed(2)}`).join(", ")}
      </small>
    </li>
  );
}

function burdenOf({ carried_food: food, carried_water: water, private_food: hidden }: Islander): string {
  const sentence = (amount: number, verb: string, what: string) =>
    amount > 0 ? `${verb} ${amount} ${what}. ` : "";
  return (
    sentence(food, "Carries", "food") +
    sentence(water, "Carries", "water") +
    sentence(hidden, "Hides", "food")
  );
}

export function IslanderPage({ visitation, person }: Shown & { person: Islander }) {
  const burden = burdenOf(person);
  return (
    <>
      <IconButton name="close" label="Back to the hamlets" onClick={() => choose(null)} />
      <h2>{person.name}</h2>
      <p class="soft">
        <i>Of {visitation.hamlets[person.hamlet]!.name}.</i> {person.history_text}
      </p>
      <Section title="Doing">
        <p>
          <b>{person.doing}.</b> {person.cause}
        </p>
        {burden && <Note>{burden}</Note>}
      </Section>
      <Section
        title="Belief"
        aside={person.memories.length ? `${percent(person.conviction)} conviction` : undefined}
      >
        <p>
          <CreedName creed={person.belief} />{" "}
          {person.memories.length ? <q>{person.belief_text}</q> : person.belief_text}
        </p>
      </Section>
      {person.memories.length > 0 && (
        <Section title="Memories">
          <ul>
            {person.memories.map((memory) => (
              <Recollection key={memory.miracle.id} visitation={visitation} person={person} memory={memory} />
            ))}
          </ul>
        </Section>
      )}
      <Section title="Needs">
        <dl class="gauges">
          <Gauge label="Hunger" share={person.hunger} judge={moreIsWorse} />
          <Gauge label="Thirst" share={person.thirst} judge={moreIsWorse} />
        </dl>
      </Section>
      <Section title="Nature">
        <Gauges of={person.traits} />
      </Section>
    </>
  );
}
