import { overlay } from "../../state/lenses";
import { circle, ink, ring } from "../art/strokes";
import { clamp } from "../model/geometry";
import type { Scene } from "../model/scene";
import { rampOf, shadeOf } from "../model/shading";

const bandedScale = 0.16;

/** The radius of a port's mark, in pixels: a disc when the island is small, else a band around it. */
export function markRadius(shore: number, scale: number): number {
  return scale < bandedScale ? clamp(scale * 125, 1.4, 12) : shore * scale + 9;
}

export function drawOverlay({ pen, colours, scale, sea, ports }: Scene): void {
  const shown = overlay.value;
  if (!shown) return;
  const ramp = rampOf(shown, colours);
  for (const port of ports) {
    const value = sea.readingOf(port);
    if (value === undefined) continue;
    const [x, y, radius] = [port.x * scale, port.y * scale, markRadius(port.shore, scale)];
    pen.fillStyle = ramp[shadeOf(shown, value, ramp.length)]!;
    if (radius < 2) {
      pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
      continue;
    }
    pen.beginPath();
    circle(pen, x, y, radius);
    if (scale >= bandedScale) circle(pen, x, y, radius - 8);
    pen.fill("evenodd");
    ink(pen, colours.ink, 0.7);
    ring(pen, x, y, radius);
    if (scale >= bandedScale) ring(pen, x, y, radius - 8);
  }
}
