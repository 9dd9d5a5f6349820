// A realm's name is lettered across its waters before any port's, in the clearest place near their middle.
import { heightOf, inscribe, widthOf } from "../art/lettering";
import { drawFlag } from "../art/flags";
import type { Dominion, Holder, Tract } from "../model/dominions";
import { type Box, boxAround, boxOf, clamp, fullTurn, inside, overlap } from "../model/geometry";
import type { Placement } from "../model/placement";
import { detail, type Inscription, type Leaf } from "../model/scene";
import { influence } from "../model/waters";

/** Nearer than this, flags and the ports' own names say enough. */
const closestScale = 0.3;
const mostTried = 300;
const trials = 120;
/** In pixels. A realm that is smaller on the screen goes unnamed. */
const leastBreadth = 26;
const flagLength = 15;
const flagRoom = flagLength + 5;
/** What it costs a name to have a fifth of itself in another's water, in open water, or in its own. */
const trespass = [3, 0.8, 0];
/** A name that can be placed no better than this would be taken for a neighbour's. */
const worstCost = 8;

export interface RealmName {
  realm: Holder;
  box: Box;
  name: Inscription;
  /** A line above the name, if there is room. The flag stands before the first line. */
  style?: Inscription;
}

function bestBox({ scale }: Leaf, placement: Placement, tract: Tract, width: number, height: number) {
  const { claimAt } = tract.watersAt(scale);
  const { left, top, right, bottom } = tract.box;
  const range = Math.max(right - left, bottom - top) / 2 - influence / 2;
  let chosen: Box | undefined;
  let least = worstCost;
  // A sunflower's spiral tries the whole tract evenly, from the middle out.
  for (let trial = 0; trial < trials && trial / 60 < least; trial++) {
    const [angle, out] = [trial * 0.382 * fullTurn, Math.sqrt(trial / trials) * range];
    const centre = { x: tract.middle.x + Math.cos(angle) * out, y: tract.middle.y + Math.sin(angle) * out };
    let cost = trial / 60;
    for (const along of [-0.42, -0.2, 0, 0.2, 0.42])
      cost += trespass[claimAt({ x: centre.x + (along * width) / scale, y: centre.y }) + 1]!;
    if (cost >= least) continue;
    // From far out islands are specks, and may be written over.
    const covered = boxAround(centre, width / 2 / scale, height / 2 / scale);
    for (const port of scale < detail.coasts ? [] : tract.ports)
      if (inside(covered, port, port.shore)) cost += scale * 16;
    const box = boxAround({ x: centre.x * scale, y: centre.y * scale }, width / 2 + 3, height / 2 + 2);
    if (cost < least && placement.isFree(box)) [chosen, least] = [box, cost];
  }
  return chosen;
}

function placeName(scene: Leaf, placement: Placement, { realm, tracts }: Dominion): RealmName | undefined {
  const tract = tracts[0]!;
  const breadth = (700 + 600 * Math.sqrt(tract.ports.length)) * scene.scale;
  if (breadth < leastBreadth) return undefined;
  const size = Math.round(clamp(9.5 + breadth / 30, 12, 26));
  const name: Inscription = { text: realm.name.toUpperCase(), size, colour: "ink", spaced: size > 12 };
  const style: Inscription | undefined =
    size < 14 || !realm.style
      ? undefined
      : { text: `${realm.style} of`, size: 14, colour: "ink", italic: true };
  const width = Math.max(widthOf(name), widthOf(style ?? name) + flagRoom);
  const box = bestBox(scene, placement, tract, width, heightOf(name) + (style ? heightOf(style) : 0));
  if (!box) return undefined;
  // Among many small realms, each name needs room about it to be read as that realm's.
  const elbow = scene.scale < detail.coasts ? 12 : 0;
  placement.block({
    left: box.left - elbow,
    top: box.top - elbow,
    right: box.right + elbow,
    bottom: box.bottom + elbow,
  });
  return { realm, box, name, style };
}

export function placeRealmNames(scene: Leaf, placement: Placement, all: Dominion[]): RealmName[] {
  if (scene.scale > closestScale) return [];
  // Names are laid out afresh only after a long pan, so those just out of view are placed too.
  const { left, top, right, bottom } = scene.view;
  const around = boxOf(
    [
      { x: left, y: top },
      { x: right, y: bottom },
    ],
    256 / scene.scale,
  );
  return all
    .filter(({ tracts: [tract] }) => tract && overlap(tract.box, around))
    .slice(0, mostTried)
    .flatMap((dominion) => placeName(scene, placement, dominion) ?? []);
}

/** `screen` is in pixels. */
export function drawRealmNames(scene: Leaf, names: RealmName[], screen: Box): void {
  for (const { realm, box, name, style } of names) {
    const [x, y] = [(box.left + box.right) / 2, box.top + 2];
    if (!inside(screen, { x, y }, 240)) continue;
    const first = style ?? name;
    drawFlag(scene, realm, x - (widthOf(first) + flagRoom) / 2, y + (style ? 2 : 0), flagLength);
    inscribe(scene, first, x + flagRoom / 2, y);
    if (style) inscribe(scene, name, x, y + heightOf(style));
  }
}
