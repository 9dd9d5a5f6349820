// Realms as a colourist lays them on a printed sheet: a pale wash, a stronger band within the border, and
// the border itself pricked in ink.
import { tintOf } from "../../state/heraldry";
import type { Dominion, Tract } from "../model/dominions";
import { type Box, clamp, inside, overlap } from "../model/geometry";
import { detail } from "../model/scene";
import type { Plate } from "./plate";
import { ink } from "./strokes";

export interface Holding {
  colour: number;
  tract: Tract;
}

export const holdingsIn = (all: Dominion[], box: Box): Holding[] =>
  all.flatMap(({ realm: { colour }, tracts }) =>
    tracts.filter((tract) => overlap(tract.box, box)).map((tract) => ({ colour, tract })),
  );

/** `area` is what is being drawn, in world units. */
export function drawBorders(
  { pen, colours, scale }: Omit<Plate, "season">,
  holdings: Holding[],
  area: Box,
  /** Of the colours, against the usual. */
  strength = 1,
): void {
  const band = clamp(26 * scale ** 0.42, 2.5, 20);
  // Up close the whole view is one realm's, and a full wash would only muddy it.
  const wash = clamp(0.07 - Math.log2(scale) * 0.028, 0.05, 0.3) * (colours.name === "dark" ? 0.8 : 1);
  for (const { colour, tract } of holdings) {
    const { path, marks, step } = tract.watersAt(scale);
    pen.save();
    pen.scale(scale, scale);
    pen.fillStyle = tintOf(colour);
    pen.globalAlpha = wash * strength;
    pen.fill(path);
    if (marks.some((mark) => inside(area, mark, 2 * step + band / scale))) {
      pen.save();
      pen.clip(path);
      for (const share of [1, 0.45]) {
        ink(pen, tintOf(colour), (2 * band * share) / scale, 0.2 * strength);
        pen.stroke(path);
      }
      pen.restore();
      const pricked = scale >= detail.coasts / 2;
      ink(pen, colours.ink, (pricked ? 1.1 : 0.5) / scale, pricked ? 0.7 : 0.5);
      pen.lineCap = "round";
      if (pricked) pen.setLineDash([5, 3, 0.1, 3].map((length) => length / scale));
      pen.stroke(path);
    }
    pen.restore();
  }
}
