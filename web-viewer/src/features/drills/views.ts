// What the server says of drills.

export interface Choice {
  name: string;
  title: string;
  summary: string;
}

export interface Catalogue {
  modes: Choice[];
  scenarios: Choice[];
  doctrines: Choice[];
  twists: (Choice & { wave: number })[];
  hulls: { name: string; guns: number }[];
  highest_tier: number;
}

export interface Setup {
  seed: string;
  mode: string;
  scenario: string | null;
  tier: number | null;
  first_wave: number | null;
  doctrine: string;
  helm: string;
  hull_class: string;
  guns: number | null;
  gunnery: number;
  seamanship: number;
}

export interface Harm {
  hull: number;
  rig: number;
}

interface Gunfire {
  broadsides: number;
  volleys: number;
  damage: Harm;
}

export interface Division {
  arc: "ahead" | "astern";
  ships: number;
  nearest: number;
  furthest: number;
  spread_degrees: number;
  in_gun_range: number;
}

export interface Conduct {
  attacking: Gunfire;
  answering: Gunfire;
  guns_bearing_share: number;
  weather_gauge_share: number;
  attack_runs: number;
}

export interface Report {
  setup: Setup;
  round: number;
  twists: string[];
  opposition: { hull_class: string; guns: number }[];
  opening: { divisions: Division[]; wind_bearing: number };
  ending: string;
  scuttled: boolean;
  figures: {
    seconds: number;
    kills: number;
    prizes: number;
    bounty_gold: number;
    first_kill_seconds: number | null;
    last_kill_seconds: number | null;
    you: Conduct;
    them: Conduct;
    range: Record<"closest" | "p10" | "p50" | "p90", number>;
    lowest: Record<"hull" | "rig" | "morale" | "guns", number>;
  };
  opponents: {
    name: string;
    hull_class: string;
    fate: string;
    scuttled: boolean;
    seconds: number;
    broadsides: number;
    volleys: number;
    dealt: Harm;
    taken: Harm;
    attack_runs: number;
  }[];
}

export interface Fighter extends Harm {
  id: number;
  name: string;
  hull_class: string;
  x: number;
  y: number;
}

export interface DrillStatus {
  phase: "fighting" | "between_rounds" | "over";
  setup: Setup;
  round: number;
  twists: string[];
  ship: Fighter | null;
  opponents: Fighter[];
  reports_made: number;
  reports: Report[];
}

export interface Contrast {
  field: string;
  this: unknown;
  that: unknown;
  difference?: number;
}

export interface Comparison {
  likeness: "comparison" | "repeat" | "rematch" | "unlike";
  differing: Contrast[];
  rows: Contrast[];
}
