// Her name, the offices that it leads to, and the one that she holds.
import type { Helm, Intent, OfficeOffer } from "@spindrift/client";
import { Choice, useChoice, worded } from "../../ui/fields";
import { dayOf, signed, spaced, whole } from "../../ui/format";
import { Balance } from "../../ui/gauges";
import { RealmLink } from "../../ui/heraldry";
import { Note, Row } from "../../ui/layout";
import { Post, postNames } from "../../ui/offices";
import { OrderButton } from "../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../ui/OrderForm";
import { useRuleFigures } from "../../ui/rules";
import type { Moored } from "./moored";
import { throneHref } from "./petitions";

type Agendas = Extract<Intent, { kind: "set_agenda" }>;

export const nameText = (name: number) => `${signed(100 * name)}%`.replace("+0%", "0%");

function ThroneLink({ office }: Helm["player"]) {
  if (office?.office !== "throne" || !office.realm) return null;
  return (
    <p>
      <a href={throneHref(office.realm.id)}>Go to your throne</a>
    </p>
  );
}

function termsOf({ office, name_needed, name, price, pay }: OfficeOffer): string {
  const standing =
    office === "haven"
      ? `Takes a name of ${nameText(-name_needed)} with some realm; your worst is ${nameText(-name)}.`
      : `Takes a name of ${nameText(name_needed)}; yours here is ${nameText(name)}.`;
  return [standing, price > 0 && `Costs ${whole(price)} gold.`, pay > 0 && `Pays ${whole(pay)} a day.`]
    .filter(Boolean)
    .join(" ");
}

export function Offices({ helm: { player }, port }: Moored) {
  const held = player.office;
  const vacant = port.offices.filter(
    ({ office, refusal }) =>
      refusal?.reason !== "no_such_office" && !(office === held?.office && refusal?.reason === "office_held"),
  );
  return (
    <>
      {held && (
        <p>
          Your office: <Post of={held} />.
        </p>
      )}
      <ThroneLink {...player} />
      {vacant.map((offered) => {
        const { office, refusal } = offered;
        return (
          <OrderGroup key={office} title={postNames[office]} note={termsOf(offered)}>
            <OrderButton
              intent={{ kind: "take_office", office }}
              refusal={refusal}
              question={held ? `Give up your ${held.office} for this ${office}?` : undefined}
              told={`The ${office} is yours.`}
            >
              Take the {office}
            </OrderButton>
          </OrderGroup>
        );
      })}
    </>
  );
}

const agendas = worded<NonNullable<Agendas["agenda"]>>({
  grow: "Growth",
  industry: "Industry",
  wealth: "Wealth",
  fortify: "Defences",
  splendor: "Splendour",
  order: "Order",
});
const warAgendas = worded<NonNullable<Agendas["war_agenda"]>>({
  plunder: "Plunder",
  armada: "An armada",
  fortress: "A fortress",
  hoard: "A hoard",
});

function Agenda({ haven, now }: { haven: boolean; now: string | null }) {
  const all: [string, string][] = haven ? warAgendas : agendas;
  const agenda = useChoice(all);
  const present = all.find(([name]) => name === now)?.[1] ?? spaced(now ?? "none");
  return (
    <OrderForm
      title="Agenda"
      note={`Now: ${present.toLowerCase()}. The town’s officers pursue it, whether you are there or not.`}
      button="Set the agenda"
      intent={{ kind: "set_agenda", [haven ? "war_agenda" : "agenda"]: agenda.value }}
    >
      <Choice label="To work for" of={agenda} />
    </OrderForm>
  );
}

export function OfficeHeld({ player }: Helm) {
  const { office } = player;
  if (!office) return null;
  const { office: post, since_tick, pay, agenda } = office;
  return (
    <>
      <p>
        <Post of={office} />, since day {dayOf(since_tick)}
        {pay > 0 && `, with ${whole(pay)} gold a day paid into the bank at ${office.port.name}`}.
      </p>
      <ThroneLink {...player} />
      {(post === "magistracy" || post === "haven") && (
        <Agenda key={post} haven={post === "haven"} now={agenda} />
      )}
      <OrderButton intent={{ kind: "leave_office" }} question={`Give up your ${post}?`}>
        {post === "throne" ? "Abdicate" : "Resign"}
      </OrderButton>
    </>
  );
}

export function Names({ player: { names } }: Helm) {
  const rule = useRuleFigures();
  const needed = (office: string) => rule?.(`careers.${office}_name`) ?? 0;
  const ladder = ["commission", "magistracy", ...(rule?.("careers.thrones") ? ["throne"] : [])];
  function earned(name: number): string {
    const reached = [
      ...ladder.filter((office) => name >= needed(office)),
      ...(-name >= needed("haven") ? ["haven"] : []),
    ];
    return reached.length ? `Enough for a ${reached.join(", or a ")}` : "";
  }
  return (
    <>
      {names.length === 0 && <Note>No realm has heard of you yet.</Note>}
      <ul class="rows">
        {[...names]
          .sort((a, b) => b.name - a.name)
          .map(({ realm, name }) => (
            <Row
              key={realm.id}
              aside={
                <>
                  <Balance share={name} tone={name > 0 ? "good" : "bad"} />{" "}
                  <span class="share">{nameText(name)}</span>
                </>
              }
            >
              <RealmLink to={realm} />
              {rule && <small>{earned(name)}</small>}
            </Row>
          ))}
      </ul>
      {rule && (
        <Note>
          It rises as you land what a realm’s ports lack, keep their contracts and beat its enemies.{" "}
          {ladder.map((office) => `A ${office} takes ${nameText(needed(office))}. `)}A haven looks for{" "}
          {nameText(-needed("haven"))} or worse, with any realm. Ask at a quay, under Town.
        </Note>
      )}
    </>
  );
}
