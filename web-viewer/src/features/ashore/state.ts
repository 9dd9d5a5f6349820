// Which visitation is on screen, and what is known of it.
import { computed, effect, signal } from "@preact/signals";
import type {
  Channel,
  Intent,
  Islander,
  MiracleKind,
  Mirror,
  Tables,
  Visitation,
  VisitationRow,
} from "@spindrift/client";
import { type Changes, go, parameter } from "../../state/address";
import { helm } from "../../state/helm";
import { announce } from "../../state/notice";
import { islandCount } from "../../state/islands";
import { frameListeners, isAdmin, mirror, request } from "../../state/session";
import { toId } from "../../state/subjects";

function idIn(name: string) {
  const text = parameter(name);
  return computed(() => toId(text.value));
}

const portAshore = idIn("ashore");

/** The port whose present or latest visitation is being watched. */
export const watchedPort = computed(() => {
  const id = portAshore.value;
  return id !== null && id < islandCount.value ? id : null;
});
/** A finished visitation that is being read from the world file instead. */
export const recordId = idIn("visitation");
export const chosenIslander = idIn("islander");
export const isAshore = computed(() => watchedPort.value !== null || recordId.value !== null);

export const aboard: Changes = { ashore: null, visitation: null, islander: null };
export const landingAt = (port: number): Changes => ({ ...aboard, ashore: port, page: null });

/** Those running, and those lately ended. */
export const listed = signal<Tables["visitations"][]>([]);
export const streamed = signal<Visitation | null>(null);
/** The miracle that the next click on the land will work. */
export const readied = signal<MiracleKind | null>(null);

/** The player whom this viewer speaks for. */
export const ownPlayer = computed(() => helm.value?.player.id ?? null);

export function isVisitor({ player }: VisitationRow): boolean {
  return player === null ? isAdmin.value : player === ownPlayer.value;
}

/** Resolves with whether it was carried out. A refusal is announced. */
export function order(intent: Extract<Intent, { kind: "begin_visitation" | "cast" }>): Promise<boolean> {
  return request("intent", { intent: { player: ownPlayer.value, ...intent } }).then(
    () => true,
    (error: Error) => (announce(error.message), false),
  );
}

export function cast({ port, player }: VisitationRow, miracle: MiracleKind, x: number, y: number): void {
  readied.value = null;
  void order({ kind: "cast", player, port: port.id, miracle, x: Math.round(x), y: Math.round(y) });
}

export function choose(islander: number | null): void {
  go({ islander });
}

function assemble(held: Mirror | null): Visitation | null {
  const here = ({ kind, subject }: Channel) => kind === "visitation" && subject === watchedPort.value;
  const bodies = held?.rows("islanders", here) ?? [];
  const minds = new Map(held?.rows("minds", here).map(({ id, value }) => [id, value as Islander]));
  if (!held || !bodies.length || minds.size !== bodies.length) return null;
  const members = held.rows("countryside", here).map(({ name, value }) => [name, value]);
  const people = bodies.map((body) => ({ ...minds.get(body.id)!, ...body }));
  return { ...(Object.fromEntries(members) as Visitation), people };
}

effect(() => {
  listed.value = mirror.value?.rows("visitations") ?? [];
});
effect(() => {
  void watchedPort.value;
  readied.value = null;
  streamed.value = assemble(mirror.value);
});

frameListeners.push((held) => {
  if (held.changed.has("visitations")) listed.value = held.rows("visitations");
  if (["countryside", "islanders", "minds"].some((table) => held.changed.has(table))) {
    streamed.value = assemble(held);
  }
});
