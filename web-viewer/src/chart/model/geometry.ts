export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const fullTurn = Math.PI * 2;

export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;
/** A compass counts degrees from north, and a canvas radians from east. */
export const canvasAngle = (bearing: number) => ((bearing - 90) * Math.PI) / 180;
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function inside(box: Box, { x, y }: Point, margin = 0): boolean {
  return x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
}

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

/** Holds all the points, with a margin. */
export function boxOf(points: Point[], margin = 0): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    [box.left, box.right] = [Math.min(box.left, x - margin), Math.max(box.right, x + margin)];
    [box.top, box.bottom] = [Math.min(box.top, y - margin), Math.max(box.bottom, y + margin)];
  }
  return box;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** From 0 to 1, and always the same for the same whole numbers, so that an island keeps its looks. */
export function scatter(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 7, 0x85ebca77) ^ Math.imul(c + 13, 0xc2b2ae3d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}
