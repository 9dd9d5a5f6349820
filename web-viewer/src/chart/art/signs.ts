// What an island is, where there is no room for its houses, about a point in pixels. Each sign has a shape of its own.
import type { Leaf } from "../model/scene";
import { disc, ink, line, ring, shape } from "./strokes";

export type Sheet = Pick<Leaf, "pen" | "colours">;

export function drawTownSign(
  { pen, colours }: Sheet,
  x: number,
  y: number,
  radius: number,
  fill = colours.roof,
): void {
  ink(pen, colours.ink, 0.7);
  disc(pen, fill, x, y, radius);
  ring(pen, x, y, radius);
}

/** Three dots are the chartmaker's sign for a ruin. */
export function drawRuinSign({ pen, colours }: Sheet, x: number, y: number): void {
  for (const [east, south] of [
    [0, -2],
    [-2.2, 1.6],
    [2.2, 1.6],
  ] as const)
    disc(pen, colours.ink, x + east, y + south, 1);
}

export function drawHavenSign({ pen, colours }: Sheet, x: number, y: number): void {
  ink(pen, colours.ink, 0.9);
  line(pen, x, y, x, y - 10);
  shape(pen, colours.shipInk, x, y - 10, x + 8, y - 10, x + 6, y - 7.5, x + 8, y - 5, x, y - 5);
  disc(pen, colours.red, x, y, 2);
}
