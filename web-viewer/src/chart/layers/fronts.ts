// Soldiers and settlers ashore: hatching over what is occupied, camps, siege works, and towns going up.
import { tintOf } from "../../state/heraldry";
import { realmOf } from "../../state/strife";
import { drawCrossedSwords, drawFrame, drawSiegeGun, drawTent } from "../art/camps";
import { traceCoast } from "../art/coast";
import { drawFlag } from "../art/flags";
import { shallowsWidth } from "../art/islands";
import { billow, disc, ink, line, placed, ring } from "../art/strokes";
import { outskirtsOf, seatOf } from "../art/town";
import { shoreOf } from "../art/works";
import { clamp, inside, lerp, type Point, scatter } from "../model/geometry";
import { detail, type Scene } from "../model/scene";
import type { Front, Port } from "../model/sea";

const mostTents = 9;
/** In pixels. */
const hatchGap = 6;

const tintFor = ({ colours }: Scene, realm: number | null) => {
  const arms = realmOf(realm);
  return arms ? tintOf(arms.colour) : colours.pitch;
};

const isClose = ({ scale }: Scene, port: Port) => scale >= detail.towns && !!port.coast;

function frontsIn({ ports, sea }: Scene): [Port, Front][] {
  return ports.flatMap((port) => {
    const front = sea.frontAt(port);
    return front ? [[port, front] as [Port, Front]] : [];
  });
}

export function drawOccupation(scene: Scene): void {
  const { pen, colours, scale } = scene;
  for (const [port, { occupier }] of frontsIn(scene)) {
    if (occupier === null) continue;
    const offing = Math.max(shallowsWidth(scale) * 0.7, 7);
    const [x, y, reach] = [port.x * scale, port.y * scale, port.shore * scale + offing];
    pen.save();
    pen.beginPath();
    traceCoast(pen, port, scale, offing);
    ink(pen, colours.ink, 0.7, 0.6);
    pen.stroke();
    // Up close the town is left clear.
    if (isClose(scene, port)) traceCoast(pen, port, scale);
    pen.clip("evenodd");
    pen.beginPath();
    for (let across = -2 * reach; across < 2 * reach; across += hatchGap) {
      pen.moveTo(x + across - reach, y + reach);
      pen.lineTo(x + across + reach, y - reach);
    }
    ink(pen, tintFor(scene, occupier), 2.2, 0.7);
    pen.stroke();
    ink(pen, colours.ink, 0.5, 0.6);
    pen.stroke();
    pen.restore();
  }
}

/** Draws about a place in the world, at the size of its houses but never too small to be read. */
function sketch({ pen, colours, scale }: Scene, { x, y }: Point, draw: () => void): void {
  ink(pen, colours.ink, 1);
  placed(pen, x * scale, y * scale, Math.max(scale, 0.95), clamp(0.4 + scale * 0.22, 0.6, 1.1), draw);
}

/** So many radians round the coast from the quay. */
function siteOf(port: Port, round: number): Point {
  const { x, y } = shoreOf(port, round, -port.shore * 0.3);
  return { x: port.x + x, y: port.y + y };
}

function drawCamp(scene: Scene, port: Port, site: Point, realm: number | null, tents: number): void {
  const { pen, scale, seconds } = scene;
  const count = isClose(scene, port) ? clamp(Math.ceil(tents), 1, mostTents) : 1;
  sketch(scene, site, () => {
    for (let tent = 0; tent < count; tent++) {
      const [rank, file] = [Math.floor(tent / 3), (tent + 1) % 3];
      drawTent(scene, tintFor(scene, realm), (file - 1) * 9 + (rank % 2) * 4, rank * 5.5);
    }
  });
  const arms = realmOf(realm);
  if (!arms || scale < detail.moorings) return;
  const size = Math.max(scale, 0.95);
  const [x, y] = [site.x * scale, site.y * scale - 7.6 * size];
  pen.lineWidth = 0.9;
  line(pen, x, y, x, y - 10 * size);
  drawFlag(scene, arms, x, y - 10 * size, 9 * size, seconds * 0.65);
}

