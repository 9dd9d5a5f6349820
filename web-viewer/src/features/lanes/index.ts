export { ChartEditor } from "./ChartEditor";
export { DraftEditor } from "./DraftEditor";
export { drawPilotMarks } from "./marks";
export { PilotBook } from "./PilotBook";
export { editLanes } from "./plan";
export { consultPilotBook } from "./reading";
