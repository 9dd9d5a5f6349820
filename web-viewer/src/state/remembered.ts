import { type Signal, signal } from "@preact/signals";

/**
 * A setting that outlasts the page. Every tab shares it, unless it is kept in `sessionStorage`. Where the browser
 * forbids storage it lasts for the visit.
 */
export function remembered(
  name: string,
  where: "localStorage" | "sessionStorage" = "localStorage",
): Signal<string | null> {
  const key = `spindrift.${name}`;
  const setting = signal<string | null>(null);
  const read = () => (setting.value = window[where].getItem(key));
  try {
    read();
  } catch {
    return setting;
  }
  addEventListener("storage", (event) => (event.key === key || event.key === null) && read());
  setting.subscribe((value) => {
    if (value === window[where].getItem(key)) return;
    if (value === null) window[where].removeItem(key);
    else window[where].setItem(key, value);
  });
  return setting;
}
