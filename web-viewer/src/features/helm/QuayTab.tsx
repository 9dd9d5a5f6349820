import { useSignal } from "@preact/signals";
import type { Charter, Helm, Objection, Stall } from "@spindrift/client";
import { days, price, spaced, titled, whole } from "../../ui/format";
import { RealmLink } from "../../ui/heraldry";
import { Note, Section } from "../../ui/layout";
import { OrderButton } from "../../ui/OrderButton";
import type { Aboard } from "./aboard";
import { bestMarket, priceHeard, proceeds } from "./reckoning";

export function contractText({ port, good, reward, purse, days_left }: Charter): string {
  return `${titled(good)} for ${port.name}, within ${days(days_left)}: ${reward} gold a unit over the price, up to ${whole(purse)}.`;
}

function Dealing({ helm, stall }: { helm: Helm; stall: Stall }) {
  const typed = useSignal("");
  const { good, ask, most_to_buy, most_to_sell, buy_refusal, sell_refusal } = stall;
  const quantity = typed.value === "" ? undefined : Number(typed.value);
  const paid = helm.cargo.find((lot) => lot.good === good)?.paid;
  const market = bestMarket(helm, good);

  const beyond = (most: number): Objection | null =>
    quantity === undefined || (quantity > 0 && quantity <= most)
      ? null
      : { reason: "bad_quantity", message: `It must be more than 0, and at most ${most}.` };
  const [buying, selling] = [quantity ?? most_to_buy, quantity ?? most_to_sell];
  const { fetched, least_gold, repaid } = proceeds(helm, stall, selling);
  // In whole gold, such that the parts add up as they are shown.
  const kept = Math.round(fetched - repaid);
  const split =
    repaid >= 0.5 ? `: ${whole(kept)} to your purse, ${whole(Math.round(fetched) - kept)} to your debt` : "";

  return (
    <div class="dealing" role="group" aria-label={`Deal in ${spaced(good)}`}>
      <label>
        How much
        <input
          type="number"
          min={0}
          step="any"
          placeholder="All that you can"
          value={typed}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <OrderButton intent={{ kind: "buy", good, quantity }} refusal={buy_refusal ?? beyond(most_to_buy)}>
        {most_to_buy > 0 ? `Buy ${buying} for ${whole(buying * ask)} gold` : "Buy"}
      </OrderButton>
      <OrderButton
        intent={{ kind: "sell", good, quantity, least_gold }}
        refusal={sell_refusal ?? beyond(most_to_sell)}
      >
        {most_to_sell > 0 ? `Sell ${selling} for ${whole(fetched)} gold${split}` : "Sell"}
      </OrderButton>
      {!!paid && <Note>What is aboard cost you {price(paid)} a unit.</Note>}
      {market && (
        <OrderButton intent={{ kind: "travel", port: market.id }} refusal={market.refusal}>
          Travel to {market.name}, where it fetched {price(priceHeard(market, good))}
        </OrderButton>
      )}
    </div>
  );
}

function Market({ helm, market }: { helm: Helm; market: Stall[] }) {
  const open = useSignal<string | null>(null);
  const row = (stall: Stall) => {
    const { good, ask, bid, for_sale, wanted, most_to_buy } = stall;
    const best = bestMarket(helm, good);
    const heard = best ? priceHeard(best, good) : 0;
    return (
      <tbody key={good}>
        <tr>
          <th scope="row">
            <button
              type="button"
              class="plain"
              aria-expanded={open.value === good}
              onClick={() => (open.value = open.value === good ? null : good)}
            >
              {titled(good)}
            </button>
          </th>
          <td>{for_sale > 0 ? price(ask) : "–"}</td>
          <td>{wanted > 0 ? price(bid) : "–"}</td>
          <td class={most_to_buy > 0 && heard > ask ? "good" : ""}>{heard ? price(heard) : "–"}</td>
          <td>{helm.cargo.find((lot) => lot.good === good)?.quantity}</td>
        </tr>
        {open.value === good && (
          <tr>
            <td colSpan={5}>
              <Dealing helm={helm} stall={stall} />
            </td>
          </tr>
        )}
      </tbody>
    );
  };
  return (
    <table class="stalls" aria-label="Market">
      <thead>
        <tr>
          {["Good", "Buy at", "Sell at", "Heard of", "Aboard"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {market.map(row)}
    </table>
  );
}

export function QuayTab({ helm }: Aboard) {
  const { port } = helm;
  if (!port) return null;
  return (
    <>
      <Market helm={helm} market={port.market} />
      <Note>
        Choose a good to deal in it. A dash means that the port will not. “Heard of” is the best price in your
        own book, and may be stale.
      </Note>
      <Section title="Chandler and yard">
        <OrderButton intent={{ kind: "provision" }}>
          Provision, with food at {price(port.food_price)} a barrel
        </OrderButton>
        <OrderButton intent={{ kind: "arm" }}>Arm, at {price(port.gun_price)} a gun</OrderButton>
        <OrderButton intent={{ kind: "repair" }}>Repair</OrderButton>
      </Section>
      <Section title="Harbour office" aside={`Regard ${port.regard.toFixed(2)}`}>
        {port.colours && (
          <Note>
            The flag of <RealmLink to={port.colours} /> flies over it.
          </Note>
        )}
        {port.contract && <p>{contractText(port.contract)}</p>}
        <OrderButton intent={{ kind: "take_contract" }}>Take the contract</OrderButton>
        <OrderButton intent={{ kind: "take_commission" }}>Take a commission</OrderButton>
        <OrderButton intent={{ kind: "take_marque" }}>Take a letter of marque</OrderButton>
        <OrderButton intent={{ kind: "start_again" }}>Borrow a purse</OrderButton>
      </Section>
    </>
  );
}
