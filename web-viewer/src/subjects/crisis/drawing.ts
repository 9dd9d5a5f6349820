// A crisis is a grenade beside the island in dispute. Its dial fills as the temperature rises.
import { disc, ink, line, placed, ring } from "../../chart/art/strokes";
import { distance, fullTurn, inside } from "../../chart/model/geometry";
import type { Scene } from "../../chart/model/scene";
import { crises } from "../../state/strife";

/** In pixels. */
export const markRadius = 12;

/** `centre` is in pixels, off the island's north-east shore. */
export function marksIn({ ports, sea, scale, view, inSight }: Scene) {
  return crises()
    .filter((crisis) => inside(view, crisis, 200 + 60 / scale) && inSight(crisis))
    .map((crisis) => {
      const isle = [...ports, ...sea.wildIsles].find((island) => distance(island, crisis) < island.shore);
      const off = (isle?.shore ?? 0) * scale * 0.8 + markRadius + 4;
      return { ...crisis, centre: { x: crisis.x * scale + off, y: crisis.y * scale - off } };
    });
}

export function drawCrises(scene: Scene): void {
  const { pen, colours, seconds } = scene;
  for (const { centre, temperature } of marksIn(scene)) {
    ink(pen, colours.ink, 1);
    placed(pen, centre.x, centre.y, 1, 0.8, () => {
      disc(pen, colours.paper, 0, 0, markRadius);
      ring(pen, 0, 0, markRadius);
      disc(pen, colours.ink, -1, 1.5, 4.6);
      line(pen, 1.5, -2, 2.5, -4.5, 4.5, -4.5);
      disc(pen, "#f59a23", 4.5, -4.5, 1.6 + Math.sin(seconds * 11) * 0.4);
      ink(pen, colours.red, 3);
      pen.beginPath();
      pen.arc(0, 0, markRadius - 1.5, -fullTurn / 4, (temperature - 0.25) * fullTurn);
      pen.stroke();
    });
  }
}
