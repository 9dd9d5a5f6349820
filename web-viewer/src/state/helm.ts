// The player at this page: what her helm channel last said, and her orders.
import { computed, signal } from "@preact/signals";
import type { Helm, Intent } from "@spindrift/client";
import { announce } from "./notice";
import { frameListeners, mirror, request } from "./session";

/** Null unless this connection has a player. */
export const helm = signal<Helm | null>(null);
/** The id of the realm whose throne she holds. */
export const ruled = computed(() => {
  const office = helm.value?.player.office;
  return office?.office === "throne" ? office.realm?.id : undefined;
});
export const helmShown = signal(false);
/** The next click on the chart is somewhere to travel to. */
export const picking = signal(false);

/** An admin's connection has to say for whom it speaks. A realm's command names its realm instead. */
export function inHerName(intent: Intent): Intent {
  return "realm" in intent ? intent : ({ ...intent, player: helm.peek()?.player.id } as Intent);
}

/** Rises with each order that is answered, since what the server said before may no longer hold. */
export const ordersGiven = signal(0);

/** Resolves with whether it was carried out. A refusal is announced. */
export async function order(intent: Intent): Promise<boolean> {
  const player = helm.peek()?.player.id;
  try {
    await request("intent", { intent: inHerName(intent) });
    // The stream would tell of it within a second, but a click deserves its answer at once.
    helm.value = await request("helm", { player });
    return true;
  } catch (error) {
    announce((error as Error).message);
    return false;
  } finally {
    ordersGiven.value++;
  }
}

mirror.subscribe(() => (helm.value = null));

frameListeners.push((held) => {
  if (!held.changed.has("helm")) return;
  const members = held.rows("helm").map(({ name, value }) => [name, value]);
  helm.value = members.length ? (Object.fromEntries(members) as Helm) : null;
});
