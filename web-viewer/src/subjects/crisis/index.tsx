import type { Crisis, Ended } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { outlineSides } from "../../chart/layers/selection";
import { distance } from "../../chart/model/geometry";
import { locate } from "../../chart/model/subjects";
import { crises } from "../../state/strife";
import { Register } from "../../ui/Register";
import type { Kind } from "../kind";
import { crisisColumns } from "./columns";
import { CrisisPage } from "./CrisisPage";
import { drawCrises, markRadius, marksIn } from "./drawing";

const lasting = (id: number) => crises().find((row) => row.id === id);

export const crisis: Kind<Crisis | Ended> = {
  title: "Crisis",
  path: "crises",
  moves: false,
  believes: false,
  Page: CrisisPage,
  endOf: (reply) => ("state" in reply ? reply : null),
  List: () => <Register path="crises" columns={crisisColumns} first="-began_tick" />,
  layers: { overNames: [drawCrises] },

  find: (_, id) => lasting(id),

  hits: (scene, { x, y }) =>
    marksIn(scene).map(({ id, centre }) => ({
      id,
      miss: distance(centre, { x: x * scene.scale, y: y * scene.scale }) - markRadius,
    })),

  outline: (scene, id) => outlineSides(scene, lasting(id), locate({ kind: "crisis", id })),

  markEnd: (scene, { x, y }) =>
    inscribe(scene, { text: "In dispute here", size: 14, colour: "ink" }, x, y + 22),

  captions: (scene) =>
    (scene.scale > 0.07 ? marksIn(scene) : []).map(({ centre, name }) => ({
      centre,
      radius: markRadius + 3,
      words: { text: name, size: 15, italic: true, colour: "red" },
    })),
};
