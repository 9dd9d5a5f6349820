// Names are lettered once, with a halo that lifts them off the lines beneath, and then only copied.
import { type Inscription, type Leaf, newCanvas } from "../model/scene";
import { Cache } from "./cache";
import { stamp } from "./strokes";

const halo = 3;
const ruler = newCanvas(1, 1, 1);
const widths = new Cache<string, number>(4000);
const lettered = new Cache<string, HTMLCanvasElement>(600);

const fontOf = ({ size, italic, plain }: Omit<Inscription, "text" | "colour">) =>
  `${italic ? "italic " : ""}${size}px ${plain ? '"Alegreya Sans", sans-serif' : "Fell, serif"}`;

/** Nothing should be lettered before this settles, or it would be kept in the wrong face. */
export const facesLoaded = Promise.allSettled(
  [false, true].flatMap((italic) =>
    [false, true].map((plain) => document.fonts.load(fontOf({ size: 16, italic, plain }))),
  ),
);

// Not every browser's canvas has letterSpacing.
const textOf = ({ text, spaced }: Inscription) => (spaced ? Array.from(text).join("\u2009") : text);

export function widthOf(words: Inscription): number {
  return widths.get(fontOf(words) + textOf(words), () => {
    ruler.font = fontOf(words);
    return Math.ceil(ruler.measureText(textOf(words)).width);
  });
}

export function heightOf({ size }: Inscription): number {
  return Math.ceil(size * 1.1);
}

/** Centred on x, hanging from y. */
export function inscribe(scene: Leaf, words: Inscription, x: number, y: number): void {
  const { colours, density } = scene;
  const sprite = lettered.get(
    [colours.name, density, words.colour, fontOf(words), textOf(words)].join(),
    () => {
      const sheet = newCanvas(widthOf(words) + halo * 2, heightOf(words) + halo * 2, density);
      const baseline = halo + Math.round(words.size * 0.82);
      Object.assign(sheet, {
        font: fontOf(words),
        lineWidth: 3.5,
        strokeStyle: colours.sea,
        globalAlpha: 0.85,
      });
      sheet.strokeText(textOf(words), halo, baseline);
      Object.assign(sheet, { fillStyle: colours[words.colour], globalAlpha: 1 });
      sheet.fillText(textOf(words), halo, baseline);
      return sheet.canvas;
    },
  );
  stamp(scene, sprite, x - widthOf(words) / 2 - halo, y - halo);
}
