import type { Helm, OwnShip, Quay } from "@spindrift/client";

/** What each of a town's counters is given. */
export interface Moored {
  helm: Helm;
  ship: OwnShip;
  port: Quay;
}
