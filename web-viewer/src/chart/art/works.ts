// A port's works, in world units. Each is drawn larger, or more often, as its level rises.
import { canvasAngle, clamp, type Point, scatter } from "../model/geometry";
import type { Port } from "../model/sea";
import { coastOf, reachAt } from "./coast";
import type { Plate } from "./plate";
import { drawFort } from "./sketches";
import { line, shape } from "./strokes";

export const isRuin = ({ land }: Port) => land === 0;

export const levelsOf = (port: Port) => [
  port.land,
  port.granary,
  port.fishery,
  port.harbour_works,
  port.fort,
  port.dockyard,
];

/** On the waterline, so many radians round from the quay, and so far out from it. */
export function shoreOf(port: Port, round = 0, out = 0): Point {
  const angle = canvasAngle(port.harbour ?? 0) + round;
  const reach = reachAt(coastOf(port), angle) + out;
  return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
}

function standing({ pen }: Plate, { x, y }: Point, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.lineWidth /= size;
  draw();
  pen.restore();
}

/** A round store on stilts. */
export function drawGranary(plate: Plate, level: number): void {
  const { pen, colours } = plate;
  standing(plate, { x: 0, y: 0 }, clamp(0.75 + level * 0.1, 0.8, 1.5), () => {
    for (const x of [-2.4, 0, 2.4]) line(pen, x, 0, x, -1.8);
    shape(pen, colours.wall, -3.2, -1.8, -3.2, -7, 3.2, -7, 3.2, -1.8);
    shape(pen, colours.gold, -4.2, -7, 0, -11.5, 4.2, -7);
  });
}

export function drawRubble({ pen, colours }: Plate, luck: number): void {
  const gable = -4 - luck * 4;
  shape(
    pen,
    colours.softInk,
    -4,
    0,
    -4,
    gable,
    -2.4,
    gable - 1.2,
    -1.4,
    -2,
    1,
    -1.4,
    2.6,
    -3.4,
    4,
    -2.4,
    4,
    0,
  );
}

/** One jetty, and another for each three levels of harbour. */
function drawJetties({ pen, colours }: Plate, port: Port): void {
  const level = port.harbour_works ?? 0;
  for (let jetty = 0; jetty <= Math.min(Math.ceil(level / 3), 4); jetty++) {
    const round = (Math.ceil(jetty / 2) * (jetty % 2 ? 8 : -8)) / port.shore;
    const quay = shoreOf(port, round);
    const length = clamp(port.shore - Math.hypot(quay.x, quay.y), 6, 14);
    pen.save();
    pen.translate(quay.x, quay.y);
    pen.rotate(canvasAngle(port.harbour ?? 0) + round);
    shape(pen, colours.deck, -4, -1.3, length, -1.3, length, 1.3, -4, 1.3);
    for (let plank = -2; plank < length; plank += 2) line(pen, plank, -1.3, plank, 1.3);
    pen.restore();
  }
}

/** A boat off the beach for each level of fishery. */
function drawBoats(plate: Plate, port: Port): void {
  const { pen, colours } = plate;
  for (let boat = 0; boat < Math.min(port.fishery ?? 0, 10); boat++) {
    const place = shoreOf(port, 0.6 + (boat * 8) / port.shore, 5 + scatter(port.id, boat, 7) * 5);
    standing(plate, place, 1, () => {
      shape(pen, colours.deck, -2.6, -1, 2.6, -1, 1.6, 0.4, -1.6, 0.4);
      shape(pen, colours.wall, -0.6, -1.4, -0.6, -5.4, 2, -1.4);
    });
  }
}

/** A hull in frame on the stocks, under sheer legs, with a rib more for each level. */
export function drawDockyard(plate: Plate, port: Port): void {
  const { pen, colours } = plate;
  const level = port.dockyard;
  if (!level || isRuin(port)) return;
  standing(plate, shoreOf(port, -0.85 - 26 / port.shore, -3), clamp(0.8 + level * 0.1, 0.9, 1.4), () => {
    shape(pen, colours.deck, -8.5, 1.2, -7.5, -0.6, 8.5, -0.6, 7.5, 1.2);
    line(pen, 3.5, -0.6, 7, -13, 8.5, -0.6);
    line(pen, 7, -13, 2, -11, 2, -8.5);
    const ribs = Math.min(3 + level, 8);
    for (let rib = 0; rib < ribs; rib++) {
      const x = -4.6 + (rib * 8.6) / (ribs - 1);
      line(pen, x, -3, x, -7);
    }
    shape(pen, colours.timber, -7, -8, -5.8, -4, 4.8, -4, 5.6, -7.4, 5.2, -1.2, -4.6, -1.2, -6.4, -3.4);
  });
}

export function drawWaterfront(plate: Plate, port: Port): void {
  if (isRuin(port)) return;
  drawJetties(plate, port);
  drawBoats(plate, port);
}

const batteryOf = (port: Port) => shoreOf(port, -0.85, -7);
const fortSize = (level: number) => clamp(0.5 + level * 0.1, 0.6, 1.4);

/** The foot of the staff from which a realm's flag flies: on the fort, or else by the quay. */
export function flagstaffOf(port: Port): Point {
  const { x, y } = port.fort ? batteryOf(port) : shoreOf(port, -16 / port.shore, -1);
  return { x: port.x + x, y: port.y + y - (port.fort ? 9 * fortSize(port.fort) : 0) };
}

export function drawBattery(plate: Plate, port: Port): void {
  if (port.fort)
    standing(plate, batteryOf(port), fortSize(port.fort), () => drawFort(plate, plate.colours.wall));
}