function drawPowder({ pen, colours, scale, seconds }: Scene, at: Point, seed: number): void {
  const age = (seconds * 0.45 + scatter(seed)) % 1;
  ink(pen, colours.softInk, 0.6);
  billow(pen, colours.smoke, at.x * scale, (at.y - 4 - age * 6) * scale, (1.5 + age * 4) * scale, age);
}

/** The sap zigzags from the camp toward the town, and is further on as the defences fail. */
function drawSiegeWorks(scene: Scene, port: Port, camp: Point, { defences }: Front): void {
  const { pen, colours, scale } = scene;
  const seat = seatOf(port);
  const [alongX, alongY] = [seat.x - camp.x, seat.y - camp.y];
  const span = Math.hypot(alongX, alongY) || 1;
  const toward = (share: number, aside: number) => ({
    x: camp.x + alongX * share - (alongY / span) * aside,
    y: camp.y + alongY * share + (alongX / span) * aside,
  });
  const head = lerp(0.8, 0.5, defences);
  const sap = [0, 1, 2, 3, 4, 5].map((turn) => toward(lerp(0.15, head, turn / 5), turn % 2 ? 4 : -4));
  const parallel = [-15, -7, 7, 15].map((aside) => toward(head + Math.abs(aside) / span / 4, aside));
  // The ground is cleared first, or the works would be lost among the hills.
  pen.lineCap = "round";
  for (const [colour, width] of [
    [colours.beach, 8],
    [colours.ink, 2.8],
    [colours.roof, 1.4],
  ] as const) {
    ink(pen, colour, width * scale);
    for (const trench of [sap, parallel]) line(pen, ...trench.flatMap(({ x, y }) => [x * scale, y * scale]));
  }
  pen.lineCap = "butt";
  for (const aside of [-11, 11]) {
    const gun = toward(head, aside);
    sketch(scene, gun, () => drawSiegeGun(scene, alongX < 0 ? -1 : 1, 0, 0));
    drawPowder(scene, toward(head + 5 / span, aside), port.id * 32 + aside);
  }
}

function drawFront(scene: Scene, port: Port, front: Front): void {
  const close = isClose(scene, port);
  const camp = siteOf(port, Math.PI);
  if (close && front.tenure !== "state") {
    for (const plot of outskirtsOf(port, front.tenure === "colony" ? 2 : 4))
      sketch(scene, plot, () => drawFrame(scene, 0, 0));
  }
  if (close && front.invaders > 0 && front.besieged && !front.battle)
    drawSiegeWorks(scene, port, camp, front);
  if (front.invaders > 0) drawCamp(scene, port, camp, front.invader, front.invaders * 2);
  else if (front.occupier !== null) drawCamp(scene, port, camp, front.occupier, front.defenders * 2);
  if (!front.battle) return;
  for (let puff = 0; close && puff < 6; puff++) {
    const [east = 0, south = 0] = [1, 2].map((axis) => (scatter(port.id, puff, axis) - 0.5) * 34);
    drawPowder(scene, { x: port.x + east, y: port.y + south }, port.id * 32 + puff);
  }
  sketch(scene, port, () => {
    disc(scene.pen, scene.colours.red, 0, 0, 10);
    ring(scene.pen, 0, 0, 10);
    drawCrossedSwords(scene);
  });
}

export function drawFronts(scene: Scene): void {
  const { scale, sea, view } = scene;
  if (scale < detail.coasts) return;
  for (const [port, front] of frontsIn(scene)) drawFront(scene, port, front);
  for (const isle of sea.wildIsles) {
    if (!isle.wild || sea.isHearsay(isle.id) || !inside(view, isle, isle.shore)) continue;
    const { settlers, first, second } = isle.wild;
    const racing = [first, second].filter((realm) => realm !== null);
    racing.forEach((realm, place) =>
      drawCamp(scene, isle, siteOf(isle, place * Math.PI), realm, settlers / racing.length / 4),
    );
  }
}
