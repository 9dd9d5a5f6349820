import { drawShip, shipLength } from "../art/ship";
import { ink, line } from "../art/strokes";
import { fullTurn, inside, scatter } from "../model/geometry";
import type { Scene } from "../model/scene";

const sinkingTicks = 70;
const floatingTicks = 600;

/** She heels and goes down; then spars and ripples mark the place for half a day. */
export function drawWrecks(scene: Scene): void {
  const { pen, colours, scale, view, mirror, sea } = scene;
  const length = shipLength(scale);
  mirror.each("wrecks", (wreck) => {
    if (!inside(view, wreck, 100) || !scene.inSight(wreck)) return;
    const age = Math.max(sea.fleet.tick - wreck.tick, 0);
    const sunk = age / sinkingTicks;
    pen.save();
    pen.translate(wreck.x * scale, wreck.y * scale);
    const fading = Math.max(1 - age / floatingTicks, 0);
    ink(pen, colours.waterline, 0.8, fading * 0.7);
    for (const ripple of [0.4, 0.65, 0.9]) {
      const radius = length * ripple * Math.min(0.5 + sunk, 1.1);
      pen.beginPath();
      pen.ellipse(0, 0, radius, radius * 0.45, 0, 0, fullTurn);
      pen.stroke();
    }
    if (sunk < 1) {
      pen.globalAlpha = 1;
      pen.beginPath();
      pen.rect(-length * 2, -length * 2, length * 4, length * 2.1);
      pen.clip();
      pen.translate(0, sunk * sunk * length * 1.1);
      pen.rotate(-sunk * 0.9);
      drawShip(scene, { ...wreck, moored: false }, 0, 0, 0);
    } else {
      ink(pen, colours.ink, Math.max(length / 26, 0.8), fading);
      line(pen, 0, 0, -length * 0.16, -length * 0.42);
      line(pen, -length * 0.26, -length * 0.24, length * 0.04, -length * 0.36);
      for (let spar = 0; spar < 4; spar++) {
        const [x, y, tilt] = [1.3, 0.6, 0.14].map(
          (reach, axis) => (scatter(wreck.id, spar, axis) - 0.5) * length * reach,
        ) as [number, number, number];
        line(pen, x, y, x + length * 0.14, y + tilt);
      }
    }
    pen.restore();
  });
}
