// A trader who goes by her own book alone. Takes a server's address and a name, or her SPINDRIFT_TOKEN.
import { setTimeout } from "node:timers/promises";
import { Client, type Good, type Helm, type Intent, isRefusal, type KnownPort } from "@spindrift/client";

const [address = "http://127.0.0.1:8420", name = "Anne"] = process.argv.slice(2);
const token = process.env.SPINDRIFT_TOKEN;
const sea = await Client.connect(address, { token, frames: false });
if (!token) console.log(`SPINDRIFT_TOKEN=${(await sea.request("sign_on", { name })).token}`);
let saving = 3600; // for a larger hull, at the last price that she saw, and a cargo to put in it

/** A refusal, such as of a hull that has just been sold, is no reason to stop. */
const attempt = (intent: Intent) =>
  sea.order(intent).catch((error: Error) => (isRefusal(error, "refused") ? null : Promise.reject(error)));

/** What to buy for a port, and what the voyage promises for its length. Stale news is worth renewing. */
function venture({ port, cargo, ship, sails }: Helm, to: KnownPort) {
  const bid = (good: Good) => 0.8 * (to.news?.prices?.[good] ?? 0);
  const wanted = (good: Good) => to.news?.wants?.[good] ?? 0;
  const stalls = (port?.market ?? []).filter(
    ({ good, ask }) => bid(good) > ask && !cargo.some((lot) => lot.good === good),
  );
  let gain = cargo.reduce((sum, { good, quantity }) => sum + bid(good) * Math.min(quantity, wanted(good)), 0);
  let [room, gold] = [ship!.hold - ship!.hold_used, ship!.gold];
  const buy = [];
  for (const { good, ask, most_to_buy } of stalls.sort((a, b) => bid(b.good) - b.ask - bid(a.good) + a.ask)) {
    const quantity = Math.floor(Math.min(most_to_buy, wanted(good), room, gold / ask));
    if (quantity > 0) buy.push({ good, quantity });
    [room, gold, gain] = [room - quantity, gold - quantity * ask, gain + quantity * (bid(good) - ask)];
  }
  gain += to.news?.shipyard && ship!.gold > saving ? 2000 : 5 * (to.news?.age_days ?? 10);
  const [east, north] = [to.x - ship!.x, ship!.y - to.y];
  const pirates = sails.filter(({ role }) => role === "pirate"); // she runs from these, for the nearest port
  if (pirates.length > 0 && !port) gain = 1;
  if (pirates.some(({ bearing }) => Math.cos(bearing / 57.3 - Math.atan2(east, north)) > 0.3)) gain = 0;
  return { to, buy, promise: gain / (1000 + Math.hypot(east, north)) };
}

// The sea does not wait for her, so one order buys, sails and sells, and she does not wait for its receipt.
for (; ; await setTimeout(100)) {
  const helm = await sea.request("helm");
  const { ship, port, cargo, refusals } = helm;
  if (!refusals.start_again) void attempt({ kind: "start_again" });
  if (!ship || helm.passage?.under_way || (port && helm.stops.length > 0)) continue;
  const larger = port?.yard?.hulls.find(({ hold }) => hold > ship.hold);
  if (port?.yard) saving = (larger?.price ?? Infinity) - port.yard.trade_in + 300;
  if (larger && !larger.refusal) void attempt({ kind: "buy_hull", hull_class: larger.hull_class });
  if (port && ship.food_days < 3) void attempt({ kind: "provision" });
  if (port && Math.min(ship.hull, ship.rig) < 0.8) void attempt({ kind: "repair" });
  const open = helm.ports.filter(({ refusal }) => !refusal).map((to) => venture(helm, to));
  const [best] = open.sort((a, b) => b.promise - a.promise);
  if (!best) continue;
  console.log(`Day ${(helm.tick / 1200).toFixed(1)}: ${ship.gold} gold, bound for ${best.to.name}`);
  const there = {
    port: best.to.id,
    sell: [...cargo, ...best.buy].map(({ good, quantity }) => ({ good, quantity })),
  };
  void attempt({ kind: "plan_voyage", stops: port ? [{ port: port.id, buy: best.buy }, there] : [there] });
}
