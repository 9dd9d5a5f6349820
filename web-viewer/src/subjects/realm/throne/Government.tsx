import { Choice, named, useChoice } from "../../../ui/fields";
import { counted, percent, spaced, titled, whole } from "../../../ui/format";
import { Note } from "../../../ui/layout";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup, OrderRow } from "../../../ui/OrderForm";
import { prospectOf } from "../Politics";
import { type Ruling, useListed } from "./options";

/** The server gives a vote or a price for just those steps that are within reach. */
export function Reforms({ realm }: Ruling) {
  const bills = realm.reforms.flatMap(({ name, steps }) =>
    steps
      .filter(({ in_force, votes, price }) => !in_force && (votes ?? price) !== null)
      .map((law) => ({ law, reform: name, now: steps.find(({ in_force }) => in_force) })),
  );
  if (bills.length === 0) return <Note>No law is within reach.</Note>;
  return (
    <ul class="listed">
      {bills.map(({ law, reform, now }) => (
        <OrderRow
          key={law.name}
          button="Enact"
          label={`Enact ${spaced(law.name)}`}
          intent={{ kind: "enact_reform", realm: realm.id, law: law.name }}
          told={`Enacted: ${spaced(law.name)}.`}
        >
          {titled(law.name)} <span class="day">{prospectOf(realm, law)}</span>
          <small>
            {titled(reform)}, in place of {spaced(now?.name ?? "none")}
          </small>
          <small>{law.effects.join(" · ")}</small>
        </OrderRow>
      ))}
    </ul>
  );
}

function Ministers({ realm }: Ruling) {
  const party = useChoice(named(realm.parties.filter(({ ruling }) => !ruling).map(({ name }) => name)));
  const appoint = (party?: string) => ({ kind: "appoint_party", realm: realm.id, party }) as const;
  return (
    <OrderGroup title="Ministers">
      <div class="order-fields">
        <Choice label="Party" of={party} trying={appoint} />
      </div>
      <OrderButton intent={appoint(party.value)} onObeyed={() => party.choose(undefined)}>
        Appoint
      </OrderButton>
      <OrderButton
        intent={{ kind: "call_election", realm: realm.id }}
        question="Call an election? You may be voted out."
      >
        Call an election
      </OrderButton>
    </OrderGroup>
  );
}

function Charter({ realm }: Ruling) {
  const government = useChoice(useListed("governments").filter(([name]) => name !== realm.government));
  const take = (government?: string) => ({ kind: "take_charter", realm: realm.id, government }) as const;
  return (
    <OrderForm
      title="A charter"
      button="Take the charter"
      intent={take(government.value)}
      told="The charter is taken."
    >
      <Choice label="Government" of={government} trying={take} />
    </OrderForm>
  );
}

function Movements({ realm }: Ruling) {
  if (realm.movements.length === 0) return null;
  return (
    <OrderGroup title="Movements" note={`The means of suppression stand at ${percent(realm.suppression)}.`}>
      <ul class="listed">
        {realm.movements.map(({ cause, people, radicalism }) => (
          <OrderRow
            key={cause}
            button="Suppress"
            label={`Suppress the ${spaced(cause)} movement`}
            intent={{ kind: "suppress_movement", realm: realm.id, cause }}
            told="The order to suppress it is given."
          >
            {titled(cause)}
            <small>
              {counted(people, "follower")}, {percent(radicalism)} radical
            </small>
          </OrderRow>
        ))}
      </ul>
    </OrderGroup>
  );
}

function Decisions({ realm }: Ruling) {
  const decision = useChoice(named(realm.decisions.map(({ name }) => name)));
  const take = (decision?: string) => ({ kind: "take_decision", realm: realm.id, decision }) as const;
  return (
    <OrderForm
      title="A decision"
      note={realm.decisions.find(({ name }) => name === decision.value)?.effects.join(" · ")}
      button="Take it"
      intent={take(decision.value)}
      told={`Decided: ${decision.text}.`}
    >
      <Choice label="Decision" of={decision} trying={take} />
    </OrderForm>
  );
}

export function Politics(ruling: Ruling) {
  return (
    <>
      <Ministers {...ruling} />
      {ruling.realm.charter !== null && <Charter {...ruling} />}
      <Movements {...ruling} />
      <Decisions {...ruling} />
    </>
  );
}

export function Research({ realm }: Ruling) {
  const open = realm.technology_tree.filter(({ state }) => state === "open");
  if (open.length === 0) return <Note>Nothing else is open to study.</Note>;
  return (
    <ul class="listed">
      {open.map(({ name, cost, effects }) => (
        <OrderRow
          key={name}
          button="Study"
          label={`Study ${spaced(name)}`}
          intent={{ kind: "start_research", realm: realm.id, technology: name }}
        >
          {titled(name)} <span class="day">{whole(cost)} points</span>
          <small>{effects.join(" · ")}</small>
        </OrderRow>
      ))}
    </ul>
  );
}
