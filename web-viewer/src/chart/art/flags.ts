// Realms' flags, each drawn once at a size and a moment of its waving, and then only copied.
import { type Arms, flagOf } from "../../state/heraldry";
import { fullTurn } from "../model/geometry";
import { type Leaf, newCanvas } from "../model/scene";
import { Cache } from "./cache";
import { ink, stamp } from "./strokes";

const moments = 6;
const sprites = new Cache<string, HTMLCanvasElement>(900);

/** The top of its hoist is at x, y, in pixels. It flies to the left if `fly` is negative. */
export function drawFlag(scene: Leaf, arms: Arms, x: number, y: number, fly: number, phase = 0): void {
  const { colours, density } = scene;
  const length = Math.round(2 ** (Math.round(Math.log2(Math.abs(fly)) * 4) / 4));
  const moment = Math.floor((phase % 1) * moments);
  const margin = Math.ceil(length / 12) + 1;
  const key = [arms.colour, arms.device, length, fly < 0, moment, density, colours.name].join();
  const sprite = sprites.get(key, () => {
    const pen = newCanvas(length + 2 * margin, (length * 2) / 3 + 2 * margin, density);
    const { field, charge, path } = flagOf(arms);
    const wave = Math.cos((moment / moments) * fullTurn) * 1.3;
    const cloth = new Path2D(`M0 0C4 ${wave} 8 ${-wave} 12 .3V8.3C8 ${8 - wave} 4 ${8 + wave} 0 8Z`);
    pen.translate(margin + (fly < 0 ? length : 0), margin);
    pen.scale((Math.sign(fly) * length) / 12, length / 12);
    pen.save();
    pen.clip(cloth);
    pen.fillStyle = field;
    pen.fill(cloth);
    pen.fillStyle = charge;
    pen.fill(new Path2D(path));
    pen.restore();
    ink(pen, colours.ink, (0.7 * 12) / length);
    pen.stroke(cloth);
    return pen.canvas;
  });
  stamp(scene, sprite, x - margin - (fly < 0 ? length : 0), y - margin);
}
