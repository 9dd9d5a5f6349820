import type { Realm } from "@spindrift/client";
import { Commander, Companies, Squadrons } from "../../ui/forces";
import { counted, percent, titled, whole } from "../../ui/format";
import { Figures, Note, Row, Section, Tag } from "../../ui/layout";
import { Link } from "../../ui/links";

function Navy({ realm: { forces } }: { realm: Realm }) {
  return (
    <Section title="Navy" aside={`${counted(forces.ships.length, "ship")} on its books`}>
      <ul class="rows">
        {forces.ships.map((ship) => (
          <Row key={ship.id} aside={ship.at_capital ? "at the capital" : "away"}>
            <Link kind="ship" to={ship} />
            <small>{titled(ship.hull_class)}</small>
            {!ship.truly_ours && <small class="bad">Lost, unsuspected</small>}
          </Row>
        ))}
      </ul>
      {forces.admirals.map((admiral) => (
        <Note key={admiral.id}>
          <Commander rank="Admiral" of={admiral} /> is ashore.
        </Note>
      ))}
    </Section>
  );
}

export function Forces({ realm }: { realm: Realm }) {
  const { forces } = realm;
  return (
    <>
      <Figures
        of={[
          ["Naval supply", `${forces.supply_used} of ${forces.naval_supply}`],
          ["Companies", `${whole(forces.companies)} of ${whole(forces.most_companies)}`],
          ["Gold a day", whole(forces.upkeep)],
          ["Supplied", percent(forces.supply)],
        ]}
      />
      <p>
        {forces.mobilised && <Tag tone="warn">Mobilised</Tag>}
        {forces.marque && <Tag tone="warn">Letters of marque</Tag>}
        {forces.hunts_rebels && <Tag tone="plain">Hunts rebels</Tag>}
      </p>
      <Section title="Squadrons" aside="as they truly are">
        {forces.squadrons.length === 0 && <Note>None is at sea.</Note>}
        <Squadrons all={forces.squadrons} />
      </Section>
      <Navy realm={realm} />
      <Section title="Army at the capital">
        {forces.army.length === 0 && <Note>No company is there.</Note>}
        <Companies all={forces.army} />
      </Section>
    </>
  );
}
