// The wars, crises and squadrons of the whole sea, as the stream has them.
import type { Tables } from "@spindrift/client";
import { realms } from "./realms";
import { mirror } from "./session";

/** Realms' ids, with the leader of each side first. */
export interface Sides {
  attackers: number[];
  defenders: number[];
}

export type SquadronRow = Tables["squadrons"];

export const wars = () => (mirror.peek()?.rows("wars") ?? []) as (Tables["wars"] & Sides)[];
export const crises = () => (mirror.peek()?.rows("crises") ?? []) as (Tables["crises"] & Sides)[];
export const squadrons = () => mirror.peek()?.rows("squadrons") ?? [];

export const realmOf = (id: number | null | undefined) => realms.peek().get(id ?? -1);

const tasks: Record<SquadronRow["task"], string> = {
  blockade: "to blockade",
  land: "to land troops at",
  guard: "to guard",
  settle: "to settle",
  proclaim: "to claim",
};

/** Such as "in action", or "to blockade Tern". `objective` is that island's name. */
export function errandOf({ in_action, homeward, task }: SquadronRow, objective = "an island"): string {
  return in_action ? "in action" : homeward ? "homeward bound" : `${tasks[task]} ${objective}`;
}
