export { Caption } from "./Caption";
export { liveliestScene, startDirector } from "./stories";
