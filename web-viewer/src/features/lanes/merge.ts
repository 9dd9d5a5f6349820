// Joins two admins' changes to one plan.
import type { LaneLink, Lanes, Pin } from "@spindrift/client";

export type LinkEnd = LaneLink["from"];
export type Plan = Pick<Lanes, "pins" | "links">;

/** A pin is known by its place, since its number differs from plan to plan. */
const keyOf = ({ x, y, junction }: Pin) => `${x},${y},${junction}`;

function keyed({ pins, links }: Plan) {
  const keyOfEnd = (end: LinkEnd) => ("pin" in end ? keyOf(pins[end.pin]!) : end.port);
  const ends = links.map(({ from, to }) => [keyOfEnd(from), keyOfEnd(to)] as const);
  return {
    pins: new Map(pins.map((pin) => [keyOf(pin), pin])),
    links: new Map(ends.map((pair) => [pair.join(" "), pair])),
  };
}

/** What either added, and what neither removed. */
function survivors<Item>(base: Map<string, Item>, mine: Map<string, Item>, theirs: Map<string, Item>) {
  const stays = (key: string) => !base.has(key) || (mine.has(key) && theirs.has(key));
  return new Map([...theirs, ...mine].filter(([key]) => stays(key)));
}

/** A pin that one removed is kept if the other has since linked it. */
export function merge(basePlan: Plan, myPlan: Plan, theirPlan: Plan): Plan {
  const [base, mine, theirs] = [keyed(basePlan), keyed(myPlan), keyed(theirPlan)];
  const links = [...survivors(base.links, mine.links, theirs.links).values()];
  const kept = survivors(base.pins, mine.pins, theirs.pins);
  const pins = [...new Map([...theirs.pins, ...mine.pins])].filter(
    ([key]) => kept.has(key) || links.some((ends) => ends.includes(key)),
  );
  const endOf = (end: string | number): LinkEnd =>
    typeof end === "number" ? { port: end } : { pin: pins.findIndex(([key]) => key === end) };
  return {
    pins: pins.map(([, pin]) => pin),
    links: links.map(([from, to]) => ({ from: endOf(from), to: endOf(to) })),
  };
}
