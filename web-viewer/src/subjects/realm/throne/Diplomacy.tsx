import type { Intent } from "@spindrift/client";
import { Amount, byName, Choice, useAmount, useChoice, worded } from "../../../ui/fields";
import { Note } from "../../../ui/layout";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../../ui/OrderForm";
import { courtsKnownTo, portsOf, type Ruling, useTrades } from "./options";

type Errand = NonNullable<Extract<Intent, { kind: "send_envoy" }>["errand"]>;
type Intrigue = NonNullable<Extract<Intent, { kind: "use_influence" }>["action"]>;

const errands = worded<Errand>({
  improve_relations: "Improve relations",
  offer_alliance: "Offer an alliance",
  ask_access: "Ask the use of its harbours",
  begin_subsidy: "Begin a subsidy",
  insult: "Insult it",
  end_alliance: "End the alliance",
  give_up_access: "Give up its harbours",
  end_subsidy: "End the subsidy",
  free_vassal: "Free it from vassalage",
});

const intrigues = worded<Intrigue>({
  raise_regard: "Raise your regard",
  add_to_sphere: "Add to your sphere",
  remove_from_sphere: "Take from a rival",
  lower_regard: "Lower a rival’s regard",
  discredit: "Discredit a rival",
  expel: "Expel a rival",
  ban: "Ban a rival",
});

interface Dealing extends Ruling {
  other: number | undefined;
  name: string;
}

function Envoy({ realm, other, name }: Dealing) {
  const errand = useChoice(errands);
  const send = (errand?: Errand) => ({ kind: "send_envoy", realm: realm.id, to: other, errand }) as const;
  return (
    <OrderForm
      title="An envoy"
      button="Send the envoy"
      intent={send(errand.value)}
      told={`The letter to ${name} is written, and goes by the next ship.`}
    >
      <Choice label="Errand" of={errand} trying={send} />
    </OrderForm>
  );
}

function Embassy({ realm, other, name }: Dealing) {
  const priority = useAmount(realm.abroad.relations.find(({ id }) => id === other)?.priority);
  const action = useChoice(intrigues);
  const rival = useChoice(courtsKnownTo(realm).filter(([id]) => id !== other));
  const at = { realm: realm.id, over: other };
  const use = (action?: Intrigue) => ({ kind: "use_influence", ...at, action, rival: rival.value }) as const;
  return (
    <>
      <OrderForm
        title="Your embassy"
        button="Set its priority"
        intent={{ kind: "set_influence", ...at, priority: priority.value }}
        told={`The priority of the embassy at ${name} is set.`}
      >
        <Amount label="Priority" of={priority} />
      </OrderForm>
      <OrderForm
        title="Influence"
        button="Spend it"
        intent={use(action.value)}
        told={`Influence is spent at ${name}.`}
      >
        <Choice label="To" of={action} trying={use} />
        <Choice label="The rival, if any" of={rival} />
      </OrderForm>
    </>
  );
}

function TheirPort({ realm, other }: Dealing) {
  const races = realm.abroad.isles.filter(({ rival }) => rival?.id === other);
  const port = useChoice(byName([...portsOf(other), ...races]));
  const good = useChoice(useTrades());
  const at = { realm: realm.id, port: port.value };
  return (
    <OrderGroup title="One of its ports">
      <div class="order-fields">
        <Choice label="Port" of={port} />
        <Choice label="Workshop" of={good} trying={(good) => ({ kind: "invest_abroad", ...at, good })} />
      </div>
      <OrderButton
        intent={{ kind: "invest_abroad", ...at, good: good.value }}
        told={`The gold for a workshop at ${port.text} goes by the next ship.`}
      >
        Invest in it
      </OrderButton>
      <OrderButton
        intent={{ kind: "press_claim", ...at }}
        question={`Press a claim to ${port.text}? The crisis may come to war.`}
        told={`The claim to ${port.text} is pressed.`}
      >
        Press a claim
      </OrderButton>
    </OrderGroup>
  );
}

export function Diplomacy({ realm }: Ruling) {
  const court = useChoice(courtsKnownTo(realm));
  if (court.options.length === 0) return <Note>Your capital has heard of no other realm.</Note>;
  const dealing = { realm, other: court.value, name: court.text };
  return (
    <>
      <div class="order-fields">
        <Choice label="With the court of" of={court} />
      </div>
      <div key={court.value}>
        <Envoy {...dealing} />
        <Embassy {...dealing} />
        <TheirPort {...dealing} />
      </div>
    </>
  );
}
