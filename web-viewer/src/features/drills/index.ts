export { DrillCard } from "./DrillCard";
export { DrillForm } from "./DrillForm";
export { DrillHere } from "./DrillHere";
export { startDrills } from "./drills";
export { Reports } from "./Reports";
