export { Ashore } from "./Ashore";
export { drawGlories, sceneOf } from "./doorway";
export { GoAshore, PastVisitations } from "./GoAshore";
export { isAshore, watchedPort } from "./state";
