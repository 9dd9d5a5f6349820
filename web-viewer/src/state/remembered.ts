import { type Signal, signal } from "@preact/signals";

/** A setting that outlasts the page. Where the browser forbids storage it lasts for the visit. */
export function remembered(name: string): Signal<string | null> {
  const key = `spindrift.${name}`;
  const setting = signal<string | null>(null);
  try {
    setting.value = localStorage.getItem(key);
  } catch {
    return setting;
  }
  setting.subscribe((value) => {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  });
  return setting;
}
