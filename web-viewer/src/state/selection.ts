import { computed, signal } from "@preact/signals";
import { type Changes, go, liveHref, parameter } from "./address";

export interface Subject {
  kind: "port" | "ship";
  id: number;
}

export function toSubject(kind: string | undefined, id: string | null | undefined): Subject | null {
  return (kind === "port" || kind === "ship") && /^\d{1,9}$/.test(id ?? "") ? { kind, id: Number(id) } : null;
}

const port = parameter("port");
const ship = parameter("ship");

export const selection = computed(() => toSubject("port", port.value) ?? toSubject("ship", ship.value));

/** Where the selected ship was lost, if she was. */
export const wreckSite = signal<{ x: number; y: number } | null>(null);

/** The name of the open page, such as "almanac". */
export const openPage = parameter("page");

export function selecting(subject: Subject | null): Changes {
  return {
    port: null,
    ship: null,
    follow: null,
    page: null,
    director: null,
    ashore: null,
    visitation: null,
    islander: null,
    ...(subject && { [subject.kind]: subject.id }),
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
