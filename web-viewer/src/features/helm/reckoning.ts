// Sums that a captain does from what she knows.
import type { Helm, KnownPort, Sail, Stall } from "@spindrift/client";
import type { Point } from "../../chart/model/geometry";
import { whole } from "../../ui/format";

type Leg = Pick<Sail, "distance" | "bearing">;

export function legBetween(from: Point, to: Point): Leg {
  const [east, north] = [to.x - from.x, from.y - to.y];
  return {
    distance: Math.hypot(east, north),
    bearing: ((Math.atan2(east, north) * 180) / Math.PI + 360) % 360,
  };
}

export const degrees = (bearing: number) => `${String(Math.round(bearing) % 360).padStart(3, "0")}°`;
export const legText = ({ distance, bearing }: Leg) => `${whole(distance)} u · ${degrees(bearing)}`;

export const priceHeard = (port: KnownPort, good: string) => port.news?.prices?.[good] ?? 0;

/** Of the ports that she could sail for, the one where she has heard that a good fetches the most. */
export function bestMarket({ ports }: Helm, good: string): KnownPort | undefined {
  return ports
    .filter((port) => !port.refusal && priceHeard(port, good) > 0)
    .sort((a, b) => priceHeard(b, good) - priceHeard(a, good))[0];
}

const leastShareOfQuote = 0.9;

/** What a sale by her own hand would fetch, and how much of that her backers would take. The
 * market moves while she reads, so her order asks for at least `least_gold`. */
export function proceeds({ player }: Helm, { bid, reward, reward_purse }: Stall, quantity: number) {
  const fetched = quantity * bid + Math.min(reward_purse, quantity * reward);
  return {
    fetched,
    least_gold: Math.floor(leastShareOfQuote * fetched),
    repaid: Math.min(player.debt, fetched * player.repayment),
  };
}
