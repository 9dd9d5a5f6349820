// Keeps the camera and the address in step, and opens a first visit on something worth seeing.
import { amend, parameter } from "../state/address";
import { directing, following, tracked } from "../state/lenses";
import { worldId } from "../state/live";
import { selection } from "../state/selection";
import { description } from "../state/session";
import { camera, type Shot } from "./camera";
import { sea, surveyed } from "./sea";
import { liveliestScene } from "./stories";

const settleMs = 350;
const closeSpan = 800;
const at = parameter("at");

let written: string | null = null;
let timer = 0;
/** The address names a subject and no place, so the camera goes to her as soon as she is found. */
let seeking = false;
let opening = false;

function parse(text: string | null): Shot | null {
  const [x = NaN, y = NaN, span = NaN] = text?.split(",").map(Number) ?? [];
  return Number.isFinite(x + y + span) && span > 0 ? { x, y, span } : null;
}

function record(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (seeking || opening || camera.flying || !surveyed.peek()) return;
    const { x, y, span } = camera.shot();
    written = [x, y, span].map(Math.round).join();
    amend({ at: written });
  }, settleMs);
}

function obey(): void {
  const text = at.peek();
  if (text !== null && text === written) return;
  written = null;
  clearTimeout(timer);
  const shot = parse(text);
  seeking = !shot && selection.peek() !== null;
  opening &&= !shot && !seeking;
  if (shot && description.peek()) camera.flyTo(shot);
}

function arrive(): void {
  const size = description.peek();
  if (!size) return;
  const shot = parse(at.peek());
  camera.setSea(size);
  camera.jumpTo(shot ?? camera.wholeSea());
  seeking = !shot && selection.peek() !== null;
  opening = !shot && !seeking && !directing.peek();
}

export function startSteering(): void {
  worldId.subscribe(arrive);
  at.subscribe(obey);
  selection.subscribe(() => {
    seeking = at.peek() === null && selection.peek() !== null && written === null;
    record(); // the focus moves with the inspector
  });
  following.subscribe((follows) => (seeking ||= follows));
  camera.moves.subscribe(record);
  camera.onGesture = (panned) => {
    seeking = opening = false;
    if (directing.peek() || (panned && following.peek())) amend({ follow: null, director: null });
  };
}

/** Once a frame. */
export function steer(nowMs: number): void {
  const subject = sea.value.locate(selection.value);
  if (seeking && subject) {
    seeking = false;
    const span = directing.value ? closeSpan : Math.min(camera.destination().span, closeSpan);
    camera.flyTo({ x: subject.x, y: subject.y, span });
  }
  if (opening && surveyed.value) {
    opening = false;
    camera.flyTo({ ...liveliestScene(), span: Math.min(camera.width, camera.height) * 1.6 }, 2200);
  }
  camera.advance(nowMs, following.value && !seeking ? subject : sea.value.locate(tracked.value));
}
