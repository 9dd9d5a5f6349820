import type { Ended, War } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { outlineSides } from "../../chart/layers/selection";
import { boxOf } from "../../chart/model/geometry";
import { locate } from "../../chart/model/subjects";
import { realmOf, wars } from "../../state/strife";
import { Register } from "../../ui/Register";
import type { Kind } from "../kind";
import { warColumns } from "./columns";
import { drawOrders, drawPendants, squadronCaptions } from "./squadrons";
import { WarPage } from "./WarPage";

const margin = 900;

const lasting = (id: number) => wars().find((row) => row.id === id);

export const war: Kind<War | Ended> = {
  title: "War",
  path: "wars",
  moves: false,
  believes: false,
  Page: WarPage,
  endOf: (reply) => ("state" in reply ? reply : null),
  List: () => <Register path="wars" columns={warColumns} first="-began_tick" />,
  layers: { underShips: [drawOrders], overShips: [drawPendants] },
  captions: squadronCaptions,

  // It has no one place on the chart, though the server names the port that it is about.
  find: () => undefined,
  hits: () => [],

  extent(sea, id) {
    const row = lasting(id);
    if (!row) return undefined;
    const capitals = [row.attackers[0], row.defenders[0]].map((leader) =>
      sea.ports.get(realmOf(leader)?.capital ?? -1),
    );
    const places = [...capitals, locate({ kind: "war", id })].filter((place) => place !== undefined);
    return places.length ? boxOf(places, margin) : undefined;
  },

  outline: (scene, id) => outlineSides(scene, lasting(id), locate({ kind: "war", id })),

  markEnd: (scene, { x, y }) =>
    inscribe(scene, { text: "It ended here", size: 14, colour: "ink" }, x, y + 22),
};
