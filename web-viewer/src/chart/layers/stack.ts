import type { Layer } from "../model/scene";
import { drawFronts, drawOccupation } from "./fronts";
import { drawGunfire, drawSmokeBanks } from "./gunfire";
import { drawLabels } from "./labels";
import { drawLanes } from "./lanes";
import { drawLinks } from "./links";
import { drawOverlay } from "./overlay";
import { drawPortLife } from "./port-life";
import { drawRoute, drawSelection } from "./selection";
import { drawShips, drawWakes } from "./ships";
import { drawWind } from "./wind";
import { drawWrecks } from "./wrecks";

/** The layers that subjects and features add, by how high they lie. */
export interface Strata {
  underShips: Layer[];
  overShips: Layer[];
  overNames: Layer[];
}

/** Everything that moves, from the water up. */
export const stack = ({ underShips, overShips, overNames }: Strata): Layer[] => [
  drawLanes,
  drawWind,
  drawOccupation,
  drawLinks,
  drawOverlay,
  ...underShips,
  drawRoute,
  drawWakes,
  drawWrecks,
  drawSelection,
  drawFronts,
  drawPortLife,
  drawSmokeBanks,
  drawShips,
  drawGunfire,
  ...overShips,
  drawLabels,
  ...overNames,
];
