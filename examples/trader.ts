// A trader who goes by her own book alone. Takes a server's address and a name, or her SPINDRIFT_TOKEN.
import { setTimeout } from "node:timers/promises";
import { Client, type Helm, type Intent, isRefusal, type KnownPort } from "@spindrift/client";

const [address = "http://127.0.0.1:8420", name = "Anne"] = process.argv.slice(2);
const token = process.env.SPINDRIFT_TOKEN;
const sea = await Client.connect(address, { token, frames: false });
if (!token) console.log(`SPINDRIFT_TOKEN=${(await sea.request("sign_on", { name })).token}`);
let saving = 3500; // for a larger hull, at the last price that she saw, and a cargo to put in it

/** A refusal, such as of a good that nobody here wants, is no reason to stop. */
const attempt = (intent: Intent) =>
  sea.order(intent).catch((error: Error) => (isRefusal(error, "refused") ? null : Promise.reject(error)));

/** What to buy for a port, and what the voyage promises for its length. Stale news is worth renewing. */
function venture({ port, cargo, ship, sails }: Helm, to: KnownPort) {
  const margin = (good: string, cost: number) => 0.8 * (to.news?.prices?.[good] ?? 0) - cost;
  const [best] = (port?.market ?? [])
    .map(({ good, ask, most_to_buy }) => ({ good, gain: margin(good, ask) * most_to_buy }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  const aboard = cargo.reduce((sum, lot) => sum + Math.max(0, margin(lot.good, lot.paid)) * lot.quantity, 0);
  const lure = to.news?.shipyard && ship!.gold > saving ? 2000 : (to.news?.age_days ?? 10);
  const [east, north] = [to.x - ship!.x, ship!.y - to.y];
  const pirates = sails.filter(({ role }) => role === "pirate"); // she runs from these, for the nearest port
  const gain = pirates.length > 0 && !port ? 1 : (best?.gain ?? 0) + aboard + lure;
  const barred = pirates.some(({ bearing }) => Math.cos(bearing / 57.3 - Math.atan2(east, north)) > 0.3);
  return { to, good: best?.good, promise: barred ? 0 : gain / (500 + Math.hypot(east, north)) };
}

async function callAtQuay({ cargo, port, ship }: Helm) {
  for (const { good } of cargo) await attempt({ kind: "sell", good });
  const larger = port?.yard?.hulls.find(({ hold }) => hold > ship!.hold);
  if (port?.yard) saving = (larger?.price ?? Infinity) - port.yard.trade_in + 300;
  if (larger && (await sea.request("helm")).ship!.gold > saving)
    await attempt({ kind: "buy_hull", hull_class: larger.hull_class });
  await attempt({ kind: "provision" });
  await attempt({ kind: "repair" });
  while ((await sea.request("helm")).ship?.repairing) await setTimeout(200);
}

async function setSail(helm: Helm) {
  const open = helm.ports.filter(({ id, refusal }) => id !== helm.port?.id && !refusal);
  const [best] = open.map((to) => venture(helm, to)).sort((a, b) => b.promise - a.promise);
  if (!best) return;
  console.log(`Day ${(helm.tick / 1200).toFixed(1)}: ${helm.ship!.gold} gold, bound for ${best.to.name}`);
  if (best.good) await attempt({ kind: "buy", good: best.good });
  await attempt({ kind: "travel", port: best.to.id });
}

for (; ; await setTimeout(200)) {
  let helm = await sea.request("helm");
  if (!helm.refusals.start_again) await attempt({ kind: "start_again" });
  if (!helm.ship || helm.passage?.under_way) continue;
  if (helm.port) await callAtQuay(helm);
  helm = await sea.request("helm");
  if (helm.ship) await setSail(helm);
}
