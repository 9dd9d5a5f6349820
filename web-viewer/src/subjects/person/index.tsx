import type { Life } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { personNamedAt } from "../../chart/layers/labels";
import { deferred } from "../../ui/deferred";
import type { Kind } from "../kind";
import { People } from "./People";

export const person: Kind<Life> = {
  title: "Person",
  path: "people",
  moves: false,
  believes: false,
  unstreamed: true,
  Page: deferred(async () => (await import("./PersonPage")).PersonPage),
  List: People,
  endOf: (life) => life,

  find: () => undefined,
  hits({ scale }, { x, y }) {
    const id = personNamedAt({ x: x * scale, y: y * scale });
    return id === undefined ? [] : [{ id, miss: 0 }];
  },
  outline: () => {},
  markEnd: (scene, { x, y }) =>
    inscribe(scene, { text: "Took office here", size: 14, colour: "ink" }, x, y - 38),
};
