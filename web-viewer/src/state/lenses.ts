// The ways of looking at the sea. All are in the address, and a name that this server lacks is ignored.
import { computed, signal } from "@preact/signals";
import { parameter } from "./address";
import { type Subject, toSubject } from "./selection";
import { description } from "./session";

const overlayName = parameter("overlay");
const linksName = parameter("links");
const as = parameter("as");
const follow = parameter("follow");
const director = parameter("director");

export const overlay = computed(() =>
  description.value?.overlays.find(({ name }) => name === overlayName.value),
);
export const links = computed(() => description.value?.links.find(({ name }) => name === linksName.value));

/** The port or captain whose beliefs are drawn in place of the truth, from "as=port-3". */
export const observer = computed(() => {
  const [kind, id] = as.value?.split("-") ?? [];
  return toSubject(kind, id);
});

export const following = computed(() => follow.value !== null);
/** Whom the camera stays on while it follows nobody else, as it does one’s own ship in a drill. */
export const tracked = signal<Subject | null>(null);
export const directing = computed(() => director.value !== null);
