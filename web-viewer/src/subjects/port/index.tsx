import { computed } from "@preact/signals";
import type { Port } from "@spindrift/client";
import { traceCoast } from "../../chart/art/coast";
import { shallowsWidth } from "../../chart/art/islands";
import { sights } from "../../chart/art/strokes";
import { portNamedAt } from "../../chart/layers/labels";
import { distance } from "../../chart/model/geometry";
import { detail } from "../../chart/model/scene";
import { sea } from "../../chart/model/sea";
import { islandCount } from "../../state/islands";
import { Register } from "../../ui/Register";
import type { Kind } from "../kind";
import { portColumns } from "./columns";
import { PortPage } from "./PortPage";

const wildCount = computed(() => (void sea.value.edition.value, sea.value.wildIsles.size));

/** Its callers hear when an isle is settled, and not of every change in every port. */
const isWild = (id: number) => wildCount.value > 0 && !!sea.value.islands.get(id)?.wild;

export const port: Kind<Port> = {
  title: "Port",
  path: "ports",
  moves: false,
  believes: true,
  exists: (id) => id < islandCount.value && !isWild(id),
  Page: PortPage,
  List: () => <Register path="ports" columns={portColumns} />,

  find: (known, id) => known.ports.get(id),

  // Land belongs to its port, and so does the lettering of its name.
  hits({ ports, scale }, point) {
    const named = portNamedAt({ x: point.x * scale, y: point.y * scale });
    const shores = ports.map((island) => ({
      id: island.id,
      miss: Math.max((distance(island, point) - island.shore * 0.85) * scale, 0) - 3,
    }));
    return named === undefined ? shores : [...shores, { id: named, miss: 0 }];
  },

  outline({ pen, scale, sea: known }, id, chosen) {
    const island = known.ports.get(id);
    if (!island) return;
    if (!island.coast || scale < detail.towns)
      return sights(pen, island.x * scale, island.y * scale, island.shore * scale + 13, chosen);
    pen.beginPath();
    traceCoast(pen, island, scale, shallowsWidth(scale) * 0.27);
    pen.stroke();
  },
};
