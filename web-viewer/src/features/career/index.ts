import { deferred } from "../../ui/deferred";

export { unreadAbsence, WelcomeBack } from "./homecoming";
export { AwaitingAnswer } from "./petitions";

export const Affairs = deferred(async () => (await import("./screens")).Affairs);
export const Town = deferred(async () => (await import("./screens")).Town);
export const UnreadAbsence = deferred(async () => (await import("./screens")).UnreadAbsence);
