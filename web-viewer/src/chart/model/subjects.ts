// What the chart asks of each kind of subject. The shell hands it the answers.
import { signal } from "@preact/signals";
import type { LinkKind } from "@spindrift/client";
import { about } from "../../state/bulletins";
import { mirror } from "../../state/session";
import type { Subject } from "../../state/subjects";
import type { Box, Point } from "./geometry";
import type { Inscription, Scene } from "./scene";
import { Sea, sea } from "./sea";

/** One that a pointer may be meant for. */
export interface Hit {
  id: number;
  /** In pixels from its edge, and negative within it. */
  miss: number;
  /** It covers others, so it is taken only where none of them is near. */
  backdrop?: boolean;
}

export interface Caption {
  /** In pixels, as is how far from it the words must stand. */
  centre: Point;
  radius: number;
  words: Inscription;
  /** How many of the four sides to try. */
  sides?: number;
  /** Whom the words name. A click on them leads to her. */
  person?: number | null;
}

export interface Charted {
  /** One that is in view, as it is drawn. */
  find: (sea: Sea, id: number) => (Point & { name: string }) | undefined;
  /** What the camera should take in, for one that is spread over the sea. */
  extent?: (sea: Sea, id: number) => Box | undefined;
  hits: (scene: Scene, point: Point) => Hit[];
  /** Strokes around one that is chosen or pointed at, in the ink that the pen holds. */
  outline: (scene: Scene, id: number, chosen: boolean) => void;
  /** Marks the place, in pixels, where the selection came to its end. */
  markEnd?: (scene: Scene, at: Point) => void;
  /** To be lettered where the ports' names leave room, the most wanted first. */
  captions?: (scene: Scene) => Caption[];
}

export const charted = new Map<LinkKind, Charted>();

export const hovered = signal<Subject | null>(null);

export const inView = (subject: Subject) => charted.get(subject.kind)?.find(sea.peek(), subject.id);

export const extentOf = (subject: Subject | null) =>
  subject ? charted.get(subject.kind)?.extent?.(sea.peek(), subject.id) : undefined;

/** Where to draw or find a subject. Undefined if it is gone, or the server has yet to say. */
export function locate(subject: Subject | null): Point | undefined {
  if (!subject) return undefined;
  return inView(subject) ?? mirror.peek()?.rows("whereabouts", about(subject))[0];
}
