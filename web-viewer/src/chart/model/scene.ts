import type { Mirror } from "@spindrift/client";
import type { Ship } from "./fleet";
import type { Box, Point } from "./geometry";
import type { Palette } from "./palette";
import type { Port, Sea } from "./sea";

export type Pen = CanvasRenderingContext2D;

/** What a layer is given to draw one frame. The pen is shifted so that a world point goes at point × scale. */
export interface Scene {
  pen: Pen;
  colours: Palette;
  scale: number;
  /** Device pixels to a CSS pixel. */
  density: number;
  view: Box;
  sea: Sea;
  mirror: Mirror;
  /** Those in view. */
  ports: Port[];
  ships: Ship[];
  /** For flags, smoke and the like. It stands still while the world is paused, and under reduced motion. */
  seconds: number;
  /** Under reduced motion. */
  still: boolean;
  /** False for what the observer, if there is one, could not see. */
  inSight: (point: Point) => boolean;
}

/** As much of a scene as lettering needs, which an inset has too. */
export type Leaf = Pick<Scene, "pen" | "colours" | "scale" | "density" | "view">;

export interface Inscription {
  text: string;
  size: number;
  colour: keyof Pick<Palette, "ink" | "softInk" | "red" | "blue">;
  italic?: boolean;
  /** In the text face, whose figures are easier to read. */
  plain?: boolean;
  /** With its letters set wide, as the name of a country is. */
  spaced?: boolean;
}

export type Layer = (scene: Scene) => void;

/** The scales, in pixels to a world unit, from which finer things are drawn. */
export const detail = { coasts: 0.035, moorings: 0.22, towns: 0.5, shipNames: 1.1 };

export function newCanvas(width: number, height: number, density: number): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const pen = canvas.getContext("2d")!;
  pen.scale(density, density);
  pen.lineJoin = "round";
  return pen;
}
