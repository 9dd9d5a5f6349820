// A realm's dealings with others, as its capital believes them to stand.
import type { Realm, RealmRelation } from "@spindrift/client";
import { realms } from "../../state/realms";
import { ago, counted, dayOf, odds, percent, signed, spaced, titled, whole } from "../../ui/format";
import { Balance, Share } from "../../ui/gauges";
import { RealmLink } from "../../ui/heraldry";
import { Figures, Note, Row, Section, Tag } from "../../ui/layout";
import { Link, Told } from "../../ui/links";

function Quarrels({ realm: { abroad } }: { realm: Realm }) {
  return (
    <Section title="Wars and crises" aside="as the capital believes">
      {abroad.quarrels.length === 0 && <Note>It knows of none that concerns it.</Note>}
      <ul class="rows">
        {abroad.quarrels.map(({ subject: { kind, id }, name, camp, believed_score, truly_over }) => (
          <Row key={kind + id} aside={kind === "war" && `score ${signed(believed_score)}`}>
            <Link kind={kind} to={{ id, name: name || `A ${kind} of long ago` }} />
            <small>{camp ? `Among the ${camp}` : "Asked to take a side"}</small>
            {truly_over && <small class="bad">Its part is over, and it has not heard</small>}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Business({ realm: { abroad, tick } }: { realm: Realm }) {
  const { plot, offers, letters_waiting: waiting, disarmed_until: disarmed } = abroad;
  if (!plot && offers.length === 0 && waiting === 0 && disarmed === null) return null;
  return (
    <Section title="In hand">
      <ul class="rows">
        {plot && (
          <Row aside={<Share of={plot.progress} />}>
            A pretext against {plot.against ? <RealmLink to={plot.against} /> : "a realm that has ended"}
            {plot.discovered && <Tag tone="bad">Discovered</Tag>}
            <small>To {spaced(plot.goal)}</small>
          </Row>
        )}
        {offers.map(({ offer, from, written, terms }, index) => {
          const sender = realms.value.get(from);
          return (
            <Row key={index} aside={ago(written, tick)}>
              A letter from {sender ? <RealmLink to={sender} /> : "a realm that has ended"}: {spaced(offer)}
              {terms.map((term, place) => (
                <small key={place}>
                  <Told prose={term} />
                </small>
              ))}
            </Row>
          );
        })}
        {waiting > 0 && <Row aside={whole(waiting)}>Letters awaiting a ship</Row>}
        {disarmed !== null && <Row aside={`until day ${dayOf(disarmed)}`}>Disarmed</Row>}
      </ul>
    </Section>
  );
}

function bondsOf(other: RealmRelation): string[] {
  const until = (what: string, tick: number | null) => tick !== null && `${what} until day ${dayOf(tick)}`;
  return [
    other.sphere === "below" && "in its sphere",
    other.sphere === "above" && "leads its sphere",
    other.has_access && "harbours open to it",
    other.subsidised && "subsidised",
    until("truce", other.truce_until),
    until("owed reparations", other.reparations_until),
    other.grudges > 0 && `holds ${counted(other.grudges, "port")} that it claims`,
    other.pretexts.length > 0 && `a pretext in hand: ${other.pretexts.map(spaced).join(", ")}`,
    other.influence > 0 && `influence ${whole(other.influence)}, and regarded as ${spaced(other.regard)}`,
    until("its embassy banned", other.banned_until),
  ].filter((bond) => bond !== false);
}

function Dealing({ other, tick }: { other: RealmRelation; tick: number }) {
  const bonds = bondsOf(other);
  return (
    <Row
      aside={
        <>
          <Balance share={other.opinion} tone={other.opinion > 0 ? "good" : "bad"} />{" "}
          <span class="share">{signed(100 * other.opinion)}</span>
        </>
      }
    >
      {other.realm ? <RealmLink to={other.realm} /> : "A realm that has ended, unheard of"}{" "}
      {other.at_war && <Tag tone="bad">At war</Tag>}
      {other.allied && <Tag tone="good">Ally</Tag>}
      {other.vassalage !== "none" && (
        <Tag tone="plain">{other.vassalage === "below" ? "Vassal" : "Liege"}</Tag>
      )}
      {bonds.length > 0 && <small>{titled(bonds.join("; "))}</small>}
      {other.realm && (
        <small>
          Odds believed {odds(other.believed_odds)}, truly {odds(other.true_odds)}
        </small>
      )}
      <small>Last news {ago(other.heard, tick)}</small>
    </Row>
  );
}

function Isles({ realm: { abroad } }: { realm: Realm }) {
  if (abroad.isles.length === 0) return null;
  return (
    <Section title="Isles being settled" aside={`${counted(abroad.colonial_points, "point")} free`}>
      <ul class="rows">
        {abroad.isles.map((isle) => (
          <Row key={isle.id} aside={counted(isle.parties, "landing")}>
            <Link kind="port" to={isle} />
            {isle.won && <Tag tone="good">Race won</Tag>}
            {isle.rival && (
              <small>
                In a race with <RealmLink to={isle.rival} />
              </small>
            )}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

const weightOf = (other: RealmRelation) =>
  4 * Number(other.at_war) + 2 * Number(other.allied || other.vassalage !== "none") + Math.abs(other.opinion);

export function Abroad({ realm }: { realm: Realm }) {
  const { abroad } = realm;
  return (
    <>
      <Figures
        of={[
          ["Industry", whole(realm.industry)],
          ["Might", whole(realm.might)],
          ["Infamy", whole(realm.infamy)],
          ["Exhaustion", percent(abroad.exhaustion)],
          ["Points", whole(abroad.points)],
        ]}
      />
      <Quarrels realm={realm} />
      <Business realm={realm} />
      <Isles realm={realm} />
      <Section title="Other realms" aside="and its opinion of them">
        {abroad.relations.length === 0 && <Note>It has heard of no other realm.</Note>}
        <ul class="rows">
          {[...abroad.relations]
            .sort((a, b) => weightOf(b) - weightOf(a) || a.id - b.id)
            .map((other) => (
              <Dealing key={other.id} other={other} tick={realm.tick} />
            ))}
        </ul>
      </Section>
    </>
  );
}
