// What stands where on an island. Houses spread inland from the quay as the people grow in number.
import { clamp, distance, type Point, scatter } from "../model/geometry";
import type { Port } from "../model/sea";
import { Cache } from "./cache";
import { coastOf, reachAt } from "./coast";
import type { Look, Plate, Works } from "./plate";
import {
  drawChurch,
  drawField,
  drawFort,
  drawHill,
  drawHouse,
  drawPasture,
  drawTree,
  drawWorkshop,
} from "./sketches";
import { ink, placed } from "./strokes";
import { drawBattery, drawDockyard, drawGranary, drawRubble, drawWaterfront, isRuin, shoreOf } from "./works";

const plotWidth = 11;
const plotDepth = 8;
const seatPlot = 3;
const granaryPlot = 5;
const ruinedHouses = 7;
/** The plots of open country in which each level of land puts fields. */
const plotsPerLevel = 4;
const workshopPlots = [0, 7, 12, 17];

export function housesOf({ population = 0 }: Port): number {
  return clamp(Math.round(1 + population / 9), 2, 80);
}

export function workshopsOf(port: Port): Works[] {
  return [port.ships_works, port.clothing_works, port.weapons_works, port.luxuries_works].map(
    (works) => works ?? "none",
  );
}

/** How far a point, given from the island's centre, lies from the water. */
function inland(port: Port, { x, y }: Point): number {
  return reachAt(coastOf(port), Math.atan2(y, x)) - Math.hypot(x, y);
}

function layOut(port: Port): Point[] {
  const plots: Point[] = [];
  const reach = Math.ceil(port.shore / plotDepth);
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const x = (column + (row & 1) / 2 + (scatter(port.id, row, column) - 0.5) * 0.45) * plotWidth;
      const y = (row + (scatter(port.id, column, row + 99) - 0.5) * 0.45) * plotDepth;
      if ([-4, 4].every((side) => inland(port, { x: x + side, y: y - 1 }) > 3.5)) plots.push({ x, y });
    }
  }
  const quay = shoreOf(port);
  return plots.sort((a, b) => distance(a, quay) - distance(b, quay));
}

const layouts = new Cache<unknown, Point[]>(300);

/** From the island's centre, nearest the quay first. */
function plotsOf(port: Port): Point[] {
  return layouts.get(port.coast ?? port, () => layOut(port));
}

function plotAt(port: Port, index: number): Point {
  const plots = plotsOf(port);
  const plot = plots[index % plots.length] ?? { x: 0, y: 0 };
  return { x: port.x + plot.x, y: port.y + plot.y };
}

/** Where the ruler sits, and flags are flown. */
export function seatOf(port: Port): Point {
  return port.coast ? plotAt(port, seatPlot) : port;
}

const housesOn = (port: Port) => Math.min(housesOf(port), Math.ceil(plotsOf(port).length * 0.6));

/** The plots on which the next houses will stand. */
export function outskirtsOf(port: Port, count: number): Point[] {
  return Array.from({ length: count }, (_, next) => plotAt(port, housesOn(port) + next));
}

export function workingChimneys(port: Port): Point[] {
  return workshopsOf(port).flatMap((works, trade) => {
    const { x, y } = plotAt(port, workshopPlots[trade]!);
    return works === "running" ? [{ x: x + 3.6, y: y - 14 }] : [];
  });
}

function drawCountry(plate: Plate, port: Port, plot: Point, index: number, fromTown: number): void {
  const luck = scatter(port.id, index, 5);
  const mining = port.primary === "iron" || port.primary === "precious_metal";
  const room = Math.min(inland(port, plot), inland(port, { x: plot.x, y: plot.y - 9 }) + 5);
  if (fromTown > 14 && room > 17 && luck < (mining ? 0.3 : 0.16) * Math.min(room / 34, 1)) {
    return drawHill(plate, clamp(room / 24, 0.7, mining ? 1.5 : 1.1), scatter(port.id, index, 6));
  }
  if (fromTown < (port.land ?? 0) * plotsPerLevel) {
    const cropped = port.primary === "grain" || port.primary === "fiber";
    // A small island soon has no more ground to clear, and then farms what it has more closely.
    const zeal = luck + ((port.land ?? 0) - 6) * 0.04;
    if (zeal > 0.62 && port.primary === "meat") return drawPasture(plate);
    if (zeal > (cropped ? 0.55 : 0.78)) return drawField(plate, luck);
  }
  if (
    scatter(port.id, Math.floor(plot.x / 22), Math.floor(plot.y / 18)) * luck >
    (port.primary === "wood" ? 0.12 : 0.4)
  ) {
    drawTree(plate, port.primary === "wood" && index % 3 > 0);
  }
}

export function drawTown(plate: Plate, { port, haven }: Look): void {
  const { pen, colours, scale } = plate;
  const plots = plotsOf(port);
  const houses = housesOn(port);
  const workshops = workshopsOf(port);
  const backToFront = [...plots.entries()].sort(([, a], [, b]) => a.y - b.y);
  ink(pen, colours.ink, 1);
  placed(pen, port.x * scale, port.y * scale, scale, clamp(0.3 + scale * 0.22, 0.45, 1.1), () => {
    if (!port.wild) drawWaterfront(plate, port);
    for (const [index, plot] of backToFront) {
      const trade = workshopPlots.findIndex(
        (at, each) => at % plots.length === index && workshops[each] !== "none",
      );
      pen.translate(plot.x, plot.y);
      if (port.wild) drawCountry(plate, port, plot, index, Infinity);
      else if (isRuin(port) && index < ruinedHouses) drawRubble(plate, scatter(port.id, index, 4));
      else if (trade >= 0) drawWorkshop(plate, workshops[trade]!, trade);
      else if (index === seatPlot && haven) drawFort(plate, colours.haven);
      else if (index === seatPlot && houses > 6) drawChurch(plate);
      else if (index === granaryPlot % plots.length && port.granary) drawGranary(plate, port.granary);
      else if (index < houses) drawHouse(plate, scatter(port.id, index, 4), haven);
      else drawCountry(plate, port, plot, index, index - houses);
      pen.translate(-plot.x, -plot.y);
    }
    drawDockyard(plate, port);
    drawBattery(plate, port);
  });
}
