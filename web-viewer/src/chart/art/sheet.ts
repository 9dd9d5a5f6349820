// The bare sheet: laid paper, compass roses with their rhumb lines, and a graduated border.
import { best, type Box, distance, fullTurn, inside, type Point, scatter } from "../model/geometry";
import { newCanvas, type Pen } from "../model/scene";
import type { Port } from "../model/sea";
import type { Plate } from "./plate";
import { circle, ink, line, placed, ring, shape, trace } from "./strokes";

export interface Rose extends Point {
  radius: number;
}

/** The few points from which rhumb lines spring, each in open water. The roomiest gets the compass card. */
export function placeRoses(width: number, height: number, ports: Port[]): Rose[] {
  const places =
    width < 8000
      ? [[0.5, 0.5]]
      : [
          [0.22, 0.3],
          [0.78, 0.3],
          [0.5, 0.72],
        ];
  return places.map(([across = 0, down = 0]) => {
    const trials = Array.from({ length: 60 }, (_, trial) => {
      const point = {
        x: (across + (scatter(trial, 1) - 0.5) * 0.3) * width,
        y: (down + (scatter(trial, 2) - 0.5) * 0.3) * height,
      };
      const room = ports.reduce(
        (least, port) => Math.min(least, distance(port, point) - port.shore),
        width / 12,
      );
      return { ...point, radius: Math.max(room * 0.62, 0) };
    });
    return best(trials, ({ radius }) => radius)!;
  });
}

let grain: HTMLCanvasElement | undefined;

function makeGrain(): HTMLCanvasElement {
  const pen = newCanvas(192, 192, 1);
  for (let fleck = 0; fleck < 7000; fleck++) {
    pen.fillStyle = fleck % 2 ? "rgb(110 85 40 / 3.5%)" : "rgb(255 255 255 / 5%)";
    pen.fillRect(
      Math.floor(scatter(fleck, 1) * 192),
      Math.floor(scatter(fleck, 2) * 192),
      1 + Number(fleck % 5 === 0),
      1,
    );
  }
  return pen.canvas;
}

/** `box` is in pixels. */
export function drawGrain(pen: Pen, box: Box): void {
  pen.globalAlpha = 1;
  pen.fillStyle = pen.createPattern((grain ??= makeGrain()), "repeat")!;
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

function drawRhumbs({ pen, colours, scale }: Plate, rose: Rose, length: number): void {
  // As on a portolan: the eight winds in black, the half-winds in green, the quarter-winds in red.
  for (let point = 0; point < 32; point += scale < 0.1 ? 2 : 1) {
    const [x, y] = [Math.cos((point / 32) * fullTurn), Math.sin((point / 32) * fullTurn)];
    ink(pen, point % 4 === 0 ? colours.ink : point % 2 === 0 ? colours.green : colours.red, 0.6, 0.27);
    const along = (reach: number) => [(rose.x + x * reach) * scale, (rose.y + y * reach) * scale];
    line(pen, ...along(0), ...along(length));
  }
}

function drawRose({ pen, colours, scale }: Plate, rose: Rose): void {
  const size = rose.radius * scale;
  if (size < 14) return;
  ink(pen, colours.softInk, 1, size > 260 ? 0.3 : 0.62);
  placed(pen, rose.x * scale, rose.y * scale, size, 0.7, () => {
    for (const radius of [1, 0.95, 0.88, 0.42]) ring(pen, 0, 0, radius);
    for (let tick = 0; tick < 64; tick++) {
      line(pen, 0.88, 0, tick % 2 ? 0.92 : 0.95, 0);
      pen.rotate(fullTurn / 64);
    }
    for (const [count, turn, reach, girth] of [
      [8, 1 / 16, 0.6, 0.06],
      [4, 1 / 8, 0.78, 0.1],
      [4, 0, 1.12, 0.13],
    ] as const) {
      pen.rotate(turn * fullTurn);
      for (let point = 0; point < count; point++) {
        const north = turn === 0 && point === 0;
        shape(
          pen,
          north ? colours.red : count === 8 ? colours.gold : colours.softInk,
          0,
          0,
          girth,
          -girth * (count / 4),
          0,
          -reach,
        );
        shape(pen, colours.paper, 0, 0, -girth, -girth * (count / 4), 0, -reach);
        pen.rotate(fullTurn / count);
      }
      pen.rotate(-turn * fullTurn);
    }
    pen.beginPath();
    circle(pen, 0, 0, 0.035);
    pen.fill();
  });
}

/** Little wave marks, which give open water a surface to move over. */
function drawRipples({ pen, colours, scale }: Plate, box: Box): void {
  if (scale < 0.16) return;
  const cell = 2 ** Math.round(Math.log2(120 / scale)) * scale;
  pen.beginPath();
  for (let row = Math.floor(box.top / cell) - 1; row * cell < box.bottom + 9; row++) {
    for (let column = Math.floor(box.left / cell) - 1; column * cell < box.right + 9; column++) {
      if (scatter(row, column, 1) < 0.45) continue;
      const [x, y] = [
        (column + scatter(row, column, 2) * 0.7) * cell,
        (row + scatter(row, column, 3) * 0.8) * cell,
      ];
      for (const [left, top, crests] of [
        [x, y, 3],
        [x + 5, y + 4, 2],
      ] as const) {
        pen.moveTo(left, top);
        for (let crest = 0; crest < crests; crest++)
          pen.quadraticCurveTo(left + crest * 6 + 3, top + 3, left + crest * 6 + 6, top);
      }
    }
  }
  ink(pen, colours.waterline, 0.7, 0.3);
  pen.stroke();
}

function drawBorder({ pen, colours, scale }: Plate, box: Box, width: number, height: number): void {
  const band = 5;
  const step = 2 ** Math.round(Math.log2(48 / scale)) * scale;
  ink(pen, colours.ink, 0.8, 0.85);
  for (const out of [0, band]) pen.strokeRect(-out, -out, width + 2 * out, height + 2 * out);
  pen.lineWidth = 2;
  pen.strokeRect(-band - 5, -band - 5, width + 2 * band + 10, height + 2 * band + 10);
  pen.beginPath();
  const first = (from: number) => Math.max(Math.floor(from / step / 2) * 2 * step, 0);
  for (let x = first(box.left); x < Math.min(box.right, width); x += 2 * step) {
    for (const y of [-band / 2, height + band / 2]) trace(pen, [x, y, Math.min(x + step, width), y]);
  }
  for (let y = first(box.top); y < Math.min(box.bottom, height); y += 2 * step) {
    for (const x of [-band / 2, width + band / 2]) trace(pen, [x, y, x, Math.min(y + step, height)]);
  }
  pen.lineWidth = band;
  pen.stroke();
}

export function drawSheet(
  plate: Plate,
  box: Box,
  size: { width: number; height: number },
  roses: Rose[],
): void {
  const { pen, colours, scale } = plate;
  const [width, height] = [size.width * scale, size.height * scale];
  pen.fillStyle = colours.margin;
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.fillStyle = colours.sea;
  pen.fill();
  pen.clip();
  drawRipples(plate, box);
  for (const rose of roses) drawRhumbs(plate, rose, size.width * 1.3);
  const rose = best(roses, ({ radius }) => radius);
  if (rose && inside(box, { x: rose.x * scale, y: rose.y * scale }, rose.radius * scale * 1.2))
    drawRose(plate, rose);
  pen.restore();
  drawBorder(plate, box, width, height);
  pen.globalAlpha = 1;
}
