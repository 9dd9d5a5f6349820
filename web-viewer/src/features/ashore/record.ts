// A visitation, as /api/v1/visitations/{id} gives it and the stream's three tables add up to.
import type { Point } from "../../chart/model/geometry";
import type { Tables } from "../../stream/tables";

export const heldCreeds = ["care", "ritual", "favouritism"] as const;
export type HeldCreed = (typeof heldCreeds)[number];
export type Creed = HeldCreed | "uncertain";
export type MiracleKind = "rain" | "food";

export interface Miracle extends Point {
  id: number;
  kind: MiracleKind;
  step: number;
  text: string;
}

export interface Memory {
  miracle: Miracle;
  learned: number;
  sender: number | null;
  reporters: number[];
  confidence: number;
  scores: Record<HeldCreed, number>;
  reading: HeldCreed;
  why: string;
}

export interface Mind {
  name: string;
  hamlet: number;
  home: Point;
  history_text: string;
  traits: Record<string, number>;
  belief: Creed;
  belief_text: string;
  conviction: number;
  doing: string;
  motive: string;
  cause: string;
  memories: Memory[];
}

export type Islander = Mind & Tables["islanders"];

export interface Hamlet {
  id: number;
  name: string;
  food: number;
  water: number;
  crop: number;
  wet: boolean;
  centre: Point;
  field: Point;
}

export interface Legacy {
  text: string;
  prevailing: Creed;
  faith: Record<HeldCreed, number>;
  miraculous_food: number;
  offered_food: number;
  feast: boolean;
}

export interface Heading {
  id: number;
  port: { id: number; name: string };
  player: number | null;
  visitor: string | null;
  began_tick: number;
  ended: boolean;
  legacy: Legacy | null;
}

type Count = "witnessed" | "reports" | "sharing" | "rituals" | "avoidance" | "exhausted";
type Amount = "shared_food" | "offerings" | "harvested" | "well_drawn";

export interface Visitation extends Heading {
  step: number;
  steps: number;
  power: number;
  ground: Record<"well" | "crossing" | "shrine", Point> & {
    width: number;
    height: number;
    witness_range: number;
    steps_per_day: number;
    costs: Record<MiracleKind, number>;
  };
  well_water: number;
  hamlets: Hamlet[];
  miracles: Miracle[];
  caches: (Point & { miracle: number; food: number })[];
  summary: Record<Count | Amount, number> & { beliefs: Record<Creed, number> };
  people: Islander[];
}

export interface Shown {
  visitation: Visitation;
}

export interface Report {
  sender: Islander;
  listener: Islander;
  memory: Memory;
}

/** Every time that one islander has told another, newest first. */
export function reportsIn({ people }: Visitation): Report[] {
  return people
    .flatMap((listener) =>
      listener.memories.flatMap((memory) =>
        memory.sender === null ? [] : [{ sender: people[memory.sender]!, listener, memory }],
      ),
    )
    .sort((a, b) => b.memory.learned - a.memory.learned);
}

export const givenName = ({ name }: Islander) => name.split(" ")[0];

export function dayAshore({ ground, steps }: Visitation, step: number): number {
  return Math.floor(Math.min(step, steps - 1) / ground.steps_per_day) + 1;
}
