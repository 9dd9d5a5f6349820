// Asks the server what refusal each order on the screen would meet and what it costs, all in one request.
import { type Checked, type Intent, isRefusal } from "@spindrift/client";
import { useEffect, useState } from "preact/hooks";
import { helm, inHerName } from "../state/helm";
import { connection } from "../state/live";
import { request } from "../state/session";
import { beat } from "./asking";

/** Undefined until the server has said. */
export type Verdict = Checked | undefined;

const mostInARequest = 100;
/** Gathers what is drawn together, and keeps typing within the socket's rate of requests. */
const gatherMs = 80;

async function check(intents: Intent[]): Promise<Verdict[]> {
  try {
    return (await request("check", { intents })).items;
  } catch (error) {
    if (!isRefusal(error, "bad_request")) return intents.map(() => undefined);
    if (intents.length === 1)
      return [{ refusal: { reason: "bad_quantity", message: error.message }, price: null }];
    // One malformed figure spoils a whole request, so it is hunted down by halves.
    const half = intents.length >> 1;
    return (await Promise.all([check(intents.slice(0, half)), check(intents.slice(half))])).flat();
  }
}

const waiting: { intent: Intent; answer: (verdict: Verdict) => void }[] = [];

function checkWaiting(): void {
  while (waiting.length > 0) {
    const batch = waiting.splice(0, mostInARequest);
    void check(batch.map(({ intent }) => intent)).then((verdicts) =>
      batch.forEach(({ answer }, place) => answer(verdicts[place])),
    );
  }
}

function verdictOn(intent: Intent): Promise<Verdict> {
  if (waiting.length === 0) setTimeout(checkWaiting, gatherMs);
  return new Promise((answer) => waiting.push({ intent: inHerName(intent), answer }));
}

/** Asked again every few seconds and after each order. Never gives the verdict on an order since changed. */
export function useVerdicts(intents: Intent[]): Verdict[] {
  const question = JSON.stringify(intents);
  const [known, setKnown] = useState(new Map<string, Verdict>());
  const asking = intents.length > 0 && connection.value === "live" && !!helm.value;
  const round = asking && beat.value;

  useEffect(() => {
    if (!asking) return;
    let wanted = true;
    const answers = intents.map(async (intent) => [JSON.stringify(intent), await verdictOn(intent)] as const);
    void Promise.all(answers).then((all) => wanted && setKnown(new Map(all)));
    return () => void (wanted = false);
  }, [question, round]);

  return intents.map((intent) => known.get(JSON.stringify(intent)));
}
