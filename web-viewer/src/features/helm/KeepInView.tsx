import { escort, escorting, ownShip } from "../../chart/escort";

/** Brings one's own ship back into view, and shows whether the chart is staying with her. */
export function KeepInView() {
  if (!ownShip.value) return null;
  return (
    <button
      aria-pressed={escorting.value}
      onClick={() => (escorting.value ? (escorting.value = false) : escort())}
    >
      Keep in view
    </button>
  );
}
