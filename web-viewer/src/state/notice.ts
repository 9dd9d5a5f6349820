import { signal } from "@preact/signals";

const shownForMs = 6000;
let timer = 0;

/** One line, shown briefly over the chart and read out by screen readers. */
export const notice = signal<string | null>(null);

export function announce(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), shownForMs);
}
