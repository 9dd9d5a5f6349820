// The part of the URL after # is the one record of what is on screen, so links and Back simply work.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** A null takes a parameter out. */
export type Changes = Record<string, string | number | null>;

const current = () => new URLSearchParams(location.hash.slice(1));
const address = signal(current());

// Unlike hashchange, this comes in the same task as the change, before a timer can amend the new address.
addEventListener("popstate", () => (address.value = current()));

/** Call once, and keep the signal. */
export function parameter(name: string): ReadonlySignal<string | null> {
  return computed(() => address.value.get(name));
}

/** The present address with some changes. It does not make its caller a subscriber. */
export function href(changes: Changes): string {
  const next = current();
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) next.delete(name);
    else next.set(name, String(value));
  }
  return `#${next.toString().replaceAll("%2C", ",")}`;
}

const allButCamera = computed(() => [...address.value].filter(([name]) => name !== "at").join());

/** Like `href`, but a component that calls it is drawn again when the link would be out of date. */
export function liveHref(changes: Changes): string {
  void ("at" in changes ? allButCamera : address).value;
  return href(changes);
}

/** Makes a step that Back undoes. */
export function go(changes: Changes): void {
  const next = href(changes);
  if (next !== href({})) history.pushState(null, "", next);
  address.value = current();
}

/** Names the present step, and gives the same name when Back returns to it. */
export function currentStep(): number {
  if (history.state === null) history.replaceState(Math.random(), "");
  return history.state as number;
}

/** Changes the address without a step, as for the camera or a filter being typed. */
export function amend(changes: Changes): void {
  history.replaceState(history.state, "", href(changes));
  address.value = current();
}
