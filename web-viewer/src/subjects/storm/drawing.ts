import type { Tables } from "@spindrift/client";
import { disc, ink } from "../../chart/art/strokes";
import { fullTurn, inside, scatter } from "../../chart/model/geometry";
import type { Scene } from "../../chart/model/scene";
import { Sea } from "../../chart/model/sea";
import { mirror } from "../../state/session";

type Row = Tables["storms"];

/** Where they are at the moment being drawn. A storm comes in every tile that it touches, and is given once. */
export function stormsAbout(sea: Sea): Map<number, Row> {
  const storms = new Map<number, Row>();
  const held = mirror.peek();
  held?.each("storms", (storm, age) => {
    const elapsed = age + sea.fleet.tick - held.tick;
    storms.set(storm.id, { ...storm, x: storm.x + storm.vx * elapsed, y: storm.y + storm.vy * elapsed });
  });
  return storms;
}

export function stormsIn({ sea, view }: Scene): Row[] {
  return [...stormsAbout(sea).values()].filter((storm) => inside(view, storm, storm.radius * 2));
}

export function drawStorms(scene: Scene): void {
  const { pen, colours, scale, seconds } = scene;
  for (const storm of stormsIn(scene)) {
    const [x, y, radius] = [storm.x * scale, storm.y * scale, storm.radius * scale];
    const strength = 0.25 + storm.intensity * 0.75;
    pen.globalAlpha = 0.16 * strength;
    disc(pen, colours.cloud, x, y, radius * 0.94);
    if (radius < 6) continue;
    const arms = Math.min(Math.round(radius * 0.7), 90);
    for (let arm = 0; arm < arms; arm++) {
      const [from, sweep] = [0.1 + 0.78 * scatter(storm.id, arm) ** 0.7, 0.7 + scatter(storm.id, arm, 1)];
      const start = scatter(storm.id, arm, 2) * fullTurn - (seconds * 0.22) / (from + 0.25);
      const steps = radius < 60 ? 5 : 12;
      pen.beginPath();
      for (let step = 0; step <= steps; step++) {
        const [angle, reach] = [start + (sweep * step) / steps, radius * (from + (0.13 * step) / steps)];
        pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
      }
      ink(pen, colours.cloud, 0.9, strength * (0.35 + 0.45 * scatter(storm.id, arm, 3)));
      pen.stroke();
    }
  }
}
