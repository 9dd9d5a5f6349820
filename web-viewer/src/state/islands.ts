import { computed } from "@preact/signals";
import { description } from "./session";

/** Ports and wild isles together. They share one run of ids, since an isle that is settled keeps its own. */
export const islandCount = computed(() =>
  description.value ? description.value.islands + description.value.wild_isles : 0,
);
