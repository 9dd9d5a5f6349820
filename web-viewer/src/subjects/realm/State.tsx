import type { Realm } from "@spindrift/client";
import { observingRealm } from "../../state/realms";
import { dayOf, days, percent, titled, whole } from "../../ui/format";
import { Gauges, Share } from "../../ui/gauges";
import { Figures, Note, Row, Section } from "../../ui/layout";
import { Link } from "../../ui/links";
import { Modifiers } from "../../ui/Modifiers";
import { Profile } from "../../ui/people";
import { Dispatches, Provinces } from "./Book";

function Ruler({ realm: { ruler } }: { realm: Realm }) {
  const { skill, firmness, pomp } = ruler;
  return (
    <Section title={ruler.title} aside={`since day ${dayOf(Math.max(ruler.since, 0))}`}>
      <Profile person={{ ...ruler, office: "sovereign" }} stern={firmness} warm={pomp}>
        <p>Aged {ruler.age}</p>
        {ruler.has_heir !== null && <Note>{ruler.has_heir ? "There is an heir." : "There is no heir."}</Note>}
      </Profile>
      <Gauges of={{ skill, firmness, pomp }} />
    </Section>
  );
}

function Government({ realm }: { realm: Realm }) {
  return (
    <Section title="Government" aside={titled(realm.government)}>
      <ul class="rows">
        <Row aside={titled(realm.party)}>
          In office
          {realm.appoints && <small>The ruler may change ministers</small>}
        </Row>
        <Row aside={realm.term_days === null ? "None" : `Every ${days(realm.term_days)}`}>Elections</Row>
        {realm.charter !== null && <Row aside={<Share of={realm.charter} />}>Toward a charter</Row>}
        <Row aside={<Share of={realm.plurality} />}>Plurality</Row>
      </ul>
    </Section>
  );
}

function Ports({ realm }: { realm: Realm }) {
  return (
    <Section title="Ports" aside="as they truly are">
      <table class="sheet" aria-label="Ports">
        <thead>
          <tr>
            <td />
            <th scope="col">People</th>
            <th scope="col">Days’ sail</th>
            <th scope="col">Admin.</th>
            <th scope="col">Loyalty</th>
          </tr>
        </thead>
        <tbody>
          {[...realm.members]
            .sort((a, b) => a.days_away - b.days_away)
            .map((port) => (
              <tr key={port.id}>
                <th scope="row">
                  <Link kind="port" to={port} />
                  {!port.has_latest_orders && " †"}
                  {!port.claimed && " ‡"}
                </th>
                <td>{whole(port.people)}</td>
                <td>{port.days_away.toFixed(2)}</td>
                <td>{percent(port.administration)}</td>
                <td>{percent(port.loyalty)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {realm.members.some((port) => !port.has_latest_orders) && (
        <Note>† The latest orders have not reached it.</Note>
      )}
      {realm.members.some((port) => !port.claimed) && <Note>‡ The realm has no lasting claim on it.</Note>}
    </Section>
  );
}

export function State({ realm }: { realm: Realm }) {
  if (observingRealm.value?.id === realm.id) {
    return (
      <>
        <Provinces realm={realm} />
        <Dispatches realm={realm} />
      </>
    );
  }
  return (
    <>
      <Figures
        of={[
          ["Rank", whole(realm.rank)],
          ["Prestige", whole(realm.prestige)],
          ["Treasury", whole(realm.gold)],
          ["Literacy", percent(realm.literacy)],
          ["Militancy", percent(realm.militancy)],
        ]}
      />
      <Ruler realm={realm} />
      <Government realm={realm} />
      <Modifiers of={realm} />
      <Ports realm={realm} />
      <Dispatches realm={realm} />
    </>
  );
}
