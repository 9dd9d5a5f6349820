// What a click or a tap on the chart is meant for.
import type { Subject } from "../state/subjects";
import { best, type Point } from "./model/geometry";
import type { Scene } from "./model/scene";
import { charted } from "./model/subjects";

export interface Click {
  /** In world units. */
  point: Point;
  /** What is there, or nearly there. */
  target: Subject | null;
}

/** Returns true if it took the click. */
export type Tool = (click: Click) => boolean;

/** The subject nearest a world point, if any is within `slack` pixels of it. */
export function pick(scene: Scene, point: Point, slack: number): Subject | null {
  const near = [...charted]
    .flatMap(([kind, { hits }]) => hits(scene, point).map((hit) => ({ kind, ...hit })))
    .filter(({ miss }) => miss < slack);
  const inFront = near.filter(({ backdrop }) => !backdrop);
  const nearest = best(inFront.length ? inFront : near, ({ miss }) => -miss);
  return nearest ? { kind: nearest.kind, id: nearest.id } : null;
}
