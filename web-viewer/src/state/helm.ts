// The player at this page: her token, what her helm channel last said, and her orders.
import { effect, type Signal, signal } from "@preact/signals";
import type { Helm, Intent } from "../helm/views";
import { Refusal } from "../stream/connection";
import { worldId } from "./live";
import { announce } from "./notice";
import { remembered } from "./remembered";
import { frameListeners, mirror, request } from "./session";

/** Null unless this connection has a player. */
export const helm = signal<Helm | null>(null);
export const helmShown = signal(false);
/** The next click on the chart is somewhere to travel to. */
export const picking = signal(false);

const tokens = new Map<string, Signal<string | null>>();

/** Each world has its own, so a visit to another sea does not lose it. */
export function playerToken(): Signal<string | null> {
  const name = `player.${worldId.value}`;
  if (!tokens.has(name)) tokens.set(name, remembered(name));
  return tokens.get(name)!;
}

export async function signOn(name: string): Promise<void> {
  const token = playerToken();
  token.value = String((await request({ type: "sign_on", name })).token);
}

export async function comeAboard(secret: string): Promise<void> {
  const token = playerToken();
  const { player } = await request({ type: "auth", token: secret });
  if (player === undefined) throw new Refusal("unauthorized", "That is the admin’s token, not a player’s.");
  token.value = secret;
}

/** Resolves with whether it was carried out. A refusal is announced. */
export async function order(intent: Intent): Promise<boolean> {
  // An admin's connection has to say for whom it speaks.
  const player = helm.peek()?.player.id;
  try {
    await request({ type: "intent", intent: { ...intent, player } });
    // The stream would tell of it within a second, but a click deserves its answer at once.
    helm.value = (await request({ type: "helm", player })) as unknown as Helm;
    return true;
  } catch (error) {
    announce((error as Error).message);
    return false;
  }
}

effect(() => {
  helm.value = null;
  const token = playerToken();
  const secret = token.peek();
  if (!mirror.value || !secret) return;
  comeAboard(secret).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== "unauthorized") return;
    token.value = null;
    announce("You are no longer on this sea’s register of captains.");
  });
});

frameListeners.push((held) => {
  if (!held.changed.has("helm")) return;
  const members = held.rows("helm").map(({ name, value }) => [name, value]);
  helm.value = members.length ? (Object.fromEntries(members) as Helm) : null;
});
