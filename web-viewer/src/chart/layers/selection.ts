import { about } from "../../state/bulletins";
import { observer } from "../../state/lenses";
import { selection, type Subject, wreckSite } from "../../state/selection";
import { traceCoast } from "../art/coast";
import { shallowsWidth } from "../art/islands";
import { inscribe } from "../art/lettering";
import { shipLength } from "../art/ship";
import { disc, ink, line, ring } from "../art/strokes";
import { fullTurn } from "../geometry";
import { detail, type Scene } from "../scene";
import { hovered } from "../tools";

/** How far around an observer ships are drawn. */
export const sightRange = 700;

export function drawRoute({ pen, colours, scale, mirror, sea }: Scene): void {
  const start = sea.locate(selection.value);
  const waypoints = mirror.rows("route", about(selection.value)).sort((a, b) => a.id - b.id);
  if (!start || !waypoints.length) return;
  ink(pen, colours.red, 1.4, 0.85);
  pen.setLineDash([7, 5]);
  // Drawn from the far end, so that the dashes hold still as she sails.
  line(pen, ...[start, ...waypoints].reverse().flatMap(({ x, y }) => [x * scale, y * scale]));
  pen.setLineDash([]);
  for (const { x, y } of waypoints.filter(({ port }) => port !== null)) {
    disc(pen, colours.paper, x * scale, y * scale, 4);
    ring(pen, x * scale, y * scale, 4);
  }
}

function encircle({ pen, colours, scale, sea }: Scene, subject: Subject | null, chosen: boolean): void {
  const place = sea.locate(subject);
  if (!subject || !place) return;
  const port = subject.kind === "port" ? sea.ports.get(subject.id) : undefined;
  const shore = port?.shore;
  const radius = shore === undefined ? shipLength(scale) * 0.85 + 5 : shore * scale + 13;
  const [x, y] = [place.x * scale, place.y * scale - (shore === undefined ? shipLength(scale) * 0.3 : 0)];
  ink(pen, chosen ? colours.red : colours.ink, chosen ? 1.4 : 1, chosen ? 0.9 : 0.45);
  if (port?.coast && scale >= detail.towns) {
    pen.beginPath();
    traceCoast(pen, port, scale, shallowsWidth(scale) * 0.27);
    return pen.stroke();
  }
  ring(pen, x, y, radius);
  for (let point = 0; chosen && point < 4; point++) {
    const [outX, outY] = [Math.cos((point / 4) * fullTurn), Math.sin((point / 4) * fullTurn)];
    line(pen, x + outX * radius, y + outY * radius, x + outX * (radius + 6), y + outY * (radius + 6));
  }
}

/** A chart's sign for a wreck, a keel and three ribs, which outlasts her flotsam. */
function markWreckSite(scene: Scene): void {
  const { pen, colours, scale } = scene;
  const site = wreckSite.value;
  if (!site) return;
  const [x, y] = [site.x * scale, site.y * scale];
  ink(pen, colours.red, 1.4, 0.9);
  line(pen, x - 11, y, x + 11, y);
  for (const [along, reach] of [
    [-6, 4],
    [0, 7],
    [6, 4],
  ] as const)
    line(pen, x + along, y - reach, x + along, y + reach);
  pen.setLineDash([2, 4]);
  ring(pen, x, y, 18);
  pen.setLineDash([]);
  inscribe(scene, { text: "Lost here", size: 14, colour: "ink" }, x, y + 22);
}

export function drawSelection(scene: Scene): void {
  const { pen, colours, scale, sea } = scene;
  encircle(scene, hovered.value, false);
  encircle(scene, selection.value, true);
  markWreckSite(scene);
  const eyes = sea.locate(observer.value);
  if (!eyes) return;
  ink(pen, colours.blue, 1, 0.7);
  pen.setLineDash([4, 4]);
  ring(pen, eyes.x * scale, eyes.y * scale, sightRange * scale);
}
