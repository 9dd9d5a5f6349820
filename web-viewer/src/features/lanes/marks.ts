// What the pilot book and the chart editor draw on the chart while they are open.
import { inscribe } from "../../chart/art/lettering";
import { disc, ink, line, ring } from "../../chart/art/strokes";
import { cellSize } from "../../chart/layers/lanes";
import type { Scene } from "../../chart/model/scene";
import type { LinkEnd } from "./merge";
import { editing, linkingFrom, plan } from "./plan";
import { readingAt } from "./reading";

function drawPlan(scene: Scene): void {
  const { pen, colours, scale, sea } = scene;
  const { pins, links } = plan.value;
  const placeOf = (end: LinkEnd) => ("pin" in end ? pins[end.pin] : sea.ports.get(end.port));
  ink(pen, colours.blue, 2);
  pen.setLineDash([3, 5]);
  for (const link of links) {
    const [from, to] = [placeOf(link.from), placeOf(link.to)];
    if (from && to) line(pen, from.x * scale, from.y * scale, to.x * scale, to.y * scale);
  }
  pen.setLineDash([]);
  const start = linkingFrom.value && placeOf(linkingFrom.value);
  if (start) ring(pen, start.x * scale, start.y * scale, 16);
  pins.forEach(({ x, y, junction }, index) => {
    disc(pen, colours.blue, x * scale, y * scale, 5);
    if (junction) ring(pen, x * scale, y * scale, 9);
    inscribe(
      scene,
      { text: String(index + 1), size: 14, colour: "blue", plain: true },
      x * scale,
      y * scale + 10,
    );
  });
}

export function drawPilotMarks(scene: Scene): void {
  const { pen, colours, scale } = scene;
  if (editing.value) drawPlan(scene);
  const point = readingAt.value;
  if (!point) return;
  const corner = (along: number) => Math.floor(along / cellSize) * cellSize * scale;
  ink(pen, colours.red, 2);
  pen.strokeRect(corner(point.x), corner(point.y), cellSize * scale, cellSize * scale);
}
