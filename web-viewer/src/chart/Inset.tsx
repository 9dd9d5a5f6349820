// The whole sea on a page, as it stood or changed at some other time than the chart's.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { description } from "../state/session";
import { drawBorders, holdingsIn } from "./art/borders";
import { traceCoast } from "./art/coast";
import { facesLoaded } from "./art/lettering";
import { drawHavenSign, drawRuinSign, drawTownSign, type Sheet } from "./art/signs";
import { ink, wash } from "./art/strokes";
import "./inset.css";
import { drawRealmNames, placeRealmNames } from "./layers/realm-names";
import { type Holder, surveyor } from "./model/dominions";
import { clamp, type Point } from "./model/geometry";
import { palette } from "./model/palette";
import { Placement } from "./model/placement";
import type { Leaf } from "./model/scene";
import { type Sea, sea, surveyed } from "./model/sea";

export interface Settlement {
  state: "wild" | "town" | "haven" | "ruin";
  people: number;
}

interface Mapped {
  /** In pixels. */
  width: number;
  label: string;
  realms: Holder[];
  /** By island. One that is left out is bare land. */
  settlements: Map<number, Settlement>;
  /** Drawn before the realms are named, which keep off whatever it blocks. */
  annotate?: (leaf: Leaf, placement: Placement) => void;
  /** Given the place in the world. */
  onPoint?: (place: Point | null) => void;
  onChoose?: (place: Point) => void;
}

function drawLand(leaf: Leaf, known: Sea, settlements: Mapped["settlements"]): void {
  const { pen, colours, scale } = leaf;
  pen.beginPath();
  for (const island of known.islands.values()) traceCoast(pen, island, scale, 0.6);
  ink(pen, colours.softInk, 0.6);
  wash(pen, colours.land.summer);
  // Signs shrink with the room that each island has.
  const room = (leaf.view.right * scale) / Math.sqrt(known.islands.size);
  for (const [id, { state, people }] of settlements) {
    const island = known.islands.get(id);
    if (!island) continue;
    const [x, y] = [island.x * scale, island.y * scale];
    if (state === "town") drawTownSign(leaf, x, y, Math.sqrt(people) * clamp(room / 190, 0.04, 0.4));
    if (state === "ruin") drawRuinSign(leaf, x, y);
    if (state === "haven") drawHavenSign(leaf, x, y);
  }
}

export function Inset({ width, label, realms, settlements, annotate, onPoint, onChoose }: Mapped) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const survey = useMemo(surveyor, []);
  const [lettered, setLettered] = useState(false);
  const { width: right = 1, height: bottom = 1 } = description.value ?? {};
  const [scale, colours, known, ready] = [width / right, palette.value, sea.value, surveyed.value];
  const height = Math.round(bottom * scale);

  useLayoutEffect(() => void facesLoaded.then(() => setLettered(true)), []);
  useLayoutEffect(() => {
    if (!ready || !lettered || width === 0) return;
    const density = Math.min(devicePixelRatio, 2);
    const pen = Object.assign(canvas.current!, {
      width: width * density,
      height: height * density,
    }).getContext("2d")!;
    pen.scale(density, density);
    pen.lineJoin = "round";
    pen.fillStyle = colours.sea;
    pen.fillRect(0, 0, width, height);
    const leaf = { pen, colours, scale, density, view: { left: 0, top: 0, right, bottom } };
    const held = survey(known, realms);
    drawBorders(leaf, holdingsIn(held, leaf.view), leaf.view, 1.2);
    drawLand(leaf, known, settlements);
    const frame = { left: 0, top: 0, right: width, bottom: height };
    const placement = new Placement(undefined, frame);
    annotate?.(leaf, placement);
    pen.globalAlpha = 1;
    drawRealmNames(leaf, placeRealmNames(leaf, placement, held), frame);
  }, [ready, lettered, width, colours, known, realms, settlements]);

  const placeOf = ({ offsetX, offsetY }: MouseEvent) => ({ x: offsetX / scale, y: offsetY / scale });
  return (
    <canvas
      ref={canvas}
      class="inset"
      role="img"
      aria-label={label}
      style={{ width, height }}
      onPointerMove={(event) => onPoint?.(placeOf(event))}
      onPointerLeave={() => onPoint?.(null)}
      onClick={(event) => onChoose?.(placeOf(event))}
    />
  );
}

const signs = {
  "A town, by its people": (sheet: Sheet) => drawTownSign(sheet, 6, 8, 3.5),
  "A haven": (sheet: Sheet) => drawHavenSign(sheet, 3, 11),
  "A ruin": (sheet: Sheet) => drawRuinSign(sheet, 6, 8),
};

export function InsetKey({ more }: { more: string }) {
  const colours = palette.value;
  return (
    <p class="note inset-key">
      {Object.entries(signs).map(([meaning, draw]) => (
        <span key={meaning}>
          <canvas
            aria-hidden="true"
            ref={(canvas) => {
              const pen = canvas && Object.assign(canvas, { width: 28, height: 28 }).getContext("2d");
              pen?.scale(2, 2);
              if (pen) draw({ pen, colours });
            }}
          />
          {meaning}
        </span>
      ))}
      <span>{more}</span>
    </p>
  );
}
