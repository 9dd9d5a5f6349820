import type { ComponentChildren, ComponentType } from "preact";
import type { Strata } from "../chart/layers/stack";
import type { Point } from "../chart/model/geometry";
import type { Charted } from "../chart/model/subjects";
import type { Traits } from "../state/subjects";

/** What the features add to a subject's page. */
export interface Additions {
  actions: ComponentChildren;
  sections?: ComponentChildren;
}

/** All that the viewer knows of one kind of subject. `Reply` is what its route gives, living or gone. */
export interface Kind<Reply> extends Traits, Charted {
  title: string;
  Page: ComponentType<Additions & { reply: Reply }>;
  /** Where it came to its end, if it has; or, of one that the stream never has, where it is to be shown. */
  endOf?: (reply: Reply) => Point | null;
  /** Its table in the almanac. */
  List?: ComponentType;
  /** What it draws that the chart itself does not. */
  layers?: Partial<Strata>;
}
