import type { Helm, OwnShip } from "@spindrift/client";

/** What each part of the panel is given, while she has a ship. */
export interface Aboard {
  helm: Helm;
  ship: OwnShip;
}
