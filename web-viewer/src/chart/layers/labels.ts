// Realms are named first and then ports, greatest first, and keep their places while the chart pans. Other
// subjects take what room is left.
import { observer, overlay } from "../../state/lenses";
import { ticksPerDay } from "../../state/live";
import { provinces } from "../../state/realms";
import { selection } from "../../state/selection";
import { realmOf } from "../../state/strife";
import { isSame } from "../../state/subjects";
import { heightOf, inscribe, widthOf } from "../art/lettering";
import { shipLength } from "../art/ship";
import { dominions, dominionsEdition, holders } from "../model/dominions";
import { type Box, boxAround, clamp, inside, type Point } from "../model/geometry";
import { Placement } from "../model/placement";
import { detail, type Inscription, type Scene } from "../model/scene";
import type { Front, Port } from "../model/sea";
import { figureOf } from "../model/shading";
import { charted, hovered } from "../model/subjects";
import { markRadius } from "./overlay";
import { drawRealmNames, placeRealmNames, type RealmName } from "./realm-names";

const mostTried = 900;

interface Label {
  box: Box;
  lines: Inscription[];
  person?: number | null;
}

/** As they were last drawn. */
let passing: (Label | undefined)[] = [];

let laidOut = {
  state: "",
  placement: new Placement(),
  labels: new Map<number, Label>(),
  wild: [] as Label[],
  realms: [] as RealmName[],
};

function troubleAt(port: Port, front?: Front): string | undefined {
  if (front?.battle) return "battle ashore";
  if (front?.besieged && front.invaders > 0) return "besieged";
  const occupier = realmOf(front?.occupier);
  if (occupier) return `occupied by ${occupier.name}`;
  if (port.rebellion) return "in revolt";
  if (port.blockaded) return port.haven ? "under siege" : "blockaded";
  if (port.famine) return "famine";
  return port.affliction?.replaceAll("_", " ") || (port.haven ? "pirate haven" : undefined);
}

function ageOf(what: string, ticks: number): string {
  const days = Math.floor(ticks / ticksPerDay);
  return days < 1 ? `${what} of today` : `${what} ${days} ${days === 1 ? "day" : "days"} old`;
}

function hearsayOf({ sea, mirror }: Scene, port: Port): Inscription | undefined {
  const belief = sea.beliefs.get(port.id);
  const note = { size: 14, italic: true, plain: true };
  const province = provinces.value.get(port.id);
  if (province && !province.truly_ours) return { ...note, text: "lost, unsuspected", colour: "red" };
  if (province?.held) return { ...note, text: "said to be in rebel hands", colour: "red" };
  if (province) return { ...note, text: ageOf("return", mirror.tick - province.written), colour: "blue" };
  if (port.haven && !belief?.haven) return { ...note, text: "a haven, unsuspected", colour: "red" };
  if (!belief) return undefined;
  if (belief.haven && !port.haven) return { ...note, text: "still thought a haven", colour: "red" };
  const pricing = overlay.value?.shading === "about_ratio";
  if (pricing && belief.priced < 0) return { ...note, text: "a guess", colour: "blue" };
  const age = mirror.tick - (pricing ? belief.priced : belief.sighted);
  return { ...note, text: ageOf("word", age), colour: "blue" };
}

function linesFor(scene: Scene, port: Port): Inscription[] {
  const { sea, scale } = scene;
  const rank = port.capacity > 190 ? 2 : port.capacity > 60 ? 0 : -1;
  const size = Math.round(clamp(18.5 + Math.log2(scale) * 1.5, 13, 23)) + rank;
  const colour = sea.isHaven(port) ? "red" : sea.isKnown(port) ? "ink" : "softInk";
  const lines: Inscription[] = [{ text: port.name, size, colour, italic: rank < 0 }];
  // The age of its returns is what a realm's view is for, and a realm is seen from afar.
  if (scale < (provinces.value.has(port.id) ? detail.coasts : 0.11)) return lines;
  const reading = sea.readingOf(port);
  if (overlay.value && reading !== undefined)
    lines.push({ text: figureOf(overlay.value, reading), size: 15, colour: "ink", plain: true });
  const front = sea.frontAt(port);
  const trouble = troubleAt(port, front);
  const note: Inscription | undefined = sea.isHearsay(port.id)
    ? hearsayOf(scene, port)
    : trouble === undefined
      ? undefined
      : { text: trouble, size: 14, colour: "red", italic: true };
  const realm = holders.value.get(port.id)?.realm;
  if (realm?.capital === port.id)
    lines.push({ text: `capital of ${realm.name}`, size: 14, colour: "softInk", italic: true });
  if (realm && front && front.tenure !== "state")
    lines.push({ text: `${front.tenure} of ${realm.name}`, size: 14, colour: "softInk", italic: true });
  return note ? [...lines, note] : lines;
}

function wildLines({ sea }: Scene, { id, name, wild }: Port): Inscription[] {
  const racing = sea.isHearsay(id)
    ? []
    : [wild?.first, wild?.second].flatMap((realm) => realmOf(realm)?.name ?? []);
  const note = racing.length ? `settlers of ${racing.join(" and ")}` : "a wild isle";
  return [name, note].map((text, line) => ({ text, size: 15 - 2 * line, colour: "softInk", italic: true }));
}

