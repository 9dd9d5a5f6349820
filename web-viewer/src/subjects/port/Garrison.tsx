// War, as it touches one port.
import type { Port } from "@spindrift/client";
import { realms } from "../../state/realms";
import { BattleReport, Companies } from "../../ui/forces";
import { counted, spaced } from "../../ui/format";
import { moreIsBetter, moreIsWorse, Share } from "../../ui/gauges";
import { RealmLink } from "../../ui/heraldry";
import { Row, Section } from "../../ui/layout";
import { Links } from "../../ui/links";

export function Garrison({ port: { garrison } }: { port: Port }) {
  const { foes, siege, companies, battle, keel, tension, stakes } = garrison;
  const rows = [
    siege !== null && (
      <Row key="siege" aside={<Share of={siege} judge={moreIsBetter} />}>
        Besieged: defences left
      </Row>
    ),
    foes.length > 0 && (
      <Row key="foes" aside="">
        Believes itself at war with <Links kind="realm" to={foes} />
      </Row>
    ),
    keel && (
      <Row key="keel" aside={<Share of={keel.progress} />}>
        A {spaced(keel.hull_class)} on the slip
      </Row>
    ),
    tension > 0 && (
      <Row key="tension" aside={<Share of={tension} judge={moreIsWorse} />}>
        Tension, as a flashpoint
      </Row>
    ),
    ...stakes.map(({ realm, parties }, index) => (
      <Row key={index} aside={counted(parties, "landing")}>
        Settlers of {realm ? <RealmLink to={realm} /> : "a realm that has ended"}
      </Row>
    )),
  ].filter(Boolean);
  return (
    <>
      {battle && <BattleReport battle={battle} realms={[...realms.value.values()]} />}
      {rows.length + companies.length > 0 && (
        <Section title="Garrison">
          <ul class="rows">{rows}</ul>
          <Companies all={companies} />
        </Section>
      )}
    </>
  );
}
