// What awaits the ruler's answer: events, letters, and crises in which she is asked to take a side.
import type { Dilemma, Intent, Quarrel, Realm, RealmOffer } from "@spindrift/client";
import { ago, dayOf, spaced, titled } from "../../../ui/format";
import { RealmLink } from "../../../ui/heraldry";
import { Note, Section } from "../../../ui/layout";
import { Link, Told } from "../../../ui/links";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderRow } from "../../../ui/OrderForm";
import type { Ruling } from "./options";

type Overture = NonNullable<Extract<Intent, { kind: "answer_offer" }>["offer"]>;

const overtures: Record<Overture, string> = {
  alliance: "offers an alliance",
  access: "asks the use of your harbours",
  call: "calls you to arms",
  appeal: "appeals to you to intervene in its war",
  peace: "offers peace",
};

function Event({ realm, dilemma: { event, choices, until_tick } }: Ruling & { dilemma: Dilemma }) {
  return (
    <div class="matter" role="group" aria-label={titled(event)}>
      <h4>{titled(event)}</h4>
      <ul class="listed">
        {choices.map(({ name: option, effects }, place) => (
          <OrderRow
            key={option}
            button="Choose"
            label={`Choose to ${spaced(option)}`}
            intent={{ kind: "choose_option", realm: realm.id, event, option }}
          >
            {titled(option)}
            <small>{effects.join(" · ")}</small>
            {place === 0 && until_tick !== null && (
              <small>Taken on day {dayOf(until_tick)}, unless you choose</small>
            )}
          </OrderRow>
        ))}
      </ul>
    </div>
  );
}

function Letter({ realm, letter: { from, offer, terms, written } }: Ruling & { letter: RealmOffer }) {
  const sender = realm.abroad.relations.find(({ id }) => id === from)?.realm;
  const answer = { kind: "answer_offer", realm: realm.id, from, offer: offer as Overture } as const;
  return (
    <div class="matter" role="group" aria-label={`Letter from ${sender?.name ?? "abroad"}`}>
      <p>
        {sender ? <RealmLink to={sender} /> : "A realm that has since ended"} {overtures[answer.offer]}
        {offer === "peace" && (terms.length ? ", on these terms" : ", with no terms")}.
        {terms.map((term, place) => (
          <small key={place}>
            <Told prose={term} />
          </small>
        ))}
        <small>Written {ago(written, realm.tick)}</small>
      </p>
      <div class="buttons">
        <OrderButton intent={{ ...answer, accept: true }}>Accept</OrderButton>
        <OrderButton intent={{ ...answer, accept: false }}>Refuse</OrderButton>
      </div>
    </div>
  );
}

function Summons({ realm, quarrel: { subject, name, goals } }: Ruling & { quarrel: Quarrel }) {
  const answer = { kind: "take_side", realm: realm.id, crisis: subject.id } as const;
  return (
    <div class="matter" role="group" aria-label={name}>
      <p>
        You are asked to take a side in the <Link kind="crisis" to={{ id: subject.id, name }} />.
        {goals.map((goal, place) => (
          <small key={place}>
            <Told prose={goal} />
          </small>
        ))}
      </p>
      <div class="buttons">
        <OrderButton intent={{ ...answer, side: "attackers" }}>Back the claim</OrderButton>
        <OrderButton intent={{ ...answer, side: "defenders" }}>Oppose it</OrderButton>
        <OrderButton intent={answer}>Stand aside</OrderButton>
      </div>
    </div>
  );
}

const summonsesTo = ({ abroad }: Realm) => abroad.quarrels.filter(({ camp }) => !camp);

export function Petitions({ realm }: Ruling) {
  const matters = [
    ...realm.dilemmas.map((dilemma) => <Event key={dilemma.event} realm={realm} dilemma={dilemma} />),
    ...realm.abroad.offers.map((letter) => (
      <Letter key={`${letter.offer} ${letter.from}`} realm={realm} letter={letter} />
    )),
    ...summonsesTo(realm).map((quarrel) => (
      <Summons key={quarrel.subject.id} realm={realm} quarrel={quarrel} />
    )),
  ];
  return (
    <Section title="Awaiting your answer">
      {matters.length ? matters : <Note>Nothing, for now.</Note>}
    </Section>
  );
}
