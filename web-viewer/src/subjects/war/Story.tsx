// Why a war began, who is in it and for what, how it stands, and what came of it.
import type { Camp, War } from "@spindrift/client";
import { dayOf, odds, signed, whole } from "../../ui/format";
import { RealmLink } from "../../ui/heraldry";
import { Note, Row, Section } from "../../ui/layout";
import { Link, Links, Told } from "../../ui/links";
import { dailySince, Plot } from "../../ui/Plot";
import { camps, leaderOf, type SideRow, SidesTable } from "../../ui/sides";

export const forcesOf = (war: War, camp: Camp) => (camp === "attackers" ? war.attacking : war.defending);

function Terms({ war: { treaty } }: { war: War }) {
  if (!treaty?.terms.length) return null;
  return (
    <Section title="The treaty">
      <ul class="rows">
        {treaty.terms.map((term, index) => (
          <Row key={index} aside="">
            <Told prose={term} />
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Cause({ war }: { war: War }) {
  return (
    <Section title="Why it began">
      <p>
        <Told prose={war.cause} />
      </p>
      <ul class="rows">
        {war.crisis && <Row aside={<Link kind="crisis" to={war.crisis} />}>It came of</Row>}
        <Row aside={odds(war.believed_odds)}>Odds, as {leaderOf(war, "attackers")} believed</Row>
        <Row aside={odds(war.true_odds)}>Odds, in truth</Row>
      </ul>
    </Section>
  );
}

function Sides({ war }: { war: War }) {
  const rows: SideRow[] = [
    ["Battles won", (camp) => whole(war.battles.filter(({ victor }) => victor === camp).length)],
    ["Soldiers dead", (camp) => whole(forcesOf(war, camp).dead)],
    ["Ships lost", (camp) => whole(forcesOf(war, camp).ships_lost)],
  ];
  if (camps.some((camp) => forcesOf(war, camp).occupies.length > 0))
    rows.push(["Occupies", (camp) => <Links kind="port" to={forcesOf(war, camp).occupies} />]);
  return (
    <Section title="The sides">
      <SidesTable of={war} heads={["Attacking", "Defending"]} rows={rows} />
      {war.dropouts.map((realm, index) => (
        <Note key={index}>
          <RealmLink to={realm} /> was among the {realm.camp} until day {dayOf(realm.left_tick)}.
        </Note>
      ))}
    </Section>
  );
}

function Goals({ war }: { war: War }) {
  return (
    <Section title="Goals" aside="and their cost in score">
      <ul class="rows">
        {war.goals.map((goal, index) => (
          <Row key={index} aside={whole(goal.cost)}>
            <Told prose={goal} />
            <small>Sought by the {goal.camp}</small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Score({ war }: { war: War }) {
  const { battles, occupation, ticking } = war.reckoning;
  return (
    <Section title="The score" aside={`for ${leaderOf(war, "attackers")}, out of 100`}>
      {war.scores.length > 1 && (
        <Plot
          title="By day"
          series={dailySince(war.began_tick, { score: war.scores })}
          lines={{ score: "Score" }}
          write={signed}
          balanced
        />
      )}
      <ul class="rows">
        <Row aside={signed(battles)}>From battles</Row>
        <Row aside={signed(occupation)}>From ports occupied</Row>
        <Row aside={signed(ticking)}>From time</Row>
        <Row aside={<b>{signed(war.score)}</b>}>In all</Row>
        {camps.map((camp) => {
          const believed = forcesOf(war, camp).believed_score;
          if (war.treaty && believed === null) return null;
          return (
            <Row key={camp} aside={believed === null ? "has not heard of the war" : signed(believed)}>
              As {leaderOf(war, camp)} believes
              {war.treaty && <small>It has not heard of the peace</small>}
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}

export function Story({ war }: { war: War }) {
  return (
    <>
      <Cause war={war} />
      <Terms war={war} />
      <Sides war={war} />
      <Goals war={war} />
      <Score war={war} />
    </>
  );
}
