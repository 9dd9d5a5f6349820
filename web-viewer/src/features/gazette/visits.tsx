// Notes how far this browser's reader has watched the sea, and offers her what she has missed.
import { computed } from "@preact/signals";
import { liveHref } from "../../state/address";
import { connection, liveWorldId, today } from "../../state/live";
import { remembered } from "../../state/remembered";
import { shownMoment, side } from "../../state/worlds";
import { beat } from "../../ui/asking";
import { counted, whole } from "../../ui/format";
import { IconButton } from "../../ui/Icon";

const shortestAbsenceDays = 3;

interface Visits {
  /** The last day that any tab had in sight. */
  seen?: number;
  /** The day on which the latest absence began, or the first of several whose gazette is unread. */
  left?: number;
  unread?: boolean;
}

const store = computed(() => remembered(`visits.${liveWorldId.value}`));
const visits = computed(() => JSON.parse(store.value.value ?? "{}") as Visits);

/** A sea that was put back to a backup may not have reached that day. */
export const leftOn = computed(() => {
  const { left } = visits.value;
  return left !== undefined && left < today.value ? left : null;
});

function note(changes: Visits): void {
  store.peek().value = JSON.stringify({ ...visits.peek(), ...changes });
}

export const markRead = () => note({ unread: false });

export function startMarkingVisits(): void {
  let away = true;
  function mark(): void {
    if (connection.peek() !== "live" || side.peek() || shownMoment.peek() !== null) return;
    const now = today.peek();
    const { seen = now, left = seen, unread } = visits.peek();
    if (away && now - seen >= shortestAbsenceDays)
      note({ left: unread ? Math.min(left, seen) : seen, unread: true });
    note({ seen: now });
    away = false;
  }
  function leave(): void {
    if (!away) mark();
    away = true;
  }
  // The beat stops while the page is hidden.
  beat.subscribe(() => document.hidden || mark());
  connection.subscribe((state) => (state === "live" && !document.hidden ? mark() : (away = true)));
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
}

export function SinceYouLeft() {
  const left = leftOn.value;
  if (left === null || !visits.value.unread || side.value) return null;
  return (
    <p class="billboard card" role="status" aria-label="Since you left">
      <span>
        You left on day {whole(left)}, {counted(today.value - left, "day")} ago.{" "}
        <a href={liveHref({ page: "gazette", from: left, to: null })}>Read what you missed</a>
      </span>
      <IconButton name="close" label="Dismiss the offer" onClick={markRead} />
    </p>
  );
}
