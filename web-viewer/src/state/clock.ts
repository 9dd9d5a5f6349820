import { isRefusal } from "@spindrift/client";
import { clock } from "./live";
import { announce } from "./notice";
import { request } from "./session";

/** The speeds on the keys 1 to 5. */
export const mainSpeeds = [1, 3, 10, 100, 1000];

// The server alone knows who may, so a guest's attempt is sent too.
function change(changes: { speed?: number; paused?: boolean }): void {
  request("clock", { ...changes }).catch((error: Error) => {
    const forbidden = isRefusal(error, "unauthorized", "forbidden");
    announce(forbidden ? "Only an admin may change the clock. Sign in to take it." : error.message);
  });
}

export function togglePause(): void {
  change({ paused: !clock.value?.paused });
}

export function setSpeed(speed: number): void {
  change({ speed, paused: false });
}
