// The letters of the realm whose beliefs are shown: each where its ship is, with a line to where it is bound.
import { disc, ink, line, placed, shape } from "../../chart/art/strokes";
import type { Scene } from "../../chart/model/scene";
import { about } from "../../state/bulletins";
import { observer } from "../../state/lenses";

const dashes = { orders: [], report: [2, 3], letter: [8, 3] };

/** Orders are sealed and ride a firm line, and letters to other realms a broken one. Reports are open. */
export function drawDispatches({ pen, colours, scale, sea, mirror }: Scene): void {
  if (observer.value?.kind !== "realm") return;
  const aboard = new Map<number | null, number>();
  const letters = mirror.rows("dispatches", about(observer.value, "_beliefs")).map((dispatch) => {
    const { x, y } = sea.fleet.ships.get(dispatch.ship ?? -1) ?? dispatch;
    const beneath = aboard.get(dispatch.ship) ?? 0;
    aboard.set(dispatch.ship, beneath + 1);
    return { ...dispatch, x: x * scale + beneath * 3, y: y * scale - beneath * 3 };
  });
  for (const { x, y, to, kind } of letters) {
    const port = sea.ports.get(to ?? -1);
    if (!port) continue;
    ink(pen, kind === "orders" ? colours.red : colours.blue, 1.2, 0.8);
    pen.setLineDash(dashes[kind]);
    line(pen, port.x * scale, port.y * scale, x, y);
  }
  pen.setLineDash([]);
  ink(pen, colours.shipInk, 1);
  for (const { x, y, kind, gold } of letters) {
    placed(pen, x, y, 1, 0.8, () => {
      if (gold > 0) shape(pen, colours.gold, 3, 7, 3, 1, 5, -1, 10, -1, 12, 1, 12, 7);
      shape(pen, colours.sails.merchant, -7, -4.5, 7, -4.5, 7, 4.5, -7, 4.5);
      if (kind === "report") return [-2, 0, 2].forEach((down) => line(pen, -4.5, down, 4.5 - down, down));
      line(pen, -7, -4.5, 0, 1, 7, -4.5);
      disc(pen, kind === "orders" ? colours.sails.pirate : colours.blue, 0, 1, 2.1);
    });
  }
}
