import { deferred } from "../../ui/deferred";

export { Stir } from "./Stir";
export { stirAtClick } from "./stirring";

export const Admin = deferred(async () => (await import("./Admin")).Admin);
