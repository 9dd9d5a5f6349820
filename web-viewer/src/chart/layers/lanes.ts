// Banks, buoyed lanes and the names of the waters, all under the ships.
import type { Tables } from "@spindrift/client";
import { inscribe } from "../art/lettering";
import { circle, ink, trace } from "../art/strokes";
import { inside, type Point, scatter } from "../model/geometry";
import { detail, type Scene } from "../model/scene";
import { realmNamedAt } from "./labels";

type Run = Tables["lanes"];

export const cellSize = 100;
const halfWidth = 26;
const buoySpacing = 200;
const grainsInCell = 7;
const namesBetween = { least: 0.06, most: 0.9 };

function strokeRuns({ pen, scale }: Scene, runs: Run[]): void {
  pen.beginPath();
  for (const run of runs)
    trace(pen, [run.from_x * scale, run.from_y * scale, run.to_x * scale, run.to_y * scale]);
  pen.stroke();
}

/** Places on one hand of each run: 1 for starboard, -1 for port. */
function buoysOf(runs: Run[], hand: number): Point[] {
  return runs.flatMap(({ from_x, from_y, to_x, to_y }) => {
    const length = Math.hypot(to_x - from_x, to_y - from_y);
    const [east, south] = [(to_x - from_x) / length, (to_y - from_y) / length];
    const pairs = Math.round(length / buoySpacing);
    return Array.from({ length: pairs }, (_, pair) => {
      const along = ((pair + 0.5) / pairs) * length;
      return {
        x: from_x + east * along - south * halfWidth * hand,
        y: from_y + south * along + east * halfWidth * hand,
      };
    });
  });
}

function junctionsOf(runs: Run[]): Point[] {
  return runs.flatMap((run) => [
    ...(run.from_junction ? [{ x: run.from_x, y: run.from_y }] : []),
    ...(run.to_junction ? [{ x: run.to_x, y: run.to_y }] : []),
  ]);
}

/** Cans, cones and diamonds, so that they are told apart without their colours. */
function drawBuoys({ pen, colours, scale, view }: Scene, runs: Run[]): void {
  const size = Math.min(1.4 + scale * 2.4, 6);
  const kinds: [string, Point[], number[]][] = [
    [colours.red, buoysOf(runs, -1), [-0.7, -0.8, 0.7, -0.8, 0.7, 0.8, -0.7, 0.8]],
    [colours.green, buoysOf(runs, 1), [0, -1.1, 0.9, 0.8, -0.9, 0.8]],
    [colours.gold, junctionsOf(runs), [0, -1.5, 1.1, 0, 0, 1.5, -1.1, 0]],
  ];
  pen.globalAlpha = 0.85;
  for (const [colour, places, outline] of kinds) {
    pen.beginPath();
    for (const { x, y } of places.filter((place) => inside(view, place, halfWidth))) {
      trace(
        pen,
        outline.map((offset, index) => (index % 2 ? y : x) * scale + offset * size),
      );
    }
    pen.fillStyle = colour;
    pen.fill();
  }
}

function drawBanks({ pen, colours, scale, view, mirror }: Scene): void {
  pen.beginPath();
  mirror.each("shoals", (shoal) => {
    if (!inside(view, shoal, cellSize)) return;
    for (let grain = 0; grain < grainsInCell; grain++) {
      const stray = (axis: number) => (scatter(shoal.id, grain, axis) - 0.5) * cellSize;
      circle(pen, (shoal.x + stray(1)) * scale, (shoal.y + stray(2)) * scale, 0.9);
    }
  });
  pen.fillStyle = colours.softInk;
  pen.globalAlpha = 0.5;
  pen.fill();
}

function drawRegionNames(scene: Scene): void {
  const { pen, scale, view, mirror, ports } = scene;
  if (scale < namesBetween.least || scale > namesBetween.most) return;
  const size = scale < detail.moorings ? 14 : 20;
  pen.globalAlpha = 0.6;
  mirror.each("regions", (region) => {
    const crowded = (port: Point) =>
      Math.abs(port.x - region.x) * scale < size * 5 && Math.abs(port.y - region.y) * scale < size * 2.5;
    const overwritten = [-3, 0, 3].some(
      (along) =>
        realmNamedAt({ x: region.x * scale + along * size, y: region.y * scale + size / 2 }) !== undefined,
    );
    if (!inside(view, region) || overwritten || ports.some(crowded)) return;
    inscribe(
      scene,
      { text: region.name, size, colour: "softInk", italic: true },
      region.x * scale,
      region.y * scale,
    );
  });
}

export function drawLanes(scene: Scene): void {
  const { pen, colours, scale, view, mirror } = scene;
  const runs: Run[] = [];
  mirror.each("lanes", (run) => {
    const reach = Math.max(Math.abs(run.to_x - run.from_x), run.to_y - run.from_y) + cellSize;
    if (inside(view, { x: run.from_x, y: run.from_y }, reach)) runs.push(run);
  });
  const close = scale >= detail.moorings;
  ink(pen, colours.blue, close ? 1.3 : 1, 0.65);
  pen.setLineDash(close ? [7, 5] : []);
  strokeRuns(scene, runs);
  pen.setLineDash([]);
  if (close) {
    drawBanks(scene);
    drawBuoys(scene, runs);
  }
  drawRegionNames(scene);
}
