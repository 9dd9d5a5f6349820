// Governs a realm in place of its council, until Ctrl-C. Takes a server's address and a realm's id, or else
// takes the first in rank. SPINDRIFT_TOKEN must be an admin's.
import { setTimeout } from "node:timers/promises";
import { Client, type Intent, isRefusal, type Realm } from "@spindrift/client";

const [address = "http://127.0.0.1:8420", chosen] = process.argv.slice(2);
const token = process.env.SPINDRIFT_TOKEN;
if (!token) throw new Error("Set SPINDRIFT_TOKEN to an admin's token");
const sea = await Client.connect(address, { token, frames: false });
const realm = chosen ? Number(chosen) : (await sea.get("realms", { sort: "rank" })).items[0]?.id;
if (realm === undefined) throw new Error("This sea has no realm yet");

/** Resolves with "done", or with why the rules forbid it. */
const attempt = (intent: Intent) =>
  sea.order(intent).then(
    () => "done",
    (error: Error) => (isRefusal(error, "refused") ? error.message : Promise.reject(error)),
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

await sea.order({ kind: "set_council", realm, sits: false });
try {
  for (let lastDay = -1; reigning; await setTimeout(500)) {
    const state = await sea.get(`realms/${realm}`);
    if ("end" in state) throw new Error(`The realm is no more: ${state.end?.text}`);
    const day = Math.floor(state.tick / 1200);
    if (day === lastDay) continue;
    lastDay = day;
    for (const intent of decide(state)) console.log(`Day ${day}: ${intent.kind}: ${await attempt(intent)}`);
  }
} finally {
  await attempt({ kind: "set_council", realm, sits: true });
  sea.close();
}
