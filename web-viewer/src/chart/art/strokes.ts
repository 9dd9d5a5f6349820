// The few strokes from which everything is drawn.
import { fullTurn } from "../model/geometry";
import type { Leaf, Pen } from "../model/scene";

/** Adds a line through x, y, x, y… to the current path. */
export function trace(pen: CanvasPath, points: ArrayLike<number>): void {
  pen.moveTo(points[0]!, points[1]!);
  for (let index = 2; index < points.length; index += 2) pen.lineTo(points[index]!, points[index + 1]!);
}

export function line(pen: Pen, ...points: number[]): void {
  pen.beginPath();
  trace(pen, points);
  pen.stroke();
}

/** Fills the current path and outlines it. */
export function wash(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
  pen.stroke();
}

export function shape(pen: Pen, colour: string, ...points: number[]): void {
  pen.beginPath();
  trace(pen, points);
  pen.closePath();
  wash(pen, colour);
}

/** Adds a circle to the current path. */
export function circle(pen: CanvasPath, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, fullTurn);
}

export function ring(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  circle(pen, x, y, radius);
  pen.stroke();
}

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  circle(pen, x, y, radius);
  pen.fill();
}

export function ink(pen: Pen, colour: string, width: number, alpha = 1): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.globalAlpha = alpha;
}

/** Draws with the origin at x, y and one unit `size` pixels long. Lines keep `width` in pixels. */
export function placed(pen: Pen, x: number, y: number, size: number, width: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.lineWidth = width / size;
  draw();
  pen.restore();
}

/** A billow of smoke or spray, `age` of the way through its life. */
export function billow(pen: Pen, colour: string, x: number, y: number, radius: number, age: number): void {
  pen.globalAlpha = Math.min(1, (1 - age) * 1.4) * 0.45;
  ring(pen, x, y, radius);
  pen.globalAlpha *= 1.9;
  pen.fillStyle = colour;
  pen.fill();
}

/** Copies a sprite onto whole device pixels, which is both sharper and quicker. */
export function stamp({ pen, density }: Leaf, sprite: HTMLCanvasElement, x: number, y: number): void {
  const snap = (at: number) => Math.round(at * density) / density;
  pen.drawImage(sprite, snap(x), snap(y), sprite.width / density, sprite.height / density);
}

/** A ring with four ticks, as in a sight. One that is only pointed at has none. */
export function sights(pen: Pen, x: number, y: number, radius: number, ticked: boolean): void {
  ring(pen, x, y, radius);
  for (let point = 0; ticked && point < 4; point++) {
    const [outX, outY] = [Math.cos((point / 4) * fullTurn), Math.sin((point / 4) * fullTurn)];
    line(pen, x + outX * radius, y + outY * radius, x + outX * (radius + 6), y + outY * (radius + 6));
  }
}
