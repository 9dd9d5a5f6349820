// Finds room for labels. Whatever is placed first keeps its place, and nothing is ever placed over it.
import { type Box, inside, overlap, type Point } from "./geometry";

const cell = 96;

export class Placement {
  private readonly cells = new Map<number, Box[]>();

  /** Whatever `under` holds is in the way too, and nothing may cross `border`. */
  constructor(
    private readonly under?: Placement,
    private readonly border?: Box,
  ) {}

  block(box: Box): void {
    for (const key of this.keysOf(box)) {
      const boxes = this.cells.get(key);
      if (boxes) boxes.push(box);
      else this.cells.set(key, [box]);
    }
  }

  isFree(box: Box): boolean {
    const corners = [
      { x: box.left, y: box.top },
      { x: box.right, y: box.bottom },
    ];
    if (!corners.every((corner) => !this.border || inside(this.border, corner))) return false;
    const clear = this.keysOf(box).every((key) => !this.cells.get(key)?.some((other) => overlap(box, other)));
    return clear && (this.under?.isFree(box) ?? true);
  }

  /** Tries below, above, right and left of a circle. `elbow` is further room kept clear, to thin a crowd. */
  beside(
    centre: Point,
    radius: number,
    width: number,
    height: number,
    elbow = 0,
    sides = 4,
  ): Box | undefined {
    const [across, down] = [radius + width / 2 + 0.01, radius + height / 2 + 0.01];
    for (const [x, y] of (
      [
        [0, down],
        [0, -down],
        [across, 0],
        [-across, 0],
      ] as const
    ).slice(0, sides)) {
      const [left, top] = [centre.x + x - width / 2, centre.y + y - height / 2];
      const box = { left, top, right: left + width, bottom: top + height };
      if (!this.isFree(box)) continue;
      this.block({
        left: left - elbow,
        top: top - elbow,
        right: box.right + elbow,
        bottom: box.bottom + elbow,
      });
      return box;
    }
    return undefined;
  }

  private keysOf({ left, top, right, bottom }: Box): number[] {
    const keys = [];
    for (let row = Math.floor(top / cell); row * cell <= bottom; row++) {
      for (let column = Math.floor(left / cell); column * cell <= right; column++)
        keys.push(row * 65536 + column);
    }
    return keys;
  }
}
