// The player at this page: what her helm channel last said, and her orders.
import { signal } from "@preact/signals";
import type { Helm, Intent } from "@spindrift/client";
import { announce } from "./notice";
import { frameListeners, mirror, request } from "./session";

/** Null unless this connection has a player. */
export const helm = signal<Helm | null>(null);
export const helmShown = signal(false);
/** The next click on the chart is somewhere to travel to. */
export const picking = signal(false);

/** Resolves with whether it was carried out. A refusal is announced. */
export async function order(intent: Intent): Promise<boolean> {
  // An admin's connection has to say for whom it speaks.
  const player = helm.peek()?.player.id;
  try {
    await request("intent", { intent: { ...intent, player } as Intent });
    // The stream would tell of it within a second, but a click deserves its answer at once.
    helm.value = await request("helm", { player });
    return true;
  } catch (error) {
    announce((error as Error).message);
    return false;
  }
}

mirror.subscribe(() => (helm.value = null));

frameListeners.push((held) => {
  if (!held.changed.has("helm")) return;
  const members = held.rows("helm").map(({ name, value }) => [name, value]);
  helm.value = members.length ? (Object.fromEntries(members) as Helm) : null;
});
