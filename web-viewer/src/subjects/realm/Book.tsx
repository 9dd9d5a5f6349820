// What the capital has been told, and what is on its way.
import type { Realm } from "@spindrift/client";
import { ago, counted, daysBetween, percent, spaced, whole } from "../../ui/format";
import { Note, Row, Section } from "../../ui/layout";
import { Link } from "../../ui/links";

export function Provinces({ realm }: { realm: Realm }) {
  const unheard = realm.members.filter(({ id }) => !realm.provinces.some((province) => province.id === id));
  return (
    <Section title="Provinces" aside="as the capital believes">
      <table class="sheet" aria-label="Provinces">
        <thead>
          <tr>
            <td />
            <th scope="col">People</th>
            <th scope="col">Militant</th>
            <th scope="col">Age of news</th>
          </tr>
        </thead>
        <tbody>
          {[...realm.provinces]
            .sort((a, b) => a.written - b.written || a.id - b.id)
            .map((province) => (
              <tr key={province.id}>
                <th scope="row">
                  <Link kind="port" to={province} />
                  {!province.has_latest_orders && " †"}
                  {!province.truly_ours && <small class="bad">Lost, unsuspected</small>}
                  {province.held_by && <small class="bad">Held by {spaced(province.held_by)}</small>}
                  {province.occupier && <small class="bad">Occupied by {province.occupier.name}</small>}
                  {province.writs > 0 && <small>{counted(province.writs, "writ")} awaiting a ship</small>}
                </th>
                <td>{whole(province.people)}</td>
                <td>{percent(province.militancy)}</td>
                <td>{daysBetween(province.written, realm.tick)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {realm.provinces.some((province) => !province.has_latest_orders) && (
        <Note>† It wrote before the latest orders reached it.</Note>
      )}
      {unheard.length > 0 && (
        <Note>Flying its flag, but not in its book: {unheard.map(({ name }) => name).join(", ")}.</Note>
      )}
    </Section>
  );
}

export function Dispatches({ realm: { dispatches, tick } }: { realm: Realm }) {
  return (
    <Section title="Dispatches under way">
      {dispatches.length === 0 && <Note>No ship carries any.</Note>}
      <ul class="rows">
        {dispatches.map(({ kind, ship, from, to, sent, gold }, index) => (
          <Row key={index} aside={gold > 0 && `${whole(gold)} gold`}>
            {{ orders: "Orders for ", report: "A report from ", letter: "A letter for " }[kind]}
            <Link kind="port" to={kind === "report" ? from : to} />
            <small>
              Aboard <Link kind="ship" to={ship} />, sent {ago(sent, tick)}
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}
