// Why the server would not do something, reworded for a person who has never heard of its fields.
import { isRefusal, Refusal } from "@spindrift/client";

/** Where a field's own name would not do after "the". */
const fieldNames: Record<string, string> = {
  intent: "that",
  most_players: "the limit on players",
  q: "the search",
  tick: "the moment",
  islands: "the number of islands",
};

/** "setup.first_wave: must be…" is about the first wave, and "player: you may…" needs no subject. */
function withSubject(message: string): string {
  const [, path, rest = ""] = /^([a-z][\w.[\]]*)(?::| (?=must )) ?(.*)$/s.exec(message) ?? [];
  if (!path) return message;
  if (!/^(must|belongs|is|was|may|failed) /.test(rest)) return rest;
  const field = /(\w+)(\[\d+\])*$/.exec(path)?.[1] ?? path;
  return `${fieldNames[field] ?? `the ${field.replaceAll("_", " ")}`} ${rest}`;
}

export function inPlainWords(message: string): string {
  return withSubject(message.replace(/: send (auth|Authorization)\b.*/, ""))
    .replace(/ to (\d{7,})/, (_, limit: string) => ` to ${BigInt(limit).toLocaleString("en")}`)
    .replace(/^[a-z](?=[a-z]*[ ,])/, (initial) => initial.toUpperCase()) // but not of a file's name
    .replace(/[^.!?]$/, "$&.");
}

/** Throws it on, with a message that is fit to show. */
export function reword(error: unknown): never {
  throw isRefusal(error) ? new Refusal(error.code, inPlainWords(error.message), error.reason) : error;
}