function place(
  placement: Placement,
  centre: Point,
  radius: number,
  lines: Inscription[],
  elbow = 0,
  sides = 4,
): Label | undefined {
  const height = lines.reduce((sum, words) => sum + heightOf(words), 0);
  const box = placement.beside(centre, radius, Math.max(...lines.map(widthOf)) + 4, height, elbow, sides);
  return box && { box, lines };
}

function footprint({ scale }: Scene, port: Port): [Point, number] {
  const radius = overlay.value ? markRadius(port.shore, scale) : port.shore * scale;
  return [{ x: port.x * scale, y: port.y * scale }, radius];
}

/** Moored ships ring an island, so a name stands outside them. */
function standOff(scale: number): number {
  return scale < detail.moorings ? 2 : Math.min(shipLength(scale) * 0.75, 24);
}

function layOutPorts(scene: Scene, state: string): typeof laidOut {
  const { sea, view, scale } = scene;
  const { width, height } = scene.mirror.description;
  const placement = new Placement(undefined, {
    left: 0,
    top: 0,
    right: width * scale,
    bottom: height * scale,
  });
  const labels = new Map<number, Label>();
  const wild: Label[] = [];
  const ports = [...sea.ports.values()].filter((port) => inside(view, port, 420 / scale));
  const claim = (port: Port) =>
    (isSame(selection.value, { kind: "port", id: port.id }) ? 1e4 : 0) +
    (sea.isKnown(port) ? 1e3 : 0) +
    (holders.value.get(port.id)?.realm.capital === port.id ? 400 : 0) +
    (provinces.value.has(port.id) ? 500 : 0) +
    port.capacity +
    (port.haven ? 150 : 0);
  const realms = placeRealmNames(scene, placement, dominions.value);
  if (scale >= detail.coasts) for (const port of ports) placement.block(boxAround(...footprint(scene, port)));
  const elbow = clamp(Math.log2(0.2 / scale) * 13, 0, 44);
  const ranked = ports
    .map((port) => ({ port, worth: claim(port) }))
    .sort((a, b) => b.worth - a.worth || a.port.id - b.port.id);
  for (const { port } of ranked.slice(0, mostTried)) {
    if (scale < 0.11 && !sea.isKnown(port)) continue;
    const [centre, radius] = footprint(scene, port);
    const label = place(placement, centre, radius + standOff(scale), linesFor(scene, port), elbow);
    if (label) labels.set(port.id, label);
  }
  for (const isle of scale < 0.11 ? [] : sea.wildIsles) {
    if (!inside(view, isle, 420 / scale)) continue;
    const label = place(placement, footprint(scene, isle)[0], isle.shore * scale + 4, wildLines(scene, isle));
    if (label) wild.push(label);
  }
  return { state, wild, placement, labels, realms };
}

function passingLabels(scene: Scene): (Label | undefined)[] {
  const placement = new Placement(laidOut.placement);
  const unnamed = scene.ports.filter(
    ({ id }) => isSame(hovered.value, { kind: "port", id }) && !laidOut.labels.has(id),
  );
  const captions = [...charted.values()].flatMap((kind) => kind.captions?.(scene) ?? []);
  return [
    ...unnamed.map((port) =>
      place(placement, footprint(scene, port)[0], port.shore * scene.scale + 14, linesFor(scene, port)),
    ),
    ...captions.map(({ centre, radius, words, sides, person }) => {
      const label = place(placement, centre, radius, [words], 0, sides);
      return label && { ...label, person };
    }),
  ];
}

/** The port whose name is written at a point, given in pixels from the sea's corner. */
export function portNamedAt(point: Point): number | undefined {
  return [...laidOut.labels].find(([, { box }]) => inside(box, point))?.[0];
}

/** The realm, likewise. */
export function realmNamedAt(point: Point): number | undefined {
  return laidOut.realms.find(({ box }) => inside(box, point))?.realm.id;
}

/** The person, likewise. */
export function personNamedAt(point: Point): number | undefined {
  return passing.find((label) => label && inside(label.box, point))?.person ?? undefined;
}

export function drawLabels(scene: Scene): void {
  const { scale, view, sea } = scene;
  const panned = [view.left, view.top, view.right, view.bottom].map((edge) =>
    Math.round((edge * scale) / 256),
  );
  const lenses = [selection.value?.id, overlay.value?.name, observer.value?.id];
  const state = [scale, ...panned, ...lenses, sea.edition.value, dominionsEdition.value].join();
  if (state !== laidOut.state) laidOut = layOutPorts(scene, state);
  const screen = {
    left: view.left * scale,
    top: view.top * scale,
    right: view.right * scale,
    bottom: view.bottom * scale,
  };
  drawRealmNames(scene, laidOut.realms, screen);
  passing = passingLabels(scene);
  for (const label of [...laidOut.labels.values(), ...laidOut.wild, ...passing]) {
    if (!label) continue;
    const x = (label.box.left + label.box.right) / 2;
    let y = label.box.top;
    if (!inside(screen, { x, y }, 120)) continue;
    for (const words of label.lines) {
      inscribe(scene, words, x, y);
      y += heightOf(words);
    }
  }
}
