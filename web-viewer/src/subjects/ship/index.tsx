import type { LostShip, Ship } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { shipLength } from "../../chart/art/ship";
import { line, sights } from "../../chart/art/strokes";
import { distance, type Point } from "../../chart/model/geometry";
import { detail, type Scene } from "../../chart/model/scene";
import { type Caption, hovered, locate } from "../../chart/model/subjects";
import { selection } from "../../state/selection";
import { isSame } from "../../state/subjects";
import { Register } from "../../ui/Register";
import type { Kind } from "../kind";
import { shipColumns } from "./columns";
import { ShipPage } from "./ShipPage";

/** The middle of her sails, in pixels. */
const middleOf = ({ x, y }: Point, scale: number) => ({
  x: x * scale,
  y: y * scale - shipLength(scale) * 0.3,
});

function captions({ ships, scale }: Scene): Caption[] {
  const length = shipLength(scale);
  const picked = (id: number) =>
    [selection, hovered].some(({ value }) => isSame(value, { kind: "ship", id }));
  return ships
    .filter(({ name, row }) => name && ((scale >= detail.shipNames && !row.moored) || picked(row.id)))
    .sort((a, b) => Number(picked(b.row.id)) - Number(picked(a.row.id)) || a.row.id - b.row.id)
    .map((hull) => ({
      centre: middleOf(hull, scale),
      words: {
        text: hull.name,
        size: 14,
        italic: true,
        colour: hull.row.role === "pirate" ? "red" : "softInk",
      },
      ...(picked(hull.row.id) ? { radius: length * 0.85 + 12 } : { radius: length * 0.62, sides: 1 }),
    }));
}

export const ship: Kind<Ship | LostShip> = {
  title: "Ship",
  path: "ships",
  moves: true,
  believes: true,
  Page: ShipPage,
  endOf: (reply) => ("loss" in reply ? reply.loss : null),
  List: () => <Register path="ships" columns={shipColumns} />,

  find: (sea, id) => sea.fleet.ships.get(id),
  captions,

  hits: ({ ships, scale }, { x, y }) =>
    ships.map((hull) => ({
      id: hull.row.id,
      miss: distance(middleOf(hull, scale), { x: x * scale, y: y * scale }) - shipLength(scale) * 0.4,
    })),

  outline({ pen, scale }, id, chosen) {
    const place = locate({ kind: "ship", id });
    if (!place) return;
    const { x, y } = middleOf(place, scale);
    sights(pen, x, y, shipLength(scale) * 0.85 + 5, chosen);
  },

  // A chart's sign for a wreck, a keel and three ribs, which outlasts her flotsam.
  markEnd(scene, { x, y }) {
    line(scene.pen, x - 11, y, x + 11, y);
    for (const along of [-6, 0, 6]) {
      const reach = along ? 4 : 7;
      line(scene.pen, x + along, y - reach, x + along, y + reach);
    }
    inscribe(scene, { text: "Lost here", size: 14, colour: "ink" }, x, y + 22);
  },
};
