import { deferred } from "../../ui/deferred";

export const Leaderboard = deferred(async () => (await import("./Leaderboard")).Leaderboard);
