import { overlay } from "../../state/lenses";
import { realms } from "../../state/realms";
import { drawShip, shipLength } from "../art/ship";
import { billow, ink } from "../art/strokes";
import type { Ship } from "../model/fleet";
import { detail, type Pen, type Scene } from "../model/scene";

/** One side of a wake, which opens by `spread` pixels at each fix astern. */
function traceWake(pen: Pen, ship: Ship, scale: number, length: number, spread: number): void {
  const { fixes, astern, fixCount } = ship;
  let [x, y] = [ship.x * scale, ship.y * scale];
  pen.moveTo(x, y);
  for (let fix = astern, run = 0; fix < fixCount && run < length; fix++) {
    const [nextX, nextY] = [fixes[fix * 3 + 1]! * scale, fixes[fix * 3 + 2]! * scale];
    const step = Math.hypot(nextX - x, nextY - y);
    if (step < 0.01) continue;
    const [alongX, alongY] = [(nextX - x) / step, (nextY - y) / step];
    const taken = Math.min(step, length - run);
    run += taken;
    const out = spread * Math.sqrt(run / length);
    pen.lineTo(x + alongX * taken - alongY * out, y + alongY * taken + alongX * out);
    [x, y] = [nextX, nextY];
  }
}

export function drawWakes({ pen, colours, scale, ships }: Scene): void {
  if (scale < 0.1) return;
  const length = shipLength(scale);
  const strokes: [reach: number, spread: number, alpha: number][] =
    scale < 0.35
      ? [[2.4, 0, 0.4]]
      : [
          [3, 0, 0.25],
          [2.1, 0.3, 0.4],
          [2.1, -0.3, 0.4],
          [1.2, 0.12, 0.35],
          [1.2, -0.12, 0.35],
        ];
  for (const [reach, spread, alpha] of strokes) {
    ink(pen, colours.waterline, 0.7, alpha);
    for (const ship of ships) {
      if (ship.row.moored) continue;
      pen.beginPath();
      traceWake(pen, ship, scale, length * reach, length * spread);
      pen.stroke();
    }
  }
}

function drawSpecks({ pen, colours, scale, ships }: Scene): void {
  for (const { x, y, row } of ships) {
    const size = row.role === "merchant" ? 1.2 : 2.4;
    pen.fillStyle = colours.specks[row.role];
    pen.fillRect(x * scale - size / 2, y * scale - size / 2, size, size);
  }
}

export function drawShips(scene: Scene): void {
  const { pen, colours, scale, seconds } = scene;
  // Far out, sails would hide the islands, and sooner an overlay.
  if (scale < (overlay.value ? 0.1 : detail.coasts)) return drawSpecks(scene);
  const length = shipLength(scale);
  for (const ship of scene.ships) {
    const [x, y] = [ship.x * scale, ship.y * scale];

    drawShip(scene, ship.row, ship.heading, x, y, realms.value.get(ship.realm ?? -1));
    if (scale < detail.moorings || ship.row.moored || (ship.damage < 0.4 && ship.row.state !== "mutinous"))
      continue;
    ink(pen, colours.softInk, 0.5);
    for (let puff = 0; puff < 4; puff++) {
      const age = (seconds * 0.6 + puff / 4) % 1;
      billow(
        pen,
        colours.softInk,
        x + age * length * 0.3,
        y - length * (0.2 + age),
        length * (0.04 + age * 0.12),
        age,
      );
    }
    pen.globalAlpha = 1;
  }
}
