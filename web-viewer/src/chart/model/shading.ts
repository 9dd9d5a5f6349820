// How an overlay's readings become colours and words, for the chart and its legend alike.
import type { Overlay } from "@spindrift/client";
import { clamp } from "./geometry";
import type { Palette } from "./palette";

export function rampOf({ shading }: Overlay, colours: Palette): string[] {
  if (shading === "more_is_better") return colours.better;
  if (shading === "more_is_worse") return colours.worse;
  // Orange is the side to worry about: a high price, or a low mood.
  return shading === "about_ratio" ? colours.about : [...colours.about].reverse();
}

/** The place of a reading on a ramp of `shades` colours. */
export function shadeOf({ low, high, shading }: Overlay, value: number, shades: number): number {
  const share =
    shading === "about_ratio" ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
  return clamp(Math.floor(share * shades), 0, shades - 1);
}

export function middleOf({ low, high, shading }: Overlay): number {
  return shading === "about_ratio" ? Math.sqrt(low * high) : (low + high) / 2;
}

const coarse = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function figureOf({ unit, categories }: Overlay, value: number): string {
  const category = categories[value];
  if (category) return category.charAt(0).toUpperCase() + category.slice(1).replaceAll("_", " ");
  if (unit === "share") return `${Math.round(value * 100)}%`.replace("-", "−");
  const figure = (value < 20 ? fine : coarse).format(value);
  return `${figure} ${figure === "1" ? unit.replace(/s$/, "") : unit}`;
}
