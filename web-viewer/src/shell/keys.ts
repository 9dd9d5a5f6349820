// The one table of keys. It both acts and fills the help page.
import { camera } from "../chart/camera";
import { go } from "../state/address";
import { mainSpeeds, setSpeed, togglePause } from "../state/clock";
import { picking } from "../state/helm";
import { directing, observer, toggleFollowing } from "../state/lenses";
import { openPage, select, selection } from "../state/selection";

interface Binding {
  /** As KeyboardEvent.key gives them, letters in lower case. */
  keys: string[];
  shown: string;
  does: string;
  /** Given the place in `keys` of the one pressed. */
  act: (which: number) => void;
}

const stride = 0.25;

export function togglePage(name: string): void {
  go({ page: openPage.value === name ? null : name });
}

export function showWholeSea(): void {
  camera.onGesture(true);
  camera.flyTo(camera.wholeSea());
}

function pan(which: number): void {
  const [across = 0, down = 0] =
    [
      [0, -1],
      [-1, 0],
      [0, 1],
      [1, 0],
    ][which % 4] ?? [];
  camera.panBy(across * stride, down * stride);
}

function stepBack(): void {
  if (picking.value) picking.value = false;
  else if (openPage.value) go({ page: null });
  else if (directing.value) go({ director: null });
  else if (selection.value) select(null);
  else if (observer.value) go({ as: null });
  else go({ overlay: null, links: null });
}

export const bindings: Binding[] = [
  { keys: [" "], shown: "Space", does: "Pause or resume (admin)", act: togglePause },
  {
    keys: ["1", "2", "3", "4", "5"],
    shown: "1 to 5",
    does: `Run at ${mainSpeeds.join("×, ")}× (admin)`,
    act: (which) => setSpeed(mainSpeeds[which]!),
  },
  {
    keys: ["w", "a", "s", "d", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
    shown: "Arrows or W A S D",
    does: "Move the chart",
    act: pan,
  },
  {
    keys: ["-", "+", "="],
    shown: "+ and −",
    does: "Zoom in and out",
    act: (which) => camera.zoomBy(which ? 1.6 : 1 / 1.6),
  },
  { keys: ["0"], shown: "0", does: "Show the whole sea", act: showWholeSea },
  { keys: ["f"], shown: "F", does: "Follow the selected ship or storm", act: toggleFollowing },
  { keys: ["/"], shown: "/", does: "Search by name", act: () => go({ page: "search" }) },
  { keys: ["o"], shown: "O", does: "Choose overlays and links", act: () => togglePage("overlays") },
  { keys: ["?"], shown: "?", does: "Show this page", act: () => togglePage("help") },
  {
    keys: ["Escape"],
    shown: "Escape",
    does: "Close the page, then the selection, then the overlay",
    act: stepBack,
  },
];

/** Typing, pressing a button and scrolling a panel are left to the browser. */
function belongsToFocus({ key, target }: KeyboardEvent): boolean {
  if (key === "Escape" || !(target instanceof Element)) return false;
  if (target.closest("input, select, textarea")) return true;
  if (key === " ") return target.closest("button, summary, dialog") !== null;
  return key.startsWith("Arrow") && target.closest("dialog, .scrolls") !== null;
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || belongsToFocus(event))
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    event.preventDefault();
    binding.act(binding.keys.indexOf(key));
  });
}
