// The ruler's desk. She sends the commands that her council would.
import { Fold } from "../../../ui/Fold";
import { counted, signed, spaced, whole } from "../../../ui/format";
import { Note, Section } from "../../../ui/layout";
import { OrderButton } from "../../../ui/OrderButton";
import { KnownRules, useRules } from "../../../ui/rules";
import { Arms } from "./Arms";
import { delegated, Delegation } from "./Delegation";
import { Diplomacy } from "./Diplomacy";
import { Politics, Reforms, Research } from "./Government";
import type { Ruling } from "./options";
import { Petitions } from "./Petitions";
import { Treasury } from "./Treasury";
import { War } from "./War";
import { Works } from "./Works";

export function Throne({ realm }: Ruling) {
  const { abroad, forces, council_offices: offices } = realm;
  const left = delegated(realm).length;
  const studied = realm.technology_tree.find(({ state }) => state === "researching");
  const wars = abroad.quarrels.filter(({ subject }) => subject.kind === "war").length;
  return (
    <KnownRules.Provider value={useRules()}>
      <Petitions realm={realm} />
      <Section title="Your orders">
        <Note>The capital obeys at once, and other ports when a ship brings word.</Note>
        <Fold title="Council" aside={left ? `holds ${left} of ${offices.length} offices` : "holds no office"}>
          <Delegation realm={realm} />
        </Fold>
        <Fold title="Treasury" aside={`${whole(realm.gold)} gold, ${signed(realm.budget.revenue)} a day`}>
          <Treasury realm={realm} />
        </Fold>
        <Fold title="Provinces" aside={counted(realm.provinces.length, "port")}>
          <Works realm={realm} />
        </Fold>
        <Fold title="Reforms">
          <Reforms realm={realm} />
        </Fold>
        <Fold title="Government" aside={`the ${spaced(realm.party)}`}>
          <Politics realm={realm} />
        </Fold>
        <Fold title="Research" aside={studied ? spaced(studied.name) : "no subject"}>
          <Research realm={realm} />
        </Fold>
        <Fold title="Diplomacy" aside={`${counted(abroad.points, "point")} to spend`}>
          <Diplomacy realm={realm} />
        </Fold>
        <Fold title="War and peace" aside={wars ? counted(wars, "war") : "at peace"}>
          <War realm={realm} />
        </Fold>
        <Fold title="Navy and army" aside={counted(forces.ships.length, "ship")}>
          <Arms realm={realm} />
        </Fold>
      </Section>
      <OrderButton intent={{ kind: "leave_office" }} question={`Give up the throne of ${realm.name}?`}>
        Abdicate
      </OrderButton>
    </KnownRules.Provider>
  );
}
