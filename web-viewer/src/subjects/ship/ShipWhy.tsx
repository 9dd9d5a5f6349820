import type { Ship, VoyageDeal, VoyageStop } from "@spindrift/client";
import { ago, dayOf, price, spaced, titled, whole } from "../../ui/format";
import { Note, Section, Tag } from "../../ui/layout";
import { Link } from "../../ui/links";
import { Reasoning } from "../../ui/people";

function DealLine({ deal, now }: { deal: VoyageDeal; now: number }) {
  const actual = deal.found_price ?? deal.true_price;
  const luck = ((deal.side === "sell" ? 1 : -1) * (actual - deal.believed_price)) / deal.believed_price;
  const gift = deal.side === "give";
  return (
    <tr>
      <th scope="row">
        {titled(deal.side)} {whole(deal.quantity)}{" "}
        {deal.good === "ships" && deal.quantity === 1 ? "ship" : spaced(deal.good)}
        <small>
          {deal.done !== null && `${whole(deal.done)} changed hands`}
          {deal.done === null &&
            !gift &&
            (deal.priced === null ? "The price is a guess" : `Price seen ${ago(deal.priced, now)}`)}
        </small>
      </th>
      <td>{gift || price(deal.believed_price)}</td>
      <td class={luck > 0.1 ? "good" : luck < -0.1 ? "bad" : ""}>{gift || price(actual)}</td>
    </tr>
  );
}

function Call({ stop, now }: { stop: VoyageStop; now: number }) {
  return (
    <li class={stop.visited ? "visited" : ""}>
      <Link kind="port" to={stop.port} /> <i class="soft">{stop.purpose}</i>{" "}
      {stop.visited && (
        <Tag tone={stop.turned_away ? "bad" : "plain"}>{stop.turned_away ? "Turned away" : "Called"}</Tag>
      )}
      {stop.given_up && (
        <>
          <Tag tone="bad">Given up</Tag>
          <Note>{stop.given_up.text}</Note>
        </>
      )}
      {stop.deals.length > 0 && !stop.given_up && (
        <table class="sheet" aria-label={`Deals at ${stop.port.name}`}>
          <thead>
            <tr>
              <td />
              <th scope="col">Believed</th>
              <th scope="col">{stop.visited && !stop.turned_away ? "Found" : "Truly"}</th>
            </tr>
          </thead>
          <tbody>
            {stop.deals.map((deal, index) => (
              <DealLine key={index} deal={deal} now={now} />
            ))}
          </tbody>
        </table>
      )}
    </li>
  );
}

export function ShipWhy({ ship }: { ship: Ship }) {
  const { decision, voyage } = ship;
  return (
    <>
      {!decision && !voyage && <Note>Her captain has not had to decide anything yet.</Note>}
      {decision && decision.text !== voyage?.plan?.text && (
        <Section title="At present" aside={`decided ${ago(decision.tick, ship.tick)}`}>
          <Reasoning decision={decision} />
        </Section>
      )}
      {voyage?.plan && (
        <Section
          title={voyage.over ? "Last voyage" : "This voyage"}
          aside={`sailed on day ${dayOf(voyage.departed)}`}
        >
          <Reasoning decision={voyage.plan} />
        </Section>
      )}
      {voyage && (
        <Section title="Itinerary">
          <ol class="itinerary">
            {voyage.stops.map((stop) => (
              <Call key={stop.port.id} stop={stop} now={ship.tick} />
            ))}
            {ship.home_port && (
              <li class={voyage.over ? "visited" : ""}>
                <Link kind="port" to={ship.home_port} /> <i class="soft">Home</i>
              </li>
            )}
          </ol>
        </Section>
      )}
    </>
  );
}
