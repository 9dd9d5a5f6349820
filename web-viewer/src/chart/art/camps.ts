// What soldiers and settlers put up on an island, in the units of its houses, with the foot at the origin.
import type { Plate } from "./plate";
import { disc, line, ring, shape } from "./strokes";

type Sheet = Pick<Plate, "pen" | "colours">;

/** A bell tent, whose cap is of its owner's colour. */
export function drawTent({ pen, colours }: Sheet, tint: string, x = 0, y = 0): void {
  shape(pen, colours.sails.merchant, x - 4.4, y, x, y - 7.6, x + 4.4, y);
  shape(pen, tint, x - 1.7, y - 4.7, x, y - 7.6, x + 1.7, y - 4.7);
  shape(pen, colours.timber, x - 1, y, x, y - 2.8, x + 1, y);
}

/** A siege gun behind gabions. It points east, or west if `facing` is -1. */
export function drawSiegeGun({ pen, colours }: Sheet, facing: number, x: number, y: number): void {
  const at = (...points: number[]) => points.map((part, index) => (index % 2 ? y + part : x + part * facing));
  shape(pen, colours.pitch, ...at(-3.2, -1.8, -3.4, -3.6, 4, -5, 4.2, -3.9));
  disc(pen, colours.deck, x - facing, y - 1.6, 1.7);
  ring(pen, x - facing, y - 1.6, 1.7);
  for (const from of [2, 4.2]) shape(pen, colours.deck, ...at(from, 0, from, -3, from + 2, -3, from + 2, 0));
}

/** The chartmaker's sign for a battle, about its centre. */
export function drawCrossedSwords({ pen, colours }: Sheet): void {
  for (const side of [-1, 1]) {
    const at = (...points: number[]) => points.map((part, index) => (index % 2 ? part : part * side));
    shape(pen, colours.sails.merchant, ...at(-4.6, 3.2, 5, -6.4, 7, -7, 6.4, -5, -3.2, 4.6));
    shape(pen, colours.gold, ...at(-6.2, 2.2, -5.4, 1.4, -1.4, 5.4, -2.2, 6.2));
    shape(pen, colours.timber, ...at(-4.8, 3.8, -3.8, 4.8, -6.2, 7.2, -7.2, 6.2));
  }
}

/** A house in frame. */
export function drawFrame({ pen, colours }: Sheet, x: number, y: number): void {
  shape(pen, colours.deck, x - 4, y, x - 4, y - 1.8, x + 4, y - 1.8, x + 4, y);
  line(pen, x - 4, y, x - 4, y - 5, x, y - 9, x + 4, y - 5, x + 4, y);
  line(pen, x - 4, y - 5, x + 4, y - 5);
  line(pen, x, y - 1.8, x, y - 9);
  line(pen, x - 4, y - 1.8, x, y - 5, x + 4, y - 1.8);
}
