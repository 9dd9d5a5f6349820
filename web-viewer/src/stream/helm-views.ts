// The helm channel's JSON, which is what /api/v1/players/{id}/helm gives.
import type { Mention, Prose } from "./views";

interface Point {
  x: number;
  y: number;
}

export type Intent = { kind: string } & Record<string, unknown>;

/** Null if the order would be obeyed. */
export type Objection = { reason: string; message: string } | null;

export interface Incident extends Prose {
  tick: number;
}

export interface Player extends Mention {
  ship: Mention | null;
  helm: "captain" | "mate" | "nobody";
  furthest_wave: number;
  lost_ship: { id: number; name: string | null } | null;
  /** Oldest first. */
  incidents: Incident[];
}

export interface OwnShip extends Mention, Point {
  role: string;
  hull_class: string;
  /** Degrees clockwise from north, as is every bearing here. */
  heading: number;
  sail: number;
  activity: string;
  gold: number;
  hull: number;
  rig: number;
  morale: number;
  food_days: number;
  guns: number;
  gun_ports: number;
  hold: number;
  hold_used: number;
  aim: string;
  target: number | null;
  repairing: boolean;
  bounty: number;
  commission_days: number | null;
}

export interface Stall {
  good: string;
  ask: number;
  bid: number;
  for_sale: number;
  wanted: number;
  /** A contract's gold a unit over the bid, and the most in all. */
  reward: number;
  reward_purse: number;
  most_to_buy: number;
  most_to_sell: number;
  buy_refusal: Objection;
  sell_refusal: Objection;
}

export interface Contract {
  port: Mention;
  good: string;
  reward: number;
  purse: number;
  days_left: number;
}

export interface Quay extends Mention {
  regard: number;
  food_price: number;
  gun_price: number;
  contract: Contract | null;
  market: Stall[];
}

export interface KnownPort extends Mention, Point {
  news: {
    age_days: number;
    hearsay: boolean;
    haven: boolean;
    danger: number;
    contract: string | null;
    prices: Record<string, number> | null;
  } | null;
  refusal: Objection;
}

export interface Leg {
  distance: number;
  bearing: number;
}

export interface Passage extends Point {
  port: Mention | null;
  under_way: boolean;
  waypoints: (Point & Leg)[];
  halt: string | null;
  text: string | null;
  refusal: Objection;
}

export interface Sail extends Mention, Leg {
  role: string;
  hull_class: string;
  hull: number;
  rig: number;
  enemy: boolean;
  refusal: Objection;
}

export interface Helm {
  player: Player & { debt: number; repayment: number };
  ship: OwnShip | null;
  cargo: { good: string; quantity: number; paid: number }[];
  port: Quay | null;
  contract: Contract | null;
  passage: Passage | null;
  stops: Mention[];
  most_stops: number;
  ports: KnownPort[];
  sails: Sail[];
  /** By kind of intent. */
  refusals: Record<string, Objection>;
}

/** What each part of the panel is given, while she has a ship. */
export interface Aboard {
  helm: Helm;
  ship: OwnShip;
}
