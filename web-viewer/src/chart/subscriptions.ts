// Tells the server what this viewer is looking at.
import { effect } from "@preact/signals";
import { watchedPort } from "../ashore/state";
import { links, observer, overlay } from "../state/lenses";
import { selection, type Subject } from "../state/selection";
import { description, mirror, request } from "../state/session";
import type { View } from "../stream/description";
import { camera } from "./camera";
import { surveyed } from "./sea";

const leastGapMs = 150;

function area(): View {
  const { left, top, right, bottom } = camera.view();
  // Rounded outward, so that a slow pan asks only now and then.
  const step = 2 ** Math.ceil(Math.log2((right - left) / 24));
  const [x, y] = [Math.floor(left / step) * step, Math.floor(top / step) * step];
  return { x, y, w: Math.ceil((right - x) / step) * step, h: Math.ceil((bottom - y) / step) * step };
}

function naming(subject: Subject | null, suffix = ""): Partial<View> {
  const exists = subject?.kind === "ship" || (subject && subject.id < (description.value?.islands ?? 0));
  return exists ? { [subject.kind + suffix]: subject.id } : {};
}

/** Each gives its part of the `view` request. To watch a new channel, add a line. */
const interests: (() => Partial<View>)[] = [
  () => ({ overlay: overlay.value?.name }),
  () => ({ links: links.value?.name }),
  () => ({ lanes: true }),
  () => naming(selection.value),
  () => naming(observer.value, "_beliefs"),
  () => ({ visitation: watchedPort.value ?? undefined }),
];

export function startSubscribing(): void {
  let wanted = "";
  let sent = "";
  let timer = 0;

  function send(): void {
    timer = 0;
    if (wanted === sent) return;
    sent = wanted;
    timer = setTimeout(send, leastGapMs);
    // If the connection is lost, the next welcome sends it again.
    request({ type: "view", ...(JSON.parse(wanted) as View) }).catch(() => (sent = ""));
  }

  mirror.subscribe(() => (sent = ""));
  effect(() => {
    void camera.moves.value;
    if (!mirror.value) return;
    const { width: w, height: h } = mirror.value.description;
    // Every island must be seen once, and a socket that moves to another world brings its last view along.
    wanted = JSON.stringify(
      surveyed.value
        ? interests.reduce((view, interest) => ({ ...view, ...interest() }), area())
        : { x: 0, y: 0, w, h },
    );
    timer ||= setTimeout(send);
  });
}
