import type { Port } from "@spindrift/client";
import { Classes, FactionRows, MovementRows } from "../../ui/classes";
import { titled, whole } from "../../ui/format";
import { Share } from "../../ui/gauges";
import { Row, Section } from "../../ui/layout";
import { Link } from "../../ui/links";

function Unrest({ port: { fealty } }: { port: Port }) {
  if (!fealty || (fealty.movements.length === 0 && !fealty.faction)) return null;
  return (
    <Section title="Movements and rebels">
      <MovementRows movements={fealty.movements} />
      {fealty.faction && <FactionRows factions={[fealty.faction]} />}
    </Section>
  );
}

export function People({ port }: { port: Port }) {
  const { classes, peoples, creeds, bank, lent } = port.folk;
  return (
    <>
      <Classes all={classes} />
      <Unrest port={port} />
      <Section title="Peoples">
        <ul class="rows">
          {peoples.map(({ homeland, share }) => (
            <Row key={homeland?.id} aside={<Share of={share} />}>
              {homeland ? <Link kind="port" to={homeland} /> : "Other"} folk
            </Row>
          ))}
        </ul>
      </Section>
      <Section title="Creeds">
        <ul class="rows">
          {Object.entries(creeds)
            .filter(([, share]) => share > 0)
            .map(([creed, share]) => (
              <Row key={creed} aside={<Share of={share} />}>
                {titled(creed)}
              </Row>
            ))}
        </ul>
      </Section>
      <Section title="Bank" aside="in gold">
        <ul class="rows">
          <Row aside={whole(bank)}>In the vault</Row>
          <Row aside={whole(lent)}>Lent to the crown</Row>
        </ul>
      </Section>
    </>
  );
}
