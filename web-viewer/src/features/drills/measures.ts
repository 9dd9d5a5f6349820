// A report's figures, named and written the same way whether it is read alone or beside another.
import type { DrillReport } from "@spindrift/client";

export interface Unit {
  scale: number;
  places: number;
  suffix: string;
}

export type Measure<Source> = [label: string, unit: Unit, read: (from: Source) => number | null];

const count: Unit = { scale: 1, places: 0, suffix: "" };
export const share: Unit = { scale: 100, places: 0, suffix: "%" };
export const seconds: Unit = { scale: 1, places: 1, suffix: " s" };
const distance: Unit = { scale: 1, places: 0, suffix: " u" };
const speed: Unit = { scale: 1, places: 0, suffix: " u/s" };
const turn: Unit = { scale: 1, places: 0, suffix: "°/s" };
const angle: Unit = { scale: 1, places: 0, suffix: "°" };

export function write(value: number | null, { scale, places, suffix }: Unit): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value === null ? "None" : (value * scale).toLocaleString("en", digits) + suffix;
}

/** One less the other as they are written, so that the three figures agree. */
export function writeGap(one: number | null, other: number | null, unit: Unit): string {
  if (one === null || other === null) return "";
  const steps = unit.scale * 10 ** unit.places;
  const gap = (Math.round(one * steps) - Math.round(other * steps)) / steps;
  return gap === 0 ? "·" : (gap < 0 ? "−" : "+") + write(Math.abs(gap), unit);
}

const endings: Record<string, string> = {
  opposition_gone: "No opponent was left in the fight.",
  sunk: "Your ship was sunk.",
  taken: "Your ship was taken.",
  struck: "Your ship struck her colours.",
  escaped: "Your ship got clear.",
  time_up: "The time ran out.",
  quit: "You ended the drill.",
};

export const endingOf = ({ ending, scuttled }: DrillReport) =>
  scuttled ? "Your ship struck her colours, and was scuttled." : endings[ending];

export const outcome: Measure<DrillReport>[] = [
  ["Lasted", seconds, ({ figures }) => figures.seconds],
  ["Kills", count, ({ figures }) => figures.kills],
  ["Prizes", count, ({ figures }) => figures.prizes],
  ["Bounties", count, ({ figures }) => figures.bounty_gold],
  ["First kill", seconds, ({ figures }) => figures.first_kill_seconds],
  ["Last kill", seconds, ({ figures }) => figures.last_kill_seconds],
];

export const conduct: Measure<DrillReport["figures"]["you"]>[] = [
  ["Broadsides, attacking", count, (side) => side.attacking.broadsides],
  ["Broadsides, answering", count, (side) => side.answering.broadsides],
  ["Volleys of small arms", count, (side) => side.attacking.volleys + side.answering.volleys],
  ["Hull damage done, attacking", share, (side) => side.attacking.damage.hull],
  ["Hull damage done, answering", share, (side) => side.answering.damage.hull],
  ["Rig damage done, attacking", share, (side) => side.attacking.damage.rig],
  ["Rig damage done, answering", share, (side) => side.answering.damage.rig],
  ["Time with guns bearing", share, (side) => side.guns_bearing_share],
  ["Time with the weather gauge", share, (side) => side.weather_gauge_share],
  ["Attack runs", count, (side) => side.attack_runs],
  ["Salvoes that hit", share, (side) => side.hit_share],
  ["Raking broadsides", count, (side) => side.raking_broadsides],
  ["Shots from chase guns", count, (side) => side.chase_shots],
  ["Speed, slowest tenth", speed, ({ envelope }) => envelope.speed.p10],
  ["Speed, median", speed, ({ envelope }) => envelope.speed.p50],
  ["Speed, fastest tenth", speed, ({ envelope }) => envelope.speed.p90],
  ["Turn, hardest tenth", turn, ({ envelope }) => envelope.turn.p90],
  ["Off the wind, median", angle, ({ envelope }) => envelope.off_the_wind.p50],
  ["Firing range, median", distance, ({ envelope }) => envelope.firing_range.p50],
];

export const ranges: Measure<DrillReport>[] = [
  ["Closest", distance, ({ figures }) => figures.range.closest],
  ["Nearest tenth", distance, ({ figures }) => figures.range.p10],
  ["Median", distance, ({ figures }) => figures.range.p50],
  ["Furthest tenth", distance, ({ figures }) => figures.range.p90],
];

export const lowWater: Measure<DrillReport>[] = [
  ["Hull", share, ({ figures }) => figures.lowest.hull],
  ["Rig", share, ({ figures }) => figures.lowest.rig],
  ["Morale", share, ({ figures }) => figures.lowest.morale],
  ["Guns", count, ({ figures }) => Math.floor(figures.lowest.guns)],
];
