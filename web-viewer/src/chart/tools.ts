// What a click or a tap on the chart does.
import { signal } from "@preact/signals";
import { travelToClick } from "../helm/course";
import { editLanes } from "../lanes/plan";
import { consultPilotBook } from "../lanes/reading";
import { select, selection, type Subject } from "../state/selection";
import type { Point } from "./geometry";

export interface Click {
  /** In world units. */
  point: Point;
  /** The port or ship there, or nearly there. */
  target: Subject | null;
}

/** Returns true if it took the click. */
export type Tool = (click: Click) => boolean;

function inspect({ target }: Click): boolean {
  if (target || selection.value) select(target);
  return true;
}

/** Each is offered a click in turn. To add a tool, put it before `inspect`, which takes them all. */
export const tools: Tool[] = [travelToClick, editLanes, consultPilotBook, inspect];

export const hovered = signal<Subject | null>(null);
