import { weather } from "../../state/bulletins";
import { ink } from "../art/strokes";
import { clamp, distance, scatter } from "../model/geometry";
import type { Scene } from "../model/scene";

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
