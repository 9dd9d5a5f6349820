// Whether she has come back to an absence that she has not read of.
import { computed, signal } from "@preact/signals";
import { helm, helmShown } from "../../state/helm";
import { liveWorldId } from "../../state/live";
import { remembered } from "../../state/remembered";
import { side } from "../../state/worlds";
import { days } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { isOnTop, raise } from "../../ui/Sheet";

const shortestToldDays = 1;

interface Spell {
  began_tick: number;
  days: number;
}

/** Her latest absence as this connection first found it. What she has watched since is no news. */
const found = signal<Spell | null>(null);

helm.subscribe((known) => {
  if (!known) found.value = null;
  else if (known.absence && known.absence.began_tick !== found.peek()?.began_tick)
    found.value = known.absence;
});

const playerId = computed(() => helm.value?.player.id);
const store = computed(() => remembered(`absence.${liveWorldId.value}.${playerId.value}`));

export const unreadAbsence = computed(() => {
  if (!found.value || side.value) return false;
  const read = JSON.parse(store.value.value ?? "null") as Spell | null;
  const daysRead = read?.began_tick === found.value.began_tick ? read.days : 0;
  return found.value.days - daysRead >= shortestToldDays;
});

export function noteAbsence(): void {
  const { began_tick, days } = helm.peek()?.absence ?? {};
  store.peek().value = JSON.stringify({ began_tick, days });
}

export function WelcomeBack() {
  if (!unreadAbsence.value || isOnTop("helm")) return null;
  const open = () => (helmShown.value ? raise("helm") : (helmShown.value = true));
  return (
    <p class="billboard card" role="status" aria-label="Welcome back">
      <span>You were away from your helm for {days(found.value?.days ?? 0)}.</span>
      <button type="button" onClick={open}>
        Read the accounts
      </button>
      <IconButton name="close" label="Dismiss the accounts" onClick={noteAbsence} />
    </p>
  );
}
