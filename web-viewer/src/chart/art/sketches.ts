// Buildings and country in elevation, in world units, each standing on the origin and lit from the left.
import { lerp } from "../model/geometry";
import type { Plate, Works } from "./plate";
import { circle, line, shape, trace, wash } from "./strokes";

/** Below this scale, windows and hatching would only blot. */
const fineScale = 1.5;

function windows({ pen, colours, scale }: Plate, y: number, ...across: number[]): void {
  if (scale < fineScale) return;
  pen.fillStyle = colours.name === "dark" ? colours.gold : colours.ink;
  for (const x of across) pen.fillRect(x - 0.4, y, 0.8, 1.2);
}

export function drawHouse(plate: Plate, luck: number, haven: boolean): void {
  const { pen, colours } = plate;
  const roof = haven ? colours.timber : colours.roof;
  const eaves = -lerp(3.4, 5.6, (luck * 7) % 1);
  if (luck < 0.4) {
    shape(pen, colours.wall, -2.8, 0, -2.8, eaves, 2.8, eaves, 2.8, 0);
    shape(pen, roof, -3.5, eaves, 0, eaves - 3.8, 3.5, eaves);
    return windows(plate, eaves + 1.1, -1.2, 1.2);
  }
  shape(pen, colours.wall, -4.4, 0, -4.4, eaves, -2.4, eaves - 3, -0.4, eaves, 4.4, eaves, 4.4, 0);
  shape(pen, roof, -2.4, eaves - 3, 3, eaves - 3, 4.9, eaves, -0.4, eaves);
  line(pen, -0.4, 0, -0.4, eaves);
  windows(plate, eaves + 1.1, -2.4, 1.1, 3);
}

export function drawChurch(plate: Plate): void {
  const { pen, colours } = plate;
  shape(pen, colours.wall, -1, 0, -1, -5, 5.5, -5, 5.5, 0);
  shape(pen, colours.roof, -1, -8, 4, -8, 6, -5, -1, -5);
  shape(pen, colours.wall, -4.6, 0, -4.6, -11, -1, -11, -1, 0);
  shape(pen, colours.green, -5, -11, -2.8, -18, -0.6, -11);
  windows(plate, -9.4, -2.8);
  windows(plate, -3.4, 0.8, 2.3, 3.8);
}

export function drawFort(plate: Plate, stone: string): void {
  const battlements = [-6, -3.6, -1.2, 1.2, 3.6].flatMap((x, at) =>
    at % 2 ? [x, -7, x + 2.4, -7] : [x, -9, x + 2.4, -9],
  );
  shape(plate.pen, stone, -7, 0, ...battlements, 7, 0);
  windows(plate, -5, -3, 0, 3);
}

/** Running, it has a tall stack; idle, a stump and a bare roof; derelict, broken walls and no roof at all. */
export function drawWorkshop(plate: Plate, works: Works, trade: number): void {
  const { pen, colours } = plate;
  if (works === "derelict") {
    shape(
      pen,
      colours.softInk,
      -5.5,
      0,
      -5.5,
      -6,
      -3.8,
      -7.5,
      -3,
      -4,
      -1,
      -2.2,
      1,
      -3.6,
      2.4,
      -2,
      4,
      -5.5,
      5.5,
      -4.5,
      5.5,
      0,
    );
    return line(pen, -3.8, -7.5, 1.5, -5.5);
  }
  const running = works === "running";
  const stack = running ? -14 : -9;
  const roof = running ? colours.blue : colours.wall;
  shape(pen, running ? colours.roof : colours.wall, 2.4, -4, 2.8, stack, 4.4, stack, 4.8, -4);
  shape(pen, colours.wall, -5.5, 0, -5.5, -5, 5.5, -5, 5.5, 0);
  if (trade === 0) line(pen, -4.5, -5, -4.5, -13, -9, -10.5, -9, -7.5); // a shipyard's crane
  if (trade === 1)
    shape(pen, roof, -5.5, -5, -5.5, -8.4, -1.8, -5, -1.8, -8.4, 2.4, -5); // a weaving shed's north lights
  else if (trade === 3) shape(pen, roof, -5.5, -5, -4.6, -8, -1.6, -10, 1.4, -8, 2.3, -5);
  else shape(pen, roof, -6, -5, -4, -8.2, 1, -8.2, 3, -5);
  if (running) windows(plate, -3.6, -3.6, -1.2, 1.2, 3.6);
  else line(pen, -2, 0, 2, -4, 0, -2, -2, -4, 2, 0);
}

export function drawHill({ pen, colours, season, scale }: Plate, size: number, luck: number): void {
  const [width, height, peak] = [11 * size, lerp(9, 13, luck) * size, (luck - 0.5) * 4 * size];
  pen.beginPath();
  pen.moveTo(-width, 1);
  pen.bezierCurveTo(-width * 0.5, -height * 0.2, peak - width * 0.25, -height, peak, -height);
  pen.bezierCurveTo(peak + width * 0.25, -height, width * 0.5, -height * 0.2, width, 1);
  wash(pen, season === "winter" ? colours.wall : colours.beach);
  const strokes = Math.round(size * (scale < fineScale ? 4 : 8));
  pen.beginPath();
  for (let stroke = 0; stroke < strokes; stroke++) {
    const share = (stroke + 0.4) / strokes;
    const [x, y] = [lerp(peak + 0.4, width * 0.8, share), -height * (1 - share) ** 1.15];
    trace(pen, [x, y, x - 1.8 * size, y + (1 - share * 0.75) * height * 0.5]);
  }
  pen.stroke();
}

export function drawTree({ pen, colours, season }: Plate, conifer: boolean): void {
  line(pen, 0, -2, 0, 0, 2.2, 0.2);
  if (conifer)
    return shape(
      pen,
      colours.foliage.summer,
      -2.8,
      -1.6,
      -1,
      -4.6,
      -2,
      -4.6,
      0,
      -9,
      2,
      -4.6,
      1,
      -4.6,
      2.8,
      -1.6,
    );
  pen.beginPath();
  pen.arc(-1.5, -3.7, 1.8, 1.2, 4.6);
  pen.arc(0, -5.4, 2, 3.3, 6.2);
  pen.arc(1.5, -3.7, 1.8, 4.9, 8.2);
  pen.closePath();
  wash(pen, colours.foliage[season]);
}

export function drawField({ pen, colours, season }: Plate, luck: number): void {
  pen.globalAlpha = 0.55;
  shape(
    pen,
    season === "winter" ? colours.wall : luck > 0.8 ? colours.gold : colours.foliage.spring,
    -5.5,
    1,
    -3.5,
    -4.5,
    5.5,
    -4.5,
    3.5,
    1,
  );
  for (const x of [-3.7, -1.9, -0.1, 1.7]) line(pen, x, 1, x + 2, -4.5);
  pen.globalAlpha = 1;
}

export function drawPasture({ pen, colours }: Plate): void {
  line(pen, -1, 0, -1, -1.5, 1, -1.5, 1, 0);
  pen.beginPath();
  pen.ellipse(0, -2, 2, 1.2, 0, 0, Math.PI * 2);
  wash(pen, colours.smoke);
  pen.beginPath();
  circle(pen, -2.2, -2.7, 0.6);
  wash(pen, colours.shipInk);
}
