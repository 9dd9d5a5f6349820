// The ways of looking at the sea. All are in the address, and a name that this server lacks is ignored.
import { computed, signal } from "@preact/signals";
import { go, parameter } from "./address";
import { selection } from "./selection";
import { description } from "./session";
import { fromKey, type Subject, traitsOf } from "./subjects";

const overlayName = parameter("overlay");
const linksName = parameter("links");
const as = parameter("as");
const follow = parameter("follow");
const director = parameter("director");

export const overlay = computed(() =>
  description.value?.overlays.find(({ name }) => name === overlayName.value),
);
export const links = computed(() => description.value?.links.find(({ name }) => name === linksName.value));

/** Whose beliefs are drawn in place of the truth, from "as=port-3". */
export const observer = computed(() => {
  const subject = fromKey(as.value);
  return traitsOf(subject)?.believes ? subject : null;
});

export const following = computed(() => follow.value !== null);
/** Whom the camera stays on while it follows nobody else, as it does one’s own ship in a drill. */
export const tracked = signal<Subject | null>(null);
export const directing = computed(() => director.value !== null);

export function toggleFollowing(): void {
  if (traitsOf(selection.value)?.moves) go({ follow: following.value ? null : 1 });
}
