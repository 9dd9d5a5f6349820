// A trader who goes by her own book alone. Takes a server's address and a name, or her SPINDRIFT_TOKEN.
import { setTimeout } from "node:timers/promises";
import { Client, type Good, type Helm, type Intent, isRefusal, type KnownPort } from "@spindrift/client";

const [address = "http://127.0.0.1:8420", name = "Anne"] = process.argv.slice(2);
const token = process.env.SPINDRIFT_TOKEN;
const sea = await Client.connect(address, { token, frames: false });
if (!token) console.log(`SPINDRIFT_TOKEN=${(await sea.request("sign_on", { name })).token}`);
let saving = 3600; // for a larger hull, at the last price that she saw

/** A refusal, such as of a hull that has just been sold, is no reason to stop. */
const attempt = (intent: Intent) =>
  sea.order(intent).catch((error: Error) => (isRefusal(error, "refused") ? null : Promise.reject(error)));

/** What to buy here for another port, best first, and what the voyage promises for its length. */
function venture({ port, cargo, ship, sails }: Helm, to: KnownPort) {
  const bid = (good: Good) => 0.8 * (to.news?.prices?.[good] ?? 0);
  const wanted = (good: Good) => Math.floor(to.news?.wants?.[good] ?? 0);
  const deals = [];
  for (const { good, ask, most_to_buy } of port?.market ?? []) {
    const quantity = Math.min(most_to_buy, wanted(good));
    const profit = quantity * (bid(good) - ask);
    if (profit > 0 && !cargo.some((lot) => lot.good === good)) deals.push({ good, quantity, profit });
  }
  deals.sort((a, b) => b.profit - a.profit);
  let gain = deals[0]?.profit ?? 0;
  for (const { good, quantity } of cargo) gain += bid(good) * Math.min(quantity, wanted(good));
  gain += 5 * (to.news?.age_days ?? 10); // stale news is worth renewing
  if (to.news?.shipyard && ship!.gold > saving) gain += 2000;
  const course = Math.atan2(to.x - ship!.x, ship!.y - to.y);
  const foes = sails.filter(({ enemy }) => enemy);
  if (foes.length > 0 && !port) gain = 1; // she runs for the nearest port, but not past a foe
  if (foes.some(({ bearing }) => Math.cos(course - (bearing * Math.PI) / 180) > 0.3)) gain = 0;
  const way = 1000 + Math.hypot(to.x - ship!.x, to.y - ship!.y);
  return { to, buy: deals.map(({ good, quantity }) => ({ good, quantity })), promise: gain / way };
}

while (true) {
  await setTimeout(100);
  const helm = await sea.request("helm");
  const { ship, port, cargo, refusals } = helm;
  if (!refusals.start_again) await attempt({ kind: "start_again" });
  if (!ship || helm.passage?.under_way || (port && helm.stops.length > 0)) continue;

  const larger = port?.yard?.hulls.find(({ hold }) => hold > ship.hold);
  if (port?.yard) saving = (larger?.price ?? Infinity) - port.yard.trade_in;
  if (larger && !larger.refusal) await attempt({ kind: "buy_hull", hull_class: larger.hull_class });
  if (port && ship.food_days < 3) await attempt({ kind: "provision" });
  if (port && Math.min(ship.hull, ship.rig) < 0.8) await attempt({ kind: "repair" });

  const ventures = helm.ports.filter(({ refusal }) => !refusal).map((to) => venture(helm, to));
  const [best] = ventures.sort((a, b) => b.promise - a.promise);
  if (!best) continue;
  console.log(`Day ${(helm.tick / 1200).toFixed(1)}: ${ship.gold} gold, bound for ${best.to.name}`);
  const sell = [...cargo, ...best.buy].map(({ good, quantity }) => ({ good, quantity }));
  const here = port ? [{ port: port.id, buy: best.buy }] : [];
  await attempt({ kind: "plan_voyage", stops: [...here, { port: best.to.id, sell }] });
}
