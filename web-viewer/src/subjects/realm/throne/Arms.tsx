import type { HullClass, Realm, Task } from "@spindrift/client";
import { useState } from "preact/hooks";
import { Amount, byName, Choice, named, Tick, useAmount, useChoice, worded } from "../../../ui/fields";
import { counted } from "../../../ui/format";
import { Told } from "../../../ui/links";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup, OrderRow } from "../../../ui/OrderForm";
import { useRules } from "../../../ui/rules";
import { islesNear, portsOf, provincesOf, type Ruling, useListed } from "./options";

const tasks = worded<Task>({
  guard: "Guard",
  blockade: "Blockade",
  land: "Land troops at",
  settle: "Land settlers on",
  proclaim: "Proclaim a protectorate on",
});

function objectives(realm: Realm, task?: Task) {
  if (task === "settle" || task === "proclaim") return byName(islesNear(realm));
  const foes = realm.abroad.relations.filter(({ at_war }) => at_war).map(({ id }) => id);
  if (task === "guard") return provincesOf(realm);
  return [...byName(portsOf(...foes)), ...(task === "land" ? provincesOf(realm) : [])];
}

function Sailing({ realm }: Ruling) {
  const { ships, army } = realm.forces;
  const atHand = ships.filter(({ at_capital }) => at_capital);
  const fighting = atHand.filter(({ hull_class }) => hull_class !== "transport").length;
  const task = useChoice(tasks);
  const port = useChoice(objectives(realm, task.value));
  const [warships, companies] = [useAmount(fighting), useAmount(army.length)];
  const landing = task.value === "land";
  const strength = { warships: warships.value, companies: landing ? companies.value : 0 };
  return (
    <OrderForm
      title="A squadron"
      note={`At the capital: ${counted(fighting, "warship")}, ${counted(atHand.length - fighting, "transport")} and ${army.length} ${army.length === 1 ? "company" : "companies"}.`}
      button="Send the squadron"
      intent={{ kind: "send_squadron", realm: realm.id, task: task.value, port: port.value, ...strength }}
    >
      <Choice label="Task" of={{ ...task, choose: (next) => [task.choose(next), port.choose(undefined)] }} />
      <Choice label="Island" of={port} />
      <Amount label="Warships" of={warships} />
      {landing && <Amount label="Companies" of={companies} />}
    </OrderForm>
  );
}

function Recalls({ realm }: Ruling) {
  return (
    <ul class="listed">
      {realm.forces.squadrons.map(({ id, orders, ships, objective }) => (
        <OrderRow
          key={id}
          button="Recall"
          label={`Recall the squadron for ${objective.name}`}
          intent={{ kind: "recall_squadron", realm: realm.id, squadron: id }}
          told="It will hear of its recall at the next of your ports where it calls."
        >
          <Told prose={orders} />
          <small>{counted(ships.length, "ship")}</small>
        </OrderRow>
      ))}
    </ul>
  );
}

function Raising({ realm }: Ruling) {
  const port = useChoice(provincesOf(realm));
  const hull = useChoice(named(useRules()?.naval_hulls ?? []));
  const company = useChoice(useListed("companies"));
  const unit = useChoice(worded({ company: "A company", keel: "The keel on its slip", ship: "A ship" }));
  const [garrison, setGarrison] = useState(false);
  const at = { realm: realm.id, port: port.value };
  const told = `The order for ${port.text} is given${port.value === realm.capital ? "" : ", and goes by ship"}.`;
  const build = (hull_class?: HullClass) => ({ kind: "build_ship", ...at, hull_class }) as const;
  const raise = (company?: string) => ({ kind: "raise_company", ...at, company, garrison }) as const;
  return (
    <OrderGroup title="Ships and companies">
      <div class="order-fields">
        <Choice label="At the port of" of={port} />
        <Choice label="Ship" of={hull} trying={build} />
      </div>
      <OrderButton intent={build(hull.value)} told={told}>
        Lay her down
      </OrderButton>
      <div class="order-fields">
        <Choice label="Company" of={company} trying={raise} />
        <Tick label="To stay as its garrison" value={garrison} set={setGarrison} />
      </div>
      <OrderButton intent={raise(company.value)} told={told}>
        Raise it
      </OrderButton>
      <div class="order-fields">
        <Choice label="To disband" of={unit} />
      </div>
      <OrderButton
        intent={{ kind: "disband", ...at, unit: unit.value }}
        question={`Disband ${unit.text.toLowerCase()} at ${port.text}?`}
        told={told}
      >
        Disband
      </OrderButton>
    </OrderGroup>
  );
}

const footings = [
  ["mobilised", "Mobilise", "Stand the militia down"],
  ["marque", "Issue letters of marque", "Withdraw the letters of marque"],
  ["hunts_rebels", "Hunt rebels", "Stop hunting rebels"],
] as const;

export function Arms({ realm }: Ruling) {
  return (
    <>
      <Sailing realm={realm} />
      <Recalls realm={realm} />
      <Raising realm={realm} />
      <OrderGroup title="Footing">
        {footings.map(([footing, begin, end]) => (
          <OrderButton
            key={footing}
            intent={{ kind: "set_footing", realm: realm.id, [footing]: !realm.forces[footing] }}
          >
            {realm.forces[footing] ? end : begin}
          </OrderButton>
        ))}
      </OrderGroup>
      <OrderGroup title="Officers">
        <OrderButton
          intent={{ kind: "recruit_leader", realm: realm.id, admiral: true }}
          told="An admiral is recruited."
        >
          Recruit an admiral
        </OrderButton>
        <OrderButton
          intent={{ kind: "recruit_leader", realm: realm.id, admiral: false }}
          told="A general is recruited."
        >
          Recruit a general
        </OrderButton>
      </OrderGroup>
    </>
  );
}
