// Whom this browser is leading through her first voyage.
import { computed } from "@preact/signals";
import { liveWorldId } from "../../state/live";
import { remembered } from "../../state/remembered";

/** The player's id, from her signing on until she dismisses the guide. */
export const newcomer = computed(() => remembered(`newcomer.${liveWorldId.value}`));
