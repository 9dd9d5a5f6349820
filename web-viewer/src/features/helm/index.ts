export { Meanwhile, ShipLeftBehind } from "./absence";
export { AttackHer, TravelHere } from "./actions";
export { drawCourse, MinimapCourse, travelToClick } from "./course";
export { HelmCard } from "./HelmCard";
export { KeepInView } from "./KeepInView";
export { Foe, SeaControls } from "./SeaControls";
