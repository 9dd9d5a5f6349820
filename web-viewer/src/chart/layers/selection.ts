import { about } from "../../state/bulletins";
import { observer } from "../../state/lenses";
import { endSite, selection } from "../../state/selection";
import type { Sides } from "../../state/strife";
import type { Subject } from "../../state/subjects";
import { disc, ink, line, ring, sights } from "../art/strokes";
import { dominions } from "../model/dominions";
import type { Point } from "../model/geometry";
import type { Scene } from "../model/scene";
import { charted, hovered, locate } from "../model/subjects";

/** How far around an observer ships are drawn. */
export const sightRange = 700;

export function drawRoute({ pen, colours, scale, mirror }: Scene): void {
  const start = locate(selection.value);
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

/** Strokes their borders in the ink that the pen holds. `dash` is in pixels. */
export function outlineRealms({ pen, scale, mirror }: Scene, ids: number[], dash: number[] = []): void {
  pen.save();
  pen.scale(scale, scale);
  pen.beginPath();
  pen.rect(0, 0, mirror.description.width, mirror.description.height);
  pen.clip();
  pen.lineWidth *= 1.4 / scale;
  pen.setLineDash(dash.map((length) => length / scale));
  for (const { realm, tracts } of dominions.value) {
    for (const tract of ids.includes(realm.id) ? tracts : []) pen.stroke(tract.watersAt(scale).path);
  }
  pen.restore();
}

/** Sights on what is in dispute. While that lasts, attackers are in a firm red line and defenders a broken blue. */
export function outlineSides(scene: Scene, sides?: Sides, seat?: Point): void {
  const { pen, colours, scale } = scene;
  if (seat) sights(pen, seat.x * scale, seat.y * scale, 110 * scale + 12, true);
  if (!sides) return;
  outlineRealms(scene, sides.attackers);
  pen.strokeStyle = colours.blue;
  outlineRealms(scene, sides.defenders, [9, 5]);
}

function encircle(scene: Scene, subject: Subject | null, chosen: boolean): void {
  if (!subject) return;
  const { pen, colours } = scene;
  ink(pen, chosen ? colours.red : colours.ink, chosen ? 1.4 : 1, chosen ? 0.9 : 0.45);
  charted.get(subject.kind)?.outline(scene, subject.id, chosen);
}

function markEnd(scene: Scene): void {
  const { pen, colours, scale } = scene;
  const [subject, site] = [selection.value, endSite.value];
  if (!subject || !site) return;
  const at = { x: site.x * scale, y: site.y * scale };
  ink(pen, colours.red, 1.4, 0.9);
  pen.setLineDash([2, 4]);
  ring(pen, at.x, at.y, 18);
  pen.setLineDash([]);
  charted.get(subject.kind)?.markEnd?.(scene, at);
}

export function drawSelection(scene: Scene): void {
  const { pen, colours, scale } = scene;
  encircle(scene, hovered.value, false);
  encircle(scene, selection.value, true);
  markEnd(scene);
  const eyes = locate(observer.value);
  if (!eyes) return;
  ink(pen, colours.blue, 1, 0.7);
  pen.setLineDash([4, 4]);
  ring(pen, eyes.x * scale, eyes.y * scale, sightRange * scale);
}
