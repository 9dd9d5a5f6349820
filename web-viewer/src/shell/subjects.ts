// Every kind of subject, by its name in the API. kinds.ts does not compile while one is missing.
export { port } from "../subjects/port";
export { realm } from "../subjects/realm";
export { ship } from "../subjects/ship";
export { storm } from "../subjects/storm";
export { war } from "../subjects/war";
export { crisis } from "../subjects/crisis";
export { person } from "../subjects/person";
export { episode } from "../subjects/episode";
