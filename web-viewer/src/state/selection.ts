import { computed, effect, signal } from "@preact/signals";
import { amend, type Changes, go, liveHref, parameter } from "./address";
import { fromKey, kindNames, naming, namingNone, type Subject } from "./subjects";

const named = computed(() => kindNames().map((kind) => [kind, parameter(kind)] as const));

export const selection = computed(
  () => named.value.map(([kind, id]) => fromKey(`${kind}-${id.value}`)).find(Boolean) ?? null,
);

/** Where the selection came to its end, if it has, or the annals place it. */
export const endSite = signal<{ x: number; y: number } | null>(null);

/** The name of the open page, such as "almanac". */
export const openPage = parameter("page");

/** A parameter that serves one reading of a page, and not the next. */
export function parameterOf(page: string, name: string) {
  const setting = parameter(name);
  effect(() => {
    if (setting.value !== null && openPage.value !== page) amend({ [name]: null });
  });
  return setting;
}

export function selecting(subject: Subject | null): Changes {
  return {
    ...namingNone(),
    follow: null,
    page: null,
    director: null,
    ashore: null,
    visitation: null,
    islander: null,
    ...naming(subject),
  };
}

/** Selects, and leaves the camera where it is. */
export function select(subject: Subject | null): void {
  go(selecting(subject));
}

/** For a link that selects. An address with no camera makes the chart fly to the selection. */
export function hrefOf(subject: Subject): string {
  return liveHref({ ...selecting(subject), at: null });
}

/** Does what following that link does. */
export function visit(subject: Subject): void {
  go({ ...selecting(subject), at: null });
}

/** Flies to a place, as for an item of news, with `span` world units across the chart's shorter side. */
export function flyTo(x: number, y: number, subject: Subject | null = null, span = 900): void {
  go({ ...selecting(subject), at: [x, y, span].map(Math.round).join() });
}
