// The bank of smoke that a broadside leaves.
import { type Point, scatter } from "../model/geometry";
import { type Leaf, newCanvas } from "../model/scene";
import { circle, ink } from "./strokes";

export interface Bank {
  /** A unit vector, the way that the guns pointed. */
  aim: Point;
  guns: number;
  seed: number;
  /** From 0 to 1. */
  spent: number;
  /** Of a ship, in pixels. */
  length: number;
}

/** A sprite, and where its corner lies from the middle of the bank. */
export interface Cloud extends Point {
  sprite: HTMLCanvasElement;
}

function billowsOf({ aim, guns, seed, spent, length }: Bank) {
  return Array.from({ length: guns }, (_, gun) => {
    const along = gun / (guns - 1) - 0.5;
    const aside = along * (0.75 + spent * 0.7) * length;
    const out = (scatter(seed, gun, 3) - 0.5) * 0.35 * length;
    const size = (0.17 + spent * 0.15) * (1.3 - Math.abs(along)) * (0.8 + scatter(seed, gun, 4) * 0.5);
    return { x: aim.x * out - aim.y * aside, y: aim.y * out + aim.x * aside, radius: size * length };
  });
}

/** One cloud, as an engraver cuts it: a single line round all its billows, and a shadow beneath. */
export function engraveBank({ colours, density }: Leaf, bank: Bank): Cloud {
  const billows = billowsOf(bank);
  const shadow = bank.length * 0.05;
  const reach = (axis: "x" | "y", side: number) =>
    Math.ceil(Math.max(...billows.map((billow) => billow[axis] * side + billow.radius))) + 1;
  const [left, top] = [reach("x", -1), reach("y", -1)];
  const pen = newCanvas(left + reach("x", 1), top + reach("y", 1) + shadow, density);
  const trace = (below: number) => {
    pen.beginPath();
    for (const { x, y, radius } of billows) circle(pen, left + x, top + y + below, radius);
  };
  trace(shadow);
  pen.globalAlpha = 0.6;
  pen.fillStyle = colours.powder;
  pen.fill();
  trace(0);
  ink(pen, colours.softInk, 1.2, 0.7);
  pen.stroke();
  pen.globalAlpha = 0.92;
  pen.fillStyle = colours.smoke;
  pen.fill();
  return { sprite: pen.canvas, x: -left, y: -top };
}
