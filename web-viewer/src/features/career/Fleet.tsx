// Her other ships, under hired captains.
import type { Consort, Helm } from "@spindrift/client";
import { useState } from "preact/hooks";
import { Amount, useAmount } from "../../ui/fields";
import { percent, titled, whole } from "../../ui/format";
import { Note } from "../../ui/layout";
import { Link } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import { dealsText, type StopDraft, Stops, stopsOf } from "../../ui/Stops";
import { coverText } from "./Bank";

interface Sailing {
  helm: Helm;
  consort: Consort;
}

function Route({ consort: { route, hold } }: Sailing) {
  if (route.length === 0) return <Note>She has no route.</Note>;
  const goods = (verb: string, deals: StopDraft["sell"]) =>
    deals.length > 0 && `${verb} ${dealsText(deals, hold)}`;
  return (
    <ol class="route" aria-label="Route">
      {route.map(({ port, sell, buy }, place) => (
        <li key={place}>
          <Link kind="port" to={port} />
          <span class="soft">
            {goods(", to sell", sell)}
            {goods(sell.length ? " and buy" : ", to buy", buy)}
          </span>
        </li>
      ))}
    </ol>
  );
}

function RoutePlanner({ helm, consort }: Sailing) {
  const [edited, setEdited] = useState<StopDraft[]>();
  const purse = useAmount(consort.purse);
  const drafts = edited ?? consort.route.map((stop) => ({ ...stop, port: stop.port.id }));
  const ports = [...helm.ports, ...consort.route.map(({ port }) => port), ...(helm.port ? [helm.port] : [])];
  return (
    <details>
      <summary>Set her route</summary>
      <Note>
        She sails it round and round. Her captain keeps a purse to trade with, which is settled with yours now
        if you lie together, and with your deposit at her first stop on each round.
      </Note>
      <Stops helm={helm} ports={ports} hold={consort.hold} drafts={drafts} set={setEdited} />
      <div class="order-fields">
        <Amount label="Her purse" of={purse} blank="0" />
      </div>
      <OrderButton
        intent={{
          kind: "set_route",
          consort: consort.id,
          stops: stopsOf(drafts),
          purse: purse.value,
        }}
        onObeyed={() => [setEdited(undefined), purse.reset()]}
        told={`The ${consort.name} has her orders.`}
      >
        Give the route
      </OrderButton>
    </details>
  );
}

function Hired(sailing: Sailing) {
  const { id, name, hull_class, activity, gold, hull, hold, hold_used, wages, cover, offer } =
    sailing.consort;
  const { sell_refusal, shift_refusal, insure_refusal, insurance } = sailing.consort;
  // Beside a consort, the server's "she" would be read as the wrong ship.
  const uninsurable =
    insure_refusal?.reason === "not_in_port"
      ? { ...insure_refusal, message: "Your own ship must be lying in a port." }
      : insure_refusal;
  return (
    <div class="order-form" role="group" aria-label={name}>
      <h4>
        <Link kind="ship" to={{ id, name }} />
      </h4>
      <p>
        {titled(hull_class)}. {activity}
        <small>
          {whole(gold)} gold · hold {whole(hold_used)} of {whole(hold)} · hull {percent(hull)} · wages{" "}
          {whole(wages)} a day at sea
        </small>
        <small>{coverText(cover)}</small>
      </p>
      <Route {...sailing} />
      <RoutePlanner {...sailing} />
      <details>
        <summary>Board, insure or sell her</summary>
        <OrderButton intent={{ kind: "shift_flag", consort: id }} refusal={shift_refusal}>
          Take her helm
        </OrderButton>
        <OrderButton intent={{ kind: "insure", consort: id }} refusal={uninsurable}>
          {insurance?.cover
            ? `Insure for ${whole(insurance.cover)}, at a premium of ${whole(insurance.premium)}`
            : "Insure her"}
        </OrderButton>
        <OrderButton
          intent={{ kind: "sell_hull", consort: id }}
          refusal={sell_refusal}
          question={`Sell the ${name} for ${whole(offer ?? 0)} gold?`}
        >
          {offer === null ? "Sell her" : `Sell her for ${whole(offer)}`}
        </OrderButton>
      </details>
    </div>
  );
}

export function Fleet({ helm }: { helm: Helm }) {
  if (helm.fleet.length === 0)
    return (
      <Note>You have no other ship. Buy one at a shipyard, or keep your prizes by a standing order.</Note>
    );
  return (
    <>
      {helm.fleet.map((consort) => (
        <Hired key={consort.id} helm={helm} consort={consort} />
      ))}
    </>
  );
}
