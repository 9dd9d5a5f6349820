import { useRef } from "preact/hooks";

/** In pixels: a pointer that strays less has tapped, and a sheet left shorter folds down to its head. */
const slack = 6;
const leastOpen = 96;

const sheetOf = (event: Event) => (event.currentTarget as Element).closest<HTMLElement>(".card")!;

/** The layout keeps the height within what the screen can spare. */
function rest(sheet: HTMLElement, at: "" | "folded" | "full", height = ""): void {
  sheet.dataset.rest = at;
  sheet.style.setProperty("--rest", height);
}

/** Drags its card up and down. A tap or a key takes it from half height to full, to folded, and round. */
export function Grip() {
  const held = useRef({ y: 0, height: 0, dragged: false });

  function take(event: PointerEvent & { currentTarget: Element }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = { y: event.clientY, height: sheetOf(event).offsetHeight, dragged: false };
  }

  function drag(event: PointerEvent & { currentTarget: Element }) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const rise = held.current.y - event.clientY;
    held.current.dragged ||= Math.abs(rise) > slack;
    if (held.current.dragged) rest(sheetOf(event), "", `${Math.max(held.current.height + rise, 0)}px`);
  }

  function release(event: PointerEvent) {
    if (held.current.dragged && sheetOf(event).offsetHeight < leastOpen) rest(sheetOf(event), "folded");
  }

  function step(event: MouseEvent) {
    const byKey = event.detail === 0;
    if (held.current.dragged && !byKey) return;
    const { rest: at } = sheetOf(event).dataset;
    rest(sheetOf(event), at === "full" ? "folded" : at === "folded" ? "" : "full");
  }

  return (
    <button
      class="grip"
      aria-label="Resize the sheet"
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={release}
      onClick={step}
    />
  );
}
