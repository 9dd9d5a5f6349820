import type { SpentStorm, Storm } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { sights } from "../../chart/art/strokes";
import { distance } from "../../chart/model/geometry";
import type { Kind } from "../kind";
import { drawStorms, stormsAbout, stormsIn } from "./drawing";
import { StormPage } from "./StormPage";

/** In pixels, since from far out a storm is only a speck. */
const leastRadius = 8;

export const storm: Kind<Storm | SpentStorm> = {
  title: "Storm",
  path: "storms",
  moves: true,
  believes: false,
  Page: StormPage,
  endOf: (reply) => (reply.state === "blown_out" ? reply : null),
  layers: { overShips: [drawStorms] },

  find: (sea, id) => stormsAbout(sea).get(id),

  hits: (scene, point) =>
    stormsIn(scene).map(({ id, radius, ...eye }) => ({
      id,
      miss: (distance(eye, point) - radius) * scene.scale,
      backdrop: true,
    })),

  outline({ pen, scale, sea }, id, chosen) {
    const eye = stormsAbout(sea).get(id);
    if (eye) sights(pen, eye.x * scale, eye.y * scale, Math.max(eye.radius * scale, leastRadius), chosen);
  },

  // The chronicle knows where a storm began, and not where it ended.
  markEnd: (scene, { x, y }) =>
    inscribe(scene, { text: "Gathered here", size: 14, colour: "ink" }, x, y + 22),

  captions: (scene) =>
    (scene.scale > 0.11 ? stormsIn(scene) : []).map(({ x, y, name }) => ({
      centre: { x: x * scene.scale, y: y * scene.scale },
      radius: 0,
      words: { text: name, size: 15, italic: true, colour: "blue" },
    })),
};
