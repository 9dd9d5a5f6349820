import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { remembered } from "./remembered";

export function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => (state.value = media.matches));
  return state;
}

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");
/** There is room for one sheet at a time. The same query is in shell/layout.css. */
export const compact = matches("(max-width: 1200px), (max-height: 560px)");

const prefersDark = matches("(prefers-color-scheme: dark)");
const chosen = remembered("theme");

export const theme = computed(() => {
  const dark = chosen.value === null ? prefersDark.value : chosen.value === "dark";
  return dark ? "dark" : "light";
});

export function switchTheme(): void {
  chosen.value = theme.value === "dark" ? "light" : "dark";
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
