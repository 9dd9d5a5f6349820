export { WatchThisHappen } from "./actions";
export { Timeline, timelineShown } from "./Timeline";
