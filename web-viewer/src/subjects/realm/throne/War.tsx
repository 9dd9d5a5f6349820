import type { Quarrel } from "@spindrift/client";
import { useState } from "preact/hooks";
import { byName, Choice, named, Tick, useChoice } from "../../../ui/fields";
import { odds, percent, signed, spaced } from "../../../ui/format";
import { Note } from "../../../ui/layout";
import { Link } from "../../../ui/links";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../../ui/OrderForm";
import { useRules } from "../../../ui/rules";
import { courtsKnownTo, portsOf, type Ruling } from "./options";

/** A war goal, and the port that it demands if it is of a kind that names one. */
function useGoal({ realm }: Ruling, foes: (number | undefined)[]) {
  const aims = useRules()?.war_goals ?? [];
  const goal = useChoice(named(aims.map(({ name }) => name)));
  const races = realm.abroad.isles.filter(({ rival }) => rival && foes.includes(rival.id));
  const port = useChoice(byName([...portsOf(...foes), ...races]));
  const namesPort = (name?: string) => aims.some((aim) => aim.name === name && aim.names_port);
  const fields = (name = goal.value, at = port.value) => ({
    goal: name,
    port: namesPort(name) ? at : undefined,
  });
  return { goal, port, fields, namesPort: namesPort(goal.value) };
}

function Declaration({ realm, against, name }: Ruling & { against: number | undefined; name: string }) {
  const { goal, port, fields, namesPort } = useGoal({ realm }, [against]);
  const declare = (goal?: string, port?: number) =>
    ({ kind: "declare_war", realm: realm.id, against, ...fields(goal, port) }) as const;
  const aim = `${spaced(goal.value ?? "")}${namesPort ? ` (${port.text})` : ""}`;
  return (
    <>
      <div class="order-fields">
        <Choice label="Goal" of={goal} trying={(goal) => declare(goal)} />
        {namesPort && <Choice label="Port" of={port} trying={(port) => declare(goal.value, port)} />}
      </div>
      <OrderButton
        intent={declare()}
        question={`Declare war on ${name}, to ${aim}?`}
        told={`War is declared on ${name}.`}
      >
        Declare war
      </OrderButton>
      <OrderButton intent={{ kind: "fabricate_cause", realm: realm.id, against, goal: goal.value }}>
        Fabricate a cause
      </OrderButton>
    </>
  );
}

function NewWar({ realm }: Ruling) {
  const { plot, relations } = realm.abroad;
  const atPeace = (court: number) => !relations.some(({ id, at_war }) => id === court && at_war);
  const court = useChoice(courtsKnownTo(realm).filter(([id]) => atPeace(id)));
  const other = relations.find(({ id }) => id === court.value);
  if (court.options.length === 0)
    return <Note>Your capital knows of no realm with which it is at peace.</Note>;
  return (
    <OrderGroup title="A new war">
      <div class="order-fields">
        <Choice label="Against" of={court} />
      </div>
      {other && <Note>Your capital believes the odds to be {odds(other.believed_odds)}.</Note>}
      <Declaration key={court.value} realm={realm} against={court.value} name={court.text} />
      {plot && (
        <>
          <Note>
            A cause to {spaced(plot.goal)}, against {plot.against?.name ?? "a realm that has ended"}, is{" "}
            {percent(plot.progress)} made.
          </Note>
          <OrderButton intent={{ kind: "fabricate_cause", realm: realm.id }}>Give it up</OrderButton>
        </>
      )}
    </OrderGroup>
  );
}

interface Quarrelling extends Ruling {
  quarrel: Quarrel;
}

function Peace({ realm, quarrel: { subject, goals, camp } }: Quarrelling) {
  const [terms, setTerms] = useState<number[]>([]);
  return (
    <OrderForm
      title="Peace"
      button={terms.length ? "Offer these terms" : "Offer a white peace"}
      intent={{ kind: "offer_peace", realm: realm.id, war: subject.id, terms }}
      told="The offer of peace is written, and goes by the next ship."
    >
      {goals.map((goal, place) => (
        <Tick
          key={place}
          label={`${goal.camp === camp ? "Demand" : "Concede"}, for ${goal.cost} of the score: ${goal.text}`}
          value={terms.includes(place)}
          set={(ticked) => setTerms(ticked ? [...terms, place] : terms.filter((term) => term !== place))}
        />
      ))}
    </OrderForm>
  );
}

function Waging({ realm, quarrel }: Quarrelling) {
  const foes = realm.abroad.relations.filter(({ at_war }) => at_war).map(({ id }) => id);
  const { goal, port, fields, namesPort } = useGoal({ realm }, foes);
  const ally = useChoice(courtsKnownTo(realm).filter(([id]) => !foes.includes(id)));
  const of = { realm: realm.id, war: quarrel.subject.id };
  const add = (goal?: string) => ({ kind: "add_war_goal", ...of, ...fields(goal) }) as const;
  const call = (ally?: number) => ({ kind: "call_ally", ...of, ally }) as const;
  return (
    <>
      <Peace realm={realm} quarrel={quarrel} />
      <OrderForm title="Another goal" button="Add the goal" intent={add()}>
        <Choice label="Goal" of={goal} trying={add} />
        {namesPort && <Choice label="Port" of={port} />}
      </OrderForm>
      {ally.options.length > 0 && (
        <OrderForm
          title="Allies"
          button="Call to arms"
          intent={call(ally.value)}
          told={`The call to ${ally.text} is written, and goes by the next ship.`}
        >
          <Choice label="Realm" of={ally} trying={call} />
        </OrderForm>
      )}
    </>
  );
}

function Crisis({ realm, quarrel: { subject, name } }: Quarrelling) {
  return (
    <OrderButton
      intent={{ kind: "yield_crisis", realm: realm.id, crisis: subject.id }}
      question={`Yield in the ${name}?`}
    >
      Yield
    </OrderButton>
  );
}

export function War({ realm }: Ruling) {
  return (
    <>
      {realm.abroad.quarrels
        .filter(({ camp }) => camp)
        .map((quarrel) => {
          const { kind, id } = quarrel.subject;
          const Business = kind === "war" ? Waging : Crisis;
          return (
            <section key={kind + id} class="matter" aria-label={quarrel.name}>
              <p>
                <Link kind={kind} to={{ id, name: quarrel.name || `A ${kind} of long ago` }} />
                {kind === "war" && (
                  <small>Your capital puts the score at {signed(quarrel.believed_score)}</small>
                )}
              </p>
              <Business realm={realm} quarrel={quarrel} />
            </section>
          );
        })}
      <NewWar realm={realm} />
    </>
  );
}
