import type { Mention } from "@spindrift/client";
import { type Arms, flagOf, markOf } from "../state/heraldry";
import { realms } from "../state/realms";
import { Link } from "./links";

/** It only repeats a name that stands beside it. */
export function Flag({ of }: { of: Arms }) {
  const { field, charge, path } = flagOf(of);
  return (
    <svg class="flag" viewBox="0 0 12 8" aria-hidden="true" style={{ background: field }}>
      <path d={path} fill={charge} />
    </svg>
  );
}

export function RealmLink({ to }: { to: Mention }) {
  const realm = realms.value.get(to.id);
  return (
    <span class="flagged">
      {realm && <Flag of={realm} />}
      <Link kind="realm" to={to} />
    </span>
  );
}

/** The sign that the chart gives a category, by its place in their list. */
export function Mark({ place }: { place: number }) {
  const { colour, path } = markOf(place);
  return (
    <svg class="mark" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
      <path d={path} fill={colour} />
    </svg>
  );
}
