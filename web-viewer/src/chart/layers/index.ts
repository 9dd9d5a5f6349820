import { drawGlories } from "../../ashore/doorway";
import { drawCourse } from "../../helm/course";
import { drawPilotMarks } from "../../lanes/marks";
import type { Layer } from "../scene";
import { drawGunfire } from "./gunfire";
import { drawLabels } from "./labels";
import { drawLanes } from "./lanes";
import { drawLinks } from "./links";
import { drawOverlay } from "./overlay";
import { drawPortLife } from "./port-life";
import { drawRoute, drawSelection } from "./selection";
import { drawShips, drawWakes } from "./ships";
import { drawStorms, drawWind } from "./weather";
import { drawWrecks } from "./wrecks";

/** Everything that moves, from the water up. To draw something new, add it here. */
export const layers: Layer[] = [
  drawLanes,
  drawWind,
  drawLinks,
  drawOverlay,
  drawGlories,
  drawRoute,
  drawWakes,
  drawWrecks,
  drawSelection,
  drawPortLife,
  drawShips,
  drawGunfire,
  drawStorms,
  drawPilotMarks,
  drawLabels,
  drawCourse,
];
