import { weather } from "../../state/bulletins";
import type { Tables } from "../../stream/tables";
import { disc, ink } from "../art/strokes";
import { clamp, distance, fullTurn, inside, scatter } from "../geometry";
import type { Scene } from "../scene";

/** Where they are at the moment being drawn. A storm comes in every tile that it touches, and is given once. */
export function stormsIn({ mirror, sea, view }: Scene): Tables["storms"][] {
  const storms = new Map<number, Tables["storms"]>();
  mirror.each("storms", (storm, age) => {
    if (!inside(view, storm, storm.radius * 2)) return;
    const elapsed = age + sea.fleet.tick - mirror.tick;
    storms.set(storm.id, { ...storm, x: storm.x + storm.vx * elapsed, y: storm.y + storm.vy * elapsed });
  });
  return [...storms.values()];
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

/** Cat's-paws: faint streaks that run downwind and fade. */
export function drawWind({ pen, colours, scale, view, seconds, mirror, ports }: Scene): void {
  const { wind_x: windX = 0, wind_y: windY = 0 } = weather.value ?? {};
  if (scale < 0.16) return;
  const cell = 2 ** Math.round(Math.log2(190 / scale));
  const { width, height } = mirror.description;
  for (
    let row = Math.max(Math.floor(view.top / cell), 0);
    (row + 1) * cell < Math.min(view.bottom + cell, height);
    row++
  ) {
    for (
      let column = Math.max(Math.floor(view.left / cell), 0);
      (column + 1) * cell < Math.min(view.right + cell, width);
      column++
    ) {
      const life = seconds / 5 + scatter(row, column);
      const [age, gust] = [life % 1, Math.floor(life)];
      const x = (column + scatter(row, column, gust)) * cell * scale + windX * age * 110;
      const y = (row + scatter(column, row, gust)) * cell * scale + windY * age * 110;
      const [alongX, alongY] = [windX * 30, windY * 30];
      const middle = { x: (x + alongX * 1.5) / scale, y: (y + alongY * 1.5) / scale };
      const shelter = Math.min(...ports.map((port) => (distance(port, middle) - port.shore) * scale));
      ink(pen, colours.waterline, 0.8, Math.sin(age * Math.PI) * 0.32 * clamp(shelter / 50 - 0.6, 0, 1));
      pen.beginPath();
      pen.moveTo(x, y);
      pen.bezierCurveTo(
        x + alongX - alongY * 0.3,
        y + alongY + alongX * 0.3,
        x + alongX * 2 + alongY * 0.3,
        y + alongY * 2 - alongX * 0.3,
        x + alongX * 3,
        y + alongY * 3,
      );
      pen.stroke();
    }
  }
}
