// Keeps the chart on one's own ship: from opening the helm, setting out or beginning a drill, until a drag.
import { computed, signal } from "@preact/signals";
import { helm, helmShown } from "../state/helm";
import { tracked } from "../state/lenses";
import { camera } from "./camera";
import type { Point } from "./model/geometry";
import { locate } from "./model/subjects";

const widestSpan = 2400;

export const escorting = signal(false);

const ownId = computed(() => tracked.value?.id ?? helm.value?.ship?.id);
export const ownShip = computed(() =>
  ownId.value === undefined ? null : { kind: "ship" as const, id: ownId.value },
);

/** Out of view she is not in the fleet, and is known only by her helm's last word. */
export function ownPlace(): Point | undefined {
  return locate(ownShip.peek()) ?? helm.peek()?.ship ?? undefined;
}

export function escort(): void {
  const place = ownPlace();
  if (!place) return;
  camera.onGesture(true); // lets go of whatever else the camera was after
  escorting.value = true;
  camera.flyTo({ x: place.x, y: place.y, span: Math.min(camera.destination().span, widestSpan) });
}

/** Where her voyage ends: the same through its calls, null while she is on none, undefined without a helm. */
const bound = computed(() => {
  if (!helm.value) return undefined;
  const { passage, stops } = helm.value;
  const calling = passage?.halt === "arrived" && stops.length > 0;
  if (!passage || !(passage.under_way || calling)) return null;
  return stops.at(-1)?.id ?? passage.port?.id ?? `${passage.x},${passage.y}`;
});

export function startEscorting(): void {
  computed(() => (helmShown.value && !tracked.value ? ownId.value : undefined)).subscribe(
    (id) => id !== undefined && escort(),
  );
  tracked.subscribe((ship) => (escorting.value = ship !== null));
  // A voyage that was under way before this page came aboard does not take the chart from a link.
  let before = bound.peek();
  bound.subscribe((now) => {
    if (before !== undefined && now != null) escort();
    before = now;
  });
}
