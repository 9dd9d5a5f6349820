import type { Ended, Realm } from "@spindrift/client";
import { inscribe } from "../../chart/art/lettering";
import { realmNamedAt } from "../../chart/layers/labels";
import { outlineRealms } from "../../chart/layers/selection";
import { boxOf, distance } from "../../chart/model/geometry";
import { realms } from "../../state/realms";
import { Register } from "../../ui/Register";
import type { Kind } from "../kind";
import { realmColumns } from "./columns";
import { drawDispatches } from "./dispatches";
import { RealmPage } from "./RealmPage";

/** Takes in the waters about its outermost ports. */
const margin = 1100;

export const realm: Kind<Realm | Ended> = {
  title: "Realm",
  path: "realms",
  moves: false,
  believes: true,
  Page: RealmPage,
  endOf: (reply) => ("end" in reply ? reply : null),
  List: () => <Register path="realms" columns={realmColumns} first="rank" />,
  layers: { overNames: [drawDispatches] },

  find(sea, id) {
    const found = realms.peek().get(id);
    const capital = sea.ports.get(found?.capital ?? -1);
    return found && capital && { x: capital.x, y: capital.y, name: found.name };
  },

  extent(sea, id) {
    const ports = realms
      .peek()
      .get(id)
      ?.ports.flatMap((port) => sea.ports.get(port) ?? []);
    return ports?.length ? boxOf(ports, margin) : undefined;
  },

  // Only by its name, so that a click on open water still puts the selection away.
  hits({ scale }, { x, y }) {
    const id = realmNamedAt({ x: x * scale, y: y * scale });
    return id === undefined ? [] : [{ id, miss: 0 }];
  },

  outline: (scene, id) => outlineRealms(scene, [id]),

  // Offshore, where it can be read.
  markEnd(scene, at) {
    const { ports, scale } = scene;
    const seat = ports.find((port) => distance(port, { x: at.x / scale, y: at.y / scale }) < port.shore);
    const above = Math.max((seat?.shore ?? 0) * scale, 18) + 20;
    inscribe(scene, { text: "Its last seat", size: 16, colour: "red", italic: true }, at.x, at.y - above);
  },
};
