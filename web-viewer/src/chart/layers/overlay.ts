import { markOf } from "../../state/heraldry";
import { overlay } from "../../state/lenses";
import { Cache } from "../art/cache";
import { circle, ink, placed, ring } from "../art/strokes";
import { clamp } from "../model/geometry";
import type { Scene } from "../model/scene";
import { rampOf, shadeOf } from "../model/shading";

const bandedScale = 0.16;

/** The radius of a port's mark, in pixels: a disc when the island is small, else a band around it. */
export function markRadius(shore: number, scale: number): number {
  return scale < bandedScale ? clamp(scale * 125, 1.4, 12) : shore * scale + 9;
}

const paths = new Cache<string, Path2D>(16);

function drawCategory({ pen, colours }: Scene, place: number, x: number, y: number, radius: number): void {
  const { colour, path } = markOf(place);
  const mark = paths.get(path, () => new Path2D(path));
  pen.fillStyle = colour;
  ink(pen, colours.ink, 1);
  placed(pen, x, y, radius, 0.7, () => {
    pen.fill(mark);
    pen.stroke(mark);
  });
}

export function drawOverlay(scene: Scene): void {
  const { pen, colours, scale, sea, ports } = scene;
  const shown = overlay.value;
  if (!shown) return;
  const ramp = rampOf(shown, colours);
  const sorted = shown.shading === "by_category";
  for (const port of ports) {
    const value = sea.readingOf(port);
    if (value === undefined) continue;
    const [x, y, radius] = [port.x * scale, port.y * scale, markRadius(port.shore, scale)];
    pen.fillStyle = sorted ? markOf(value).colour : ramp[shadeOf(shown, value, ramp.length)]!;
    if (radius < 2) {
      pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
      continue;
    }
    if (sorted && scale < bandedScale) {
      drawCategory(scene, value, x, y, radius * 1.1);
      continue;
    }
    pen.beginPath();
    circle(pen, x, y, radius);
    if (scale >= bandedScale) circle(pen, x, y, radius - 8);
    pen.fill("evenodd");
    ink(pen, colours.ink, 0.7);
    ring(pen, x, y, radius);
    if (scale >= bandedScale) ring(pen, x, y, radius - 8);
    if (sorted) drawCategory(scene, value, x - (radius - 4) * 0.71, y - (radius - 4) * 0.71, 9);
  }
}
