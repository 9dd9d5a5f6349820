// Keeps the camera and the address in step, and opens a first visit on something worth seeing.
import { amend, parameter } from "../state/address";
import { directing, following, tracked } from "../state/lenses";
import { worldId } from "../state/live";
import { endSite, selection } from "../state/selection";
import { description } from "../state/session";
import { traitsOf } from "../state/subjects";
import { camera, type Shot } from "./camera";
import { escorting, ownPlace, startEscorting } from "./escort";
import type { Box, Point } from "./model/geometry";
import { surveyed } from "./model/sea";
import { extentOf, locate } from "./model/subjects";

const settleMs = 350;
const closeSpan = 800;
/** So much of the world is shown about a subject, however little the cards leave open. */
const leastAround = 400;
/** A subject nearer than this many pixels to the edge of the opening is as good as hidden. */
const margin = 32;
const at = parameter("at");
const moment = parameter("moment");

let written: string | null = null;
let timer = 0;
/** The address names a subject and no place, so the camera goes to her as soon as she is found. */
let seeking = false;
/** The address came from outside and names something that may have left the place that it names. */
let doubting = false;
let opening = false;
let openingScene: () => Point;
/** The selection was changed by hand, so the chart stays under that hand as the inspector comes or goes. */
let holding = false;

const subjectsPlace = () => locate(selection.peek()) ?? endSite.peek() ?? undefined;

function doubt(): void {
  doubting = !!traitsOf(selection.peek())?.moves && moment.peek() === null;
}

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
  holding = false;
  if (shot || seeking) escorting.value = false;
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
  doubt();
}

/** `firstScene` is where a visit opens if its address names no place. */
export function startSteering(firstScene: () => Point): void {
  openingScene = firstScene;
  worldId.subscribe(arrive);
  at.subscribe(obey);
  selection.subscribe(() => {
    seeking = at.peek() === null && selection.peek() !== null && written === null;
    holding = written !== null && at.peek() === written;
    doubting = false;
    if (selection.peek() && !tracked.peek()) escorting.value = false;
  });
  addEventListener("popstate", doubt);
  following.subscribe((follows) => {
    seeking ||= follows;
    if (follows) escorting.value = false;
  });
  camera.moves.subscribe(record);
  camera.onGesture = (panned) => {
    seeking = doubting = opening = false;
    if (panned) escorting.value = false;
    if (directing.peek() || (panned && following.peek())) amend({ follow: null, director: null });
  };
  startEscorting();
}

/** The cards have moved, and left this much of the screen open. */
export function reframe(box: Box): void {
  if ((["left", "top", "right", "bottom"] as const).every((side) => box[side] === camera.opening[side]))
    return;
  const shot = camera.shot();
  const subject = subjectsPlace();
  const wasInView = subject && camera.shows(subject);
  camera.setOpening(box);
  if (!holding) camera.jumpTo(shot);
  holding = false;
  if (wasInView && !camera.flying && !camera.shows(subject, margin))
    camera.flyTo({ x: subject.x, y: subject.y, span: shot.span });
  record();
}

/** Once a frame. */
export function steer(nowMs: number): void {
  const subject = subjectsPlace();
  if (endSite.value && following.value) amend({ follow: null });
  if (doubting && subject && !camera.flying) {
    doubting = false;
    seeking ||= !camera.shows(subject, margin);
  }
  if (seeking && subject) {
    // She would be gone by the time that the camera came to where she was.
    if (traitsOf(selection.value)?.moves && !endSite.value) amend({ follow: 1 });
    seeking = doubting = false;
    const close = Math.max(closeSpan, camera.spanToFit(leastAround));
    const span = directing.value ? close : Math.min(camera.destination().span, close);
    const extent = extentOf(selection.value);
    camera.flyTo(extent ? camera.shotOf(extent) : { x: subject.x, y: subject.y, span });
  }
  if (opening && surveyed.value) {
    opening = false;
    camera.flyTo({ ...openingScene(), span: Math.min(camera.width, camera.height) * 1.6 }, 2200);
  }
  camera.advance(nowMs, following.value ? subject : escorting.value ? ownPlace() : undefined);
}
