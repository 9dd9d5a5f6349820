// What the server sends, as far as the panels read it. schema/openapi.json gives the meaning of each field.

export type SubjectKind = "port" | "ship";

export interface Subject {
  kind: SubjectKind;
  id: number;
}

export interface Prose {
  text: string;
  links?: (Subject & { start: number; end: number })[];
}

export interface Mention {
  id: number;
  name: string;
}

export type Office = "captain" | "pirate_captain" | "privateer_captain" | "magistrate" | "pirate_lord";

export interface Person extends Mention {
  office: Office;
  title: string;
}

export interface Decision extends Prose {
  reason: string;
  tick: number;
  figures: { figure: string; label: string; text: string }[];
}

export interface Knowledge {
  ports: number;
  markets: number;
  havens: number;
  median_age_days: number | null;
  oldest_age_days: number | null;
}

/** What the chronicle, the news and a logbook have in common. */
export interface Entry extends Prose {
  seq: number;
  tick: number;
  kind: string;
  importance: number;
  x: number;
  y: number;
  port?: number | null;
  ship?: number | null;
}

export interface LogEntry extends Entry {
  keeper: Person;
  handover: string | null;
}

export interface PortRow extends Mention {
  population: number;
  capacity: number;
  food_days: number;
  gold: number;
  prosperity: number;
  loyalty: number;
  lawlessness: number;
  grievance: number;
  danger: number;
  tax: number;
  tariff: number;
  hulls: number;
  haven: boolean;
  fortune: string;
}

export interface Flow {
  flow: string;
  label: string;
  today: number;
  yesterday: number;
}

export interface Pushes {
  settles_at: number;
  pushes: { influence: string; label: string; amount: number }[];
}

type Stance = "neutral" | "ally" | "rival" | "embargo";

export interface Port extends PortRow {
  tick: number;
  summary: string;
  raw_goods: string[];
  visitation: { latest: { ended: boolean } | null; heard_at_ports: number; refusal: string | null };
  ruler: Person & {
    since: number;
    skill: number;
    traits: Record<string, number | null>;
    agenda: string;
    aim: string;
    agenda_progress: number | null;
    hoard: number | null;
  };
  defences: number | null;
  unrest: { days: number; grace_days: number; below: number; risen: boolean } | null;
  workshop_sites: number;
  workshops: { good: string; name: string; status: string; condition: number }[];
  market: { good: string; stock: number; wanted: number; price: number; base_price: number }[];
  exports_held: string[];
  contract: { good: string; gold: number; until: number } | null;
  relations: (Mention & { opinion: number; stance: Stance; their_stance: Stance })[];
  fleet: (Mention & {
    hull_class: string;
    due: number | null;
    fate: "afloat" | "lost" | "deserted" | "pirate";
  })[];
  modifiers: {
    name: string;
    source: string;
    until: number | null;
    effects: { text: string }[];
    special: string | null;
  }[];
  knowledge: Knowledge;
  decision: Decision | null;
  why_food: { text: string; flows: Flow[] };
  why_gold: { flows: Flow[] };
  why_loyalty: Pushes | null;
  why_lawlessness: Pushes | null;
}

export interface ShipRow extends Mention {
  role: "merchant" | "pirate" | "privateer";
  state: string;
  home: number | null;
  home_name: string | null;
  hull_class: string;
  captain_name: string;
  hull: number;
  rig: number;
  morale: number;
  gold: number;
  bounty: number;
}

export interface Deal {
  good: string;
  side: "sell" | "buy" | "give";
  quantity: number;
  believed_price: number;
  priced: number | null;
  true_price: number;
  found_price: number | null;
  done: number | null;
}

export interface Stop {
  port: Mention;
  purpose: string;
  visited: boolean;
  turned_away: boolean;
  given_up: { cause: string; text: string } | null;
  deals: Deal[];
}

export interface Ship extends ShipRow {
  tick: number;
  home_port: Mention | null;
  moored_at: number | null;
  activity: Prose;
  decision: Decision | null;
  captain: Person & {
    since: number;
    rank: string;
    skills: Record<string, number>;
    traits: Record<string, number>;
    voyages: number;
    prizes: number;
  };
  crew: { food_days: number; hungry_days: number; risen: boolean };
  hull_soundness: number;
  rig_soundness: number;
  guns: number;
  gun_ports: number;
  commission_until: number | null;
  hold: { capacity: number; used: number; passengers: number; cargo: Record<string, number> };
  stores: Record<string, number>;
  voyage: { departed: number; over: boolean; plan: Decision | null; stops: Stop[] } | null;
  threat: Mention | null;
  sightings: (Mention & { tick: number; haven: boolean; landed: boolean })[];
  knowledge: Knowledge;
}

export interface LostShip extends Pick<ShipRow, "id" | "name" | "role" | "hull_class"> {
  state: "lost";
  captain: Person;
  loss: Entry;
}

export interface Match extends Subject {
  name: string;
  sort: string;
  keeper: Person;
}

export interface List<Item> {
  items: Item[];
  next: string | null;
}

/** Columns of equal length, of which `day` is one. */
export type Series = Record<string, number[]>;
