// Leads a newcomer from her first purchase to her first sale. Each step is read off her ship, so she may stray.
import type { Helm, KnownPort, Stall } from "@spindrift/client";
import { clock, type Entry } from "../../state/live";
import { useAnswer } from "../../ui/asking";
import { price, spaced, titled, whole } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { Told } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import type { Aboard } from "./aboard";
import { newcomer } from "./first-voyage";
import { legBetween, priceHeard, proceeds } from "./reckoning";

const steps = ["Buy", "Sail", "Sell"] as const;

/** A price in her book may be stale, and a port bids under its price, so a thin margin is no bargain. */
const leastMarkup = 1.25;

interface Venture {
  to: KnownPort;
  heard: number;
  /** Gold cleared for each unit of the way. */
  promise: number;
}

const openPorts = ({ ports, port }: Helm) =>
  ports.filter(({ id, refusal, news }) => !refusal && !news?.haven && id !== port?.id);

function bestVenture(
  { helm, ship }: Aboard,
  good: string,
  cost: number,
  quantity: number,
): Venture | undefined {
  return openPorts(helm)
    .map((to) => {
      const heard = priceHeard(to, good);
      const sold = Math.min(quantity, to.news?.wants?.[good] ?? 0);
      return { to, heard, promise: ((heard - cost) * sold) / legBetween(ship, to).distance };
    })
    .filter(({ heard, promise }) => heard > leastMarkup * cost && promise > 0)
    .sort((a, b) => b.promise - a.promise)[0];
}

function bestBargain(aboard: Aboard): (Venture & { stall: Stall }) | undefined {
  return (aboard.helm.port?.market ?? [])
    .filter(({ buy_refusal, most_to_buy }) => !buy_refusal && most_to_buy > 0)
    .flatMap((stall) => {
      const venture = bestVenture(aboard, stall.good, stall.ask, stall.most_to_buy);
      return venture ? { ...venture, stall } : [];
    })
    .sort((a, b) => b.promise - a.promise)[0];
}

/** For when her book shows no profit: the nearest port, and first those whose prices she does not know. */
function Explore({ helm, ship, why }: Aboard & { why: string }) {
  const [to] = openPorts(helm).sort(
    (a, b) =>
      Number(!!a.news?.prices) - Number(!!b.news?.prices) ||
      legBetween(ship, a).distance - legBetween(ship, b).distance,
  );
  if (!to) return <p>{why} You know of no other port that is open to you.</p>;
  return (
    <>
      <p>
        {why} Try {to.name}: each call adds prices to your book.
      </p>
      <OrderButton intent={{ kind: "travel", port: to.id }} refusal={to.refusal}>
        Set sail
      </OrderButton>
    </>
  );
}

function Buy(aboard: Aboard) {
  const bargain = bestBargain(aboard);
  if (!bargain) {
    const why = aboard.helm.port
      ? "Nothing here is known to fetch much more elsewhere."
      : "Your hold is empty.";
    return <Explore {...aboard} why={why} />;
  }
  const { stall, to, heard } = bargain;
  return (
    <>
      <p>
        {titled(stall.good)} costs {price(stall.ask)} here, and your book has it at {price(heard)} in{" "}
        {to.name}. Take {stall.most_to_buy} for {whole(stall.most_to_buy * stall.ask)} gold, or choose for
        yourself under Quay.
      </p>
      <OrderButton intent={{ kind: "buy", good: stall.good }} refusal={stall.buy_refusal}>
        Buy the cargo
      </OrderButton>
    </>
  );
}

function Sail(aboard: Aboard) {
  const { cargo, passage } = aboard.helm;
  if (passage?.under_way) {
    return (
      <p>
        She sails herself, and halts if an enemy or a storm is in her way.
        {clock.value?.paused && " The host has stopped the sea, so she waits for now."}
      </p>
    );
  }
  const [lot] = [...cargo].sort((a, b) => b.quantity - a.quantity);
  const venture = lot && bestVenture(aboard, lot.good, lot.paid, lot.quantity);
  if (!venture) return <Explore {...aboard} why="Your book has no good market for this cargo." />;
  return (
    <>
      <p>
        Carry your {spaced(lot.good)} to {venture.to.name}, where your book has it at {price(venture.heard)}.
        Ports lists other places to go.
      </p>
      <OrderButton intent={{ kind: "travel", port: venture.to.id }} refusal={venture.to.refusal}>
        Set sail
      </OrderButton>
    </>
  );
}

function paysHere({ port, cargo }: Helm) {
  return cargo.flatMap(({ good, paid }) => {
    const stall = port?.market.find((one) => one.good === good);
    return stall && !stall.sell_refusal && stall.bid > paid ? { stall, paid } : [];
  })[0];
}

function Sell({ helm, stall, paid }: { helm: Helm; stall: Stall; paid: number }) {
  const { fetched, least_gold } = proceeds(helm, stall, stall.most_to_sell);
  return (
    <>
      <p>
        You paid {price(paid)} for {spaced(stall.good)}, and this port bids {price(stall.bid)}. It will take{" "}
        {stall.most_to_sell} for {whole(fetched)} gold.
      </p>
      <OrderButton intent={{ kind: "sell", good: stall.good, least_gold }} refusal={stall.sell_refusal}>
        Sell the cargo
      </OrderButton>
    </>
  );
}

function Done({ sale }: { sale: Entry }) {
  return (
    <>
      <p>
        <Told prose={sale} />
      </p>
      <p>
        That is the trade. Provision under Quay before you sail on. Town has the yard and the bank, and under
        Affairs you can lay up before you go.
      </p>
      <button type="button" onClick={dismiss}>
        Finish
      </button>
    </>
  );
}

const dismiss = () => (newcomer.value.value = null);

function nextStep(aboard: Aboard, sale?: Entry) {
  const { helm } = aboard;
  const offer = paysHere(helm);
  if (sale) return [steps.length, <Done sale={sale} />] as const;
  if (offer) return [2, <Sell helm={helm} {...offer} />] as const;
  if (helm.cargo.length > 0) return [1, <Sail {...aboard} />] as const;
  return [0, helm.passage?.under_way ? <Sail {...aboard} /> : <Buy {...aboard} />] as const;
}

function Guide(aboard: Aboard) {
  const { ship } = aboard;
  const query = { kind: "cargo_sold", ship: ship.id, after: 0, limit: 1 };
  const { reply } = useAnswer("events", query, { live: true });
  const [reached, advice] = nextStep(aboard, reply?.items[0]);
  return (
    <section class="guide" aria-label="Your first voyage">
      <header>
        <h3>First voyage</h3>
        <ol>
          {steps.map((step, place) => (
            <li key={step} class={place < reached ? "done" : ""} aria-current={place === reached && "step"}>
              {step}
            </li>
          ))}
        </ol>
        <IconButton name="close" label="Do without the guide" onClick={dismiss} />
      </header>
      <div aria-live="polite">{advice}</div>
    </section>
  );
}

export function FirstVoyage(aboard: Aboard) {
  const { id, helm, role } = aboard.helm.player;
  const led = newcomer.value.value === String(id) && helm === "captain" && role === "merchant";
  return led ? <Guide {...aboard} /> : null;
}
