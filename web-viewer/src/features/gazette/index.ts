import { deferred } from "../../ui/deferred";

export { AddToGazette } from "./following";
export { SinceYouLeft, startMarkingVisits } from "./visits";

export const Gazette = deferred(async () => (await import("./Gazette")).Gazette);
