import type { Subject } from "../state/selection";
import { shipLength } from "./art/ship";
import { best, distance, type Point } from "./geometry";
import { portNamedAt } from "./layers/labels";
import type { Scene } from "./scene";

/** The port or ship nearest a world point, if any is within `slack` pixels of it. Land belongs to its port. */
export function pick({ ports, ships, scale }: Scene, point: Point, slack: number): Subject | null {
  const length = shipLength(scale);
  const misses = [
    ...ports.map((port) => {
      const miss = (distance(port, point) - port.shore * 0.85) * scale;
      return { kind: "port" as const, id: port.id, miss: Math.max(miss, 0) - 3 };
    }),
    ...ships.map((ship) => {
      const miss = distance({ x: ship.x, y: ship.y - (length * 0.3) / scale }, point) * scale;
      return { kind: "ship" as const, id: ship.row.id, miss: miss - length * 0.4 };
    }),
  ];
  const nearest = best(misses, ({ miss }) => -miss);
  const named = portNamedAt({ x: point.x * scale, y: point.y * scale });
  if (named !== undefined && (nearest?.miss ?? 1) > 0) return { kind: "port", id: named };
  return nearest && nearest.miss < slack ? { kind: nearest.kind, id: nearest.id } : null;
}
