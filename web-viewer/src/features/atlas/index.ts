import { deferred } from "../../ui/deferred";

export const Atlas = deferred(async () => (await import("./Atlas")).Atlas);
