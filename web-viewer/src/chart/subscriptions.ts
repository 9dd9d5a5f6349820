// Tells the server what this viewer is looking at.
import { effect } from "@preact/signals";
import type { View } from "@spindrift/client";
import { links, observer, overlay } from "../state/lenses";
import { selection } from "../state/selection";
import { mirror, request } from "../state/session";
import { naming, type Subject, traitsOf } from "../state/subjects";
import { camera } from "./camera";
import { surveyed } from "./model/sea";

const leastGapMs = 150;

function area(): View {
  const { left, top, right, bottom } = camera.view();
  // Rounded outward, so that a slow pan asks only now and then.
  const step = 2 ** Math.ceil(Math.log2((right - left) / 24));
  const [x, y] = [Math.floor(left / step) * step, Math.floor(top / step) * step];
  return { x, y, w: Math.ceil((right - x) / step) * step, h: Math.ceil((bottom - y) / step) * step };
}

/** Gives its part of the `view` request. */
export type Interest = () => Partial<View>;

function watching(subject: Subject | null, suffix = ""): Partial<View> {
  const traits = traitsOf(subject);
  return subject && !traits?.unstreamed && traits?.exists?.(subject.id) !== false
    ? naming(subject, suffix)
    : {};
}

const ownInterests: Interest[] = [
  () => ({ overlay: overlay.value?.name }),
  () => ({ links: links.value?.name }),
  () => ({ lanes: true }),
  () => watching(selection.value),
  () => watching(observer.value, "_beliefs"),
];

export function startSubscribing(added: Interest[]): void {
  const interests = [...ownInterests, ...added];
  let wanted = "";
  let sent = "";
  let timer = 0;

  function send(): void {
    timer = 0;
    if (wanted === sent) return;
    sent = wanted;
    timer = setTimeout(send, leastGapMs);
    // If the connection is lost, the next welcome sends it again.
    request("view", JSON.parse(wanted) as View).catch(() => (sent = ""));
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
