// The welcome's `world`, which makes the stream describe itself.
import type { SubjectKind } from "./views";

export interface Field {
  name: string;
  type: "number" | "flag" | "choice" | "id" | "text" | "json" | "bytes";
  per_unit?: number;
  tolerance?: number;
  movement?: "position" | "velocity";
  choices?: string[];
}

export interface Layout {
  name: string;
  fields: Field[];
}

export interface Level {
  tile_size: number;
  quantum: number;
  widest_view: number;
}

export interface Overlay {
  name: string;
  meaning: string;
  unit: string;
  low: number;
  high: number;
  step: number;
  shading: "more_is_better" | "more_is_worse" | "about_middle" | "about_ratio";
}

export interface Description {
  seed: string;
  islands: number;
  width: number;
  height: number;
  channels: string[];
  levels: Level[];
  tables: Layout[];
  overlays: Overlay[];
  links: { name: string; meaning: string }[];
}

/** The body of a `view` request. A subject is named by its kind, as `ship: 4` or `ship_beliefs: 4`. */
export interface View extends Partial<Record<SubjectKind | `${SubjectKind}_beliefs`, number>> {
  x: number;
  y: number;
  w: number;
  h: number;
  overlay?: string;
  links?: string;
  lanes?: boolean;
  /** The port at which it is held. */
  visitation?: number;
}
