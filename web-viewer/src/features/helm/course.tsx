// Her ship and her waypoints, on the chart and the minimap.
import { inscribe } from "../../chart/art/lettering";
import { shipLength } from "../../chart/art/ship";
import { disc, ink, line, ring, shape } from "../../chart/art/strokes";
import type { Point } from "../../chart/model/geometry";
import type { Scene } from "../../chart/model/scene";
import { locate } from "../../chart/model/subjects";
import type { Click } from "../../chart/picking";
import { helm, order, picking } from "../../state/helm";
import { legBetween, legText } from "./reckoning";

/** A leg shorter than this many pixels has no room for its figures. */
const shortestLettered = 90;

export function drawCourse(scene: Scene): void {
  const { pen, colours, scale } = scene;
  const { ship, passage } = helm.peek() ?? {};
  if (!ship) return;
  const here: Point = locate({ kind: "ship", id: ship.id }) ?? ship;
  const marks = passage?.waypoints ?? [];

  ink(pen, colours.green, 2, 0.9);
  line(pen, ...[here, ...marks].flatMap(({ x, y }) => [x * scale, y * scale]));
  marks.forEach((mark, index) => {
    const [x, y] = [mark.x * scale, mark.y * scale];
    disc(pen, colours.paper, x, y, 4.5);
    ring(pen, x, y, 4.5);
    // Lettering is kept once it is made, so it goes by the figures that change only once a second.
    const last = index === marks.length - 1;
    if (last || mark.distance * scale >= shortestLettered)
      inscribe(scene, { text: legText(mark), size: 14, colour: "ink" }, x, y - 23);
  });

  const [x, y] = [here.x * scale, here.y * scale - shipLength(scale) * 1.1 - 6];
  ink(pen, colours.ink, 1);
  shape(pen, colours.gold, x, y, x - 6, y - 10, x + 6, y - 10);
}

export function MinimapCourse({ width, height }: { width: number; height: number }) {
  const { ship, passage } = helm.value ?? {};
  if (!ship) return null;
  const marks = passage?.waypoints ?? [];
  const goal = marks.at(-1);
  return (
    <>
      <svg class="minimap-course" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
        <polyline points={[ship, ...marks].map(({ x, y }) => `${x},${y}`).join(" ")} />
        {[...marks, ship].map((mark, index) => (
          <circle
            key={index}
            class={mark === ship ? "own" : ""}
            cx={mark.x}
            cy={mark.y}
            r={width / (mark === ship ? 55 : 110)}
          />
        ))}
      </svg>
      {goal && <small class="minimap-leg">{legText(legBetween(ship, goal))}</small>}
    </>
  );
}

export function travelToClick({ point, target }: Click): boolean {
  if (!picking.value) return false;
  picking.value = false;
  void order({ kind: "travel", ...(target?.kind === "port" ? { port: target.id } : { point }) });
  return true;
}
