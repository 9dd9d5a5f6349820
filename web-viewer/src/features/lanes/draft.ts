// A sea that exists only as a seed and a scenario. The server generates it afresh for each change.
import { signal } from "@preact/signals";
import type { DraftIsland, Posts } from "@spindrift/client";
import type { Point } from "../../chart/model/geometry";
import { post } from "../../state/api";
import { adminToken } from "../../state/keyring";
import { messageOf } from "../../ui/asking";
import { download } from "../../ui/sharing";
import type { Plan } from "./merge";

export const mostDraftIslands = 2000;

/** An entry of a scenario's `ports`. A locked one carries its name and coast, so that no seed changes them. */
type Placed = Point & { id: number; locked?: true } & Partial<DraftIsland>;

export interface Terms {
  /** Left out, the server draws one. */
  seed?: string;
  islands: number;
  scenario: { ports: Placed[]; lanes?: Plan };
}

export type Draft = Posts["drafts"] & { terms: Terms };

export const draft = signal<Draft | null>(null);
export const draftProblem = signal("");
export const drafting = signal(false);

async function generate(terms: Terms): Promise<Draft> {
  const reply = await post("drafts", terms, adminToken.value);
  return { ...reply, terms: { ...terms, seed: reply.seed } };
}

/** Terms that the server refuses leave the draft as it was. */
export async function redraft(terms: Terms): Promise<boolean> {
  drafting.value = true;
  try {
    draft.value = await generate(terms);
    draftProblem.value = "";
    return true;
  } catch (error) {
    draftProblem.value = messageOf(error);
    return false;
  } finally {
    drafting.value = false;
  }
}

export const isLocked = ({ scenario }: Terms, id: number) =>
  scenario.ports.some((port) => port.id === id && port.locked);

function placing(terms: Terms, id: number, entry: Placed | null): Terms {
  const others = terms.scenario.ports.filter((port) => port.id !== id);
  return { ...terms, scenario: { ...terms.scenario, ports: entry ? [...others, entry] : others } };
}

export function movePort(terms: Terms, id: number, { x, y }: Point): Promise<boolean> {
  const before = terms.scenario.ports.find((port) => port.id === id);
  return redraft(placing(terms, id, { ...before, id, x: Math.round(x), y: Math.round(y) }));
}

export async function toggleLock(terms: Terms, island: DraftIsland): Promise<void> {
  if (!isLocked(terms, island.id)) await redraft(placing(terms, island.id, { ...island, locked: true }));
  // Unlocked, it stays put unless an island that had made way for it wants its place back.
  else if (!(await redraft(placing(terms, island.id, island))))
    await redraft(placing(terms, island.id, null));
}

/** Only the locked ports are kept. */
export function regenerate(terms: Terms, seed: string, islands: number): Promise<boolean> {
  const ports = terms.scenario.ports.filter(({ locked }) => locked);
  return redraft({ seed: seed || undefined, islands, scenario: { ...terms.scenario, ports } });
}

export const fileNameOf = ({ seed, islands }: Terms) => `sea-${seed}-${islands}.json`;

export function save(terms: Terms): void {
  download(`${JSON.stringify(terms.scenario, null, 2)}\n`, fileNameOf(terms));
}
