// Islands as an engraver cuts them: water-lines stepping out from a firm coast.
import { canvasAngle, clamp, fullTurn, scatter } from "../model/geometry";
import { detail } from "../model/scene";
import type { Port } from "../model/sea";
import { coastOf, reachAt, traceCoast } from "./coast";
import type { Look, Plate } from "./plate";
import { drawRuinSign, drawTownSign } from "./signs";
import { circle, disc, ink, wash } from "./strokes";
import { drawTown, housesOf, workshopsOf } from "./town";
import { isRuin, levelsOf } from "./works";

/** Changes when the island must be engraved again. */
export function signatureOf({ port, known, haven }: Look, scale: number): string {
  const town =
    scale >= detail.towns
      ? `${housesOf(port)}${workshopsOf(port).join()}${levelsOf(port).join()}`
      : `${Math.round(port.capacity)}`;
  return `${port.id}${known}${haven}${port.coast ? "+" : ""}${port.wild ? "~" : ""}${town}`;
}

/** How far the water-lines reach from the coast, in pixels. */
export function shallowsWidth(scale: number): number {
  return clamp(62 * scale ** 0.62, 2, 150);
}

function drawWaterLines({ pen, colours, scale }: Plate, ports: Port[]): void {
  const steps = scale < 0.12 ? [1, 0.6, 0.27] : [1, 0.7, 0.46, 0.27, 0.12];
  const washes = scale < 0.12 ? [1, 3, 4] : [0, 1, 2, 3, 4];
  steps.forEach((share, step) => {
    // Filling over the stroke leaves its outer half, so neighbouring islands share one line.
    pen.beginPath();
    for (const port of ports) traceCoast(pen, port, scale, shallowsWidth(scale) * share);
    ink(pen, colours.waterline, 1.1, 0.2 + (0.42 * step) / (steps.length - 1));
    pen.stroke();
    pen.globalAlpha = 1;
    pen.fillStyle = colours.shallows[washes[step]!]!;
    pen.fill();
  });
}

/** Short strokes off the shores that face away from a light in the north-west. */
function hatchShore({ pen, colours, scale }: Plate, port: Port): void {
  const coast = coastOf(port);
  const count = Math.round(port.shore * scale * 1.9);
  pen.beginPath();
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * fullTurn;
    const shade = Math.cos(angle - 0.7) * 0.5 + 0.5;
    const reach = reachAt(coast, angle) * scale;
    const [x, y] = [port.x * scale + Math.cos(angle) * reach, port.y * scale + Math.sin(angle) * reach];
    const length = shade * (1.5 + scatter(port.id, index) * 3.5) * scale ** 0.6;
    pen.moveTo(x, y);
    pen.lineTo(x + length, y + length * 0.25);
  }
  ink(pen, colours.ink, 0.6, 0.6);
  pen.stroke();
}

function drawLand(plate: Plate, { port, haven }: Look): void {
  const { pen, colours, scale, season } = plate;
  const land = haven && scale < detail.towns ? colours.haven : colours.land[season];
  if (scale >= detail.moorings) hatchShore(plate, port);
  pen.beginPath();
  traceCoast(pen, port, scale);
  ink(pen, colours.ink, clamp(0.65 + scale * 0.55, 0.7, 1.7));
  wash(pen, scale < detail.moorings ? land : colours.beach);
  if (scale < detail.moorings) return;
  pen.beginPath();
  traceCoast(pen, port, scale, -Math.max(4.5 * scale, 2));
  pen.fillStyle = land;
  pen.fill();
}

function drawSign(plate: Plate, { port, haven }: Look): void {
  const { colours, scale } = plate;
  const angle = canvasAngle(port.harbour ?? 0);
  const reach = reachAt(coastOf(port), angle) * 0.45;
  const [x, y] = [(port.x + Math.cos(angle) * reach) * scale, (port.y + Math.sin(angle) * reach) * scale];
  if (isRuin(port)) return drawRuinSign(plate, x, y);
  const radius = Math.sqrt(port.capacity) * (0.08 + scale * 0.45);
  drawTownSign(plate, x, y, radius, haven ? colours.shipInk : colours.roof);
}

function drawSpecks({ pen, colours, scale }: Plate, looks: Look[]): void {
  for (const { port, known, haven } of looks) {
    const radius = Math.max(port.shore * scale * 0.9, 0.8);
    pen.globalAlpha = known ? 1 : 0.25;
    disc(pen, haven ? colours.red : colours.softInk, port.x * scale, port.y * scale, radius);
  }
  pen.globalAlpha = 1;
}

export function drawShallows(plate: Plate, looks: Look[]): void {
  const { pen, colours, scale } = plate;
  const ports = looks.filter(({ known }) => known).map(({ port }) => port);
  if (scale >= detail.coasts) return drawWaterLines(plate, ports);
  pen.fillStyle = colours.shallows[3]!;
  for (const port of ports) {
    pen.beginPath();
    circle(pen, port.x * scale, port.y * scale, port.shore * scale + shallowsWidth(scale) * 0.6);
    pen.fill();
  }
}

export function drawIslands(plate: Plate, looks: Look[]): void {
  const { pen, colours, scale } = plate;
  if (scale < detail.coasts) return drawSpecks(plate, looks);
  for (const look of looks.filter(({ known }) => known)) {
    drawLand(plate, look);
    if (scale >= detail.towns && look.port.coast) drawTown(plate, look);
    else if (scale > 0.11 && !look.port.wild) drawSign(plate, look);
  }
  // A coast that is only rumoured is pricked in, not inked.
  pen.beginPath();
  for (const look of looks) if (!look.known) traceCoast(pen, look.port, scale);
  ink(pen, colours.softInk, 0.9, 0.75);
  pen.setLineDash([1.5, 2.5]);
  pen.stroke();
  pen.setLineDash([]);
}
