// Governs her realm until Ctrl-C, and leaves its forces and works to the council. Takes a server's address.
// SPINDRIFT_TOKEN must be that of a player who has taken a throne, or been granted one.
import { setTimeout } from "node:timers/promises";
import { Client, type Intent, isRefusal, type Realm } from "@spindrift/client";

const [address = "http://127.0.0.1:8420"] = process.argv.slice(2);
const token = process.env.SPINDRIFT_TOKEN;
if (!token) throw new Error("Set SPINDRIFT_TOKEN to a player's token");
const sea = await Client.connect(address, { token, frames: false });
const { player } = await sea.request("helm");
if (player.office?.office !== "throne") throw new Error(`${player.name} has no throne`);
const realm = player.office.realm!.id;

/** Resolves with "done", or with why the rules forbid it. */
const attempt = (intent: Intent) =>
  sea.order(intent).then(
    () => "done",
    (error: Error) =>
      isRefusal(error, "refused") || isRefusal(error, "forbidden") ? error.message : Promise.reject(error),
  );

function* decide(state: Realm): Generator<Intent> {
  const { dilemmas, abroad, research, technology_tree, budget, debt, gold } = state;
  for (const { event, options } of dilemmas)
    yield { kind: "choose_option", realm, event, option: options[0] };
  for (const { from, offer } of abroad.offers) {
    if (offer === "peace" || offer === "alliance")
      yield { kind: "answer_offer", realm, from, offer, accept: true };
  }
  const [cheapest] = technology_tree.filter(({ state }) => state === "open").sort((a, b) => a.cost - b.cost);
  if (!research.subject && cheapest) yield { kind: "start_research", realm, technology: cheapest.name };
  if (debt > 0 && gold > 2 * debt) yield { kind: "repay_loan", realm, gold: debt };

  // The rich make up a shortfall, and the poor have the good of a surplus.
  const { poor, rich } = budget.taxes;
  if (budget.revenue < 0 && rich < budget.most_tax) {
    yield { kind: "set_budget", realm, taxes: { rich: Math.min(budget.most_tax, rich + 0.01) } };
  } else if (budget.revenue > 0 && poor > 0) {
    yield { kind: "set_budget", realm, taxes: { poor: Math.max(0, poor - 0.01) } };
  }
}

let reigning = true;
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (reigning = false));

await sea.order({ kind: "set_council", realm, offices: ["forces", "works"] });
try {
  for (let lastDay = -1; reigning; await setTimeout(500)) {
    const state = await sea.get(`realms/${realm}`);
    if ("end" in state) throw new Error(`The realm is no more: ${state.end?.text}`);
    if (state.ruler.player !== player.id) throw new Error(`${state.ruler.name} rules in her place`);
    const day = Math.floor(state.tick / 1200);
    if (day === lastDay) continue;
    lastDay = day;
    for (const intent of decide(state)) console.log(`Day ${day}: ${intent.kind}: ${await attempt(intent)}`);
  }
} finally {
  await attempt({ kind: "set_council", realm, sits: true });
  sea.close();
}
