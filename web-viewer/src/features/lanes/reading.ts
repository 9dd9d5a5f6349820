// Where the pilot book lies open. It is in the address, as "cell=1250,840".
import { computed } from "@preact/signals";
import { clamp, type Point } from "../../chart/model/geometry";
import type { Click } from "../../chart/picking";
import { amend, parameter } from "../../state/address";
import { openPage } from "../../state/selection";
import { description } from "../../state/session";

const cell = parameter("cell");

export const readingAt = computed((): Point | null => {
  const [x = NaN, y = NaN] = cell.value?.split(",").map(Number) ?? [];
  const sea = description.value;
  if (openPage.value !== "pilot" || !sea || !Number.isFinite(x + y)) return null;
  return { x: clamp(x, 0, sea.width), y: clamp(y, 0, sea.height) };
});

export function turnTo({ x, y }: Point): void {
  amend({ cell: [x, y].map(Math.floor).join() });
}

export function consultPilotBook({ point }: Click): boolean {
  if (openPage.value !== "pilot") return false;
  turnTo(point);
  return true;
}
