// The outline of the water that some ports hold against their neighbours: a field is sampled on a grid, and
// the line on which it is nil is followed round.
import { type Box, lerp, type Point } from "./geometry";

/** How far a lone port's waters run, in world units. */
const reach = 620;
/** Over this distance ports pool their claims on open water, which rounds off the bays between them. */
const pooling = 260;
/** The same against a neighbour. It is short, so that a lone port among many keeps its own shore. */
const jostling = 55;
/** Past this a port counts for nothing. */
export const influence = 1500;
const mostSamplesAcross = 1024;

interface Grid {
  left: number;
  top: number;
  step: number;
  columns: number;
  rows: number;
}

/** At each sample, the sum over the ports of e to the minus distance over `falloff`, less that at `range`. */
function spread({ left, top, step, columns, rows }: Grid, ports: Point[], falloff: number, range: number) {
  const sums = new Float32Array(columns * rows);
  const floor = Math.exp(-range / falloff);
  for (const { x, y } of ports) {
    const lastRow = Math.min((y + range - top) / step, rows - 1);
    const lastColumn = Math.min((x + range - left) / step, columns - 1);
    for (let row = Math.max(Math.ceil((y - range - top) / step), 0); row <= lastRow; row++) {
      const down = top + row * step - y;
      for (let column = Math.max(Math.ceil((x - range - left) / step), 0); column <= lastColumn; column++) {
        const across = left + column * step - x;
        const away = Math.sqrt(across * across + down * down);
        if (away < range) sums[row * columns + column]! += Math.exp(-away / falloff) - floor;
      }
    }
  }
  return sums;
}

/** Roughly how far within the waters each sample lies, and whether one outside is in a neighbour's. */
function sound(grid: Grid, own: Point[], others: Point[]) {
  const pooled = spread(grid, own, pooling, influence);
  const [ours, theirs] = [spread(grid, own, jostling, influence), spread(grid, others, jostling, influence)];
  const tiny = 1e-14;
  const depths = pooled.map((claim, at) => {
    if (claim <= 0) return -reach;
    const fromOpenSea = reach + pooling * Math.log(claim);
    const fromNeighbours = (jostling / 2) * Math.log((ours[at]! + tiny) / (theirs[at]! + tiny));
    return Math.min(fromOpenSea, fromNeighbours);
  });
  const within = Math.exp(-reach / jostling);
  const claims = new Int8Array(depths.length).map((_, at) =>
    depths[at]! > 0 ? 1 : theirs[at]! > within ? -1 : 0,
  );
  return { depths, claims };
}

/** Marching squares. An edge is numbered by the sample at its top or left, doubled, and 1 more if upright. */
function loopsIn({ left, top, step, columns, rows }: Grid, field: Float32Array): Point[][] {
  const onward = new Map<number, number>();
  for (let row = 0; row < rows - 1; row++) {
    for (let at = row * columns; at < (row + 1) * columns - 1; at++) {
      const wet = field[at]! > 0;
      const below = at + columns;
      if (field[at + 1]! > 0 === wet && field[below]! > 0 === wet && field[below + 1]! > 0 === wet) continue;
      const within = [at, at + 1, below + 1, below].map((corner) => field[corner]! > 0);
      const edges = [2 * at, 2 * at + 3, 2 * below, 2 * at + 1];
      for (let side = 0; side < 4; side++) {
        if (!within[side] || within[(side + 1) % 4]) continue;
        let back = side + 1;
        while (!within[(back + 1) % 4]) back++;
        onward.set(edges[side]!, edges[back % 4]!);
      }
    }
  }
  const crossing = (edge: number): Point => {
    const [at, upright] = [edge >> 1, edge & 1];
    const share = field[at]! / (field[at]! - field[at + (upright ? columns : 1)]!);
    return {
      x: left + ((at % columns) + (upright ? 0 : share)) * step,
      y: top + (Math.floor(at / columns) + (upright ? share : 0)) * step,
    };
  };
  const loops: Point[][] = [];
  for (let edge of onward.keys()) {
    const loop = [];
    for (let next = onward.get(edge); next !== undefined; edge = next, next = onward.get(edge)) {
      onward.delete(edge);
      loop.push(crossing(edge));
    }
    loops.push(loop);
  }
  return loops;
}

function readerOf({ left, top, step, columns }: Grid, claims: Int8Array) {
  return ({ x, y }: Point) => {
    const [column, row] = [Math.round((x - left) / step), Math.round((y - top) / step)];
    return column >= 0 && column < columns ? (claims[row * columns + column] ?? -1) : -1;
  };
}

export interface Waters {
  /** In world units. */
  path: Path2D;
  /** Along the border, no more than two of `step` apart. */
  marks: Point[];
  step: number;
  /** 1 within them, 0 in open water about them, and -1 in another port's, or far off. */
  claimAt: (point: Point) => number;
}

/** `box` holds all that the ports have any influence on. */
export function surveyWaters(box: Box, own: Point[], others: Point[], finest: number): Waters {
  const step = Math.max(finest, Math.max(box.right - box.left, box.bottom - box.top) / mostSamplesAcross);
  // Neighbours sample the same points, so they find the same border.
  const [left, top] = [Math.floor(box.left / step) * step, Math.floor(box.top / step) * step];
  const count = (length: number) => Math.ceil(length / step) + 1;
  const grid = { left, top, step, columns: count(box.right - left), rows: count(box.bottom - top) };
  const { depths, claims } = sound(grid, own, others);
  const loops = loopsIn(grid, depths);
  const path = new Path2D();
  for (const loop of loops) {
    const after = (index: number) => {
      const [from, to] = [loop.at(index)!, loop[(index + 1) % loop.length]!];
      return [lerp(from.x, to.x, 0.5), lerp(from.y, to.y, 0.5)] as const;
    };
    path.moveTo(...after(-1));
    loop.forEach(({ x, y }, index) => path.quadraticCurveTo(x, y, ...after(index)));
    path.closePath();
  }
  return { path, marks: loops.flat(), step, claimAt: readerOf(grid, claims) };
}
