// A war's battles and captures, in the order in which they fell.
import type { Capture, War } from "@spindrift/client";
import { BattleReport } from "../../ui/forces";
import { dayOf } from "../../ui/format";
import { Note, Section } from "../../ui/layout";
import { Link } from "../../ui/links";

function Taken({ capture: { port, by, tick, relieved } }: { capture: Capture }) {
  return (
    <Section title={`${relieved ? "Relief" : "Fall"} of ${port.name}`} aside={`day ${dayOf(tick)}`}>
      <p>
        The {by} {relieved ? "won back" : "took"} <Link kind="port" to={port} /> by siege.
      </p>
    </Section>
  );
}

export function Course({ war }: { war: War }) {
  const realms = [...war.attackers, ...war.defenders, ...war.dropouts];
  const deeds = [
    ...war.battles.map((battle, index) => ({
      tick: battle.began_tick,
      told: <BattleReport key={`battle ${index}`} battle={battle} realms={realms} />,
    })),
    ...war.captures.map((capture, index) => ({
      tick: capture.tick,
      told: <Taken key={`capture ${index}`} capture={capture} />,
    })),
  ];
  if (deeds.length === 0)
    return <Note>{war.treaty ? "It ended without a battle." : "No battle has been fought yet."}</Note>;
  return <>{deeds.sort((a, b) => a.tick - b.tick).map(({ told }) => told)}</>;
}
