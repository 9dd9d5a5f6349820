// Draws a ship from the south and a little above, at any heading, and keeps the drawings as sprites.
import type { Arms } from "../../state/heraldry";
import { clamp, fullTurn } from "../model/geometry";
import type { Palette } from "../model/palette";
import { newCanvas, type Pen, type Scene } from "../model/scene";
import { Cache } from "./cache";
import { drawFlag } from "./flags";
import { type HullClass, type Mast, type Rig, rigs, type Role } from "./rigs";
import { ink, line, shape, stamp, wash } from "./strokes";

const headings = 32;
/** Shorter than this, in pixels, a ship is a plain silhouette. */
const leastDetailed = 12;
/** Nor can a realm's flag be made out on one that is shorter than this. */
const leastFlagged = 18;
const mainmastHeight = 0.9;
const flagstaff = 0.22;

export interface Likeness {
  hull_class: HullClass;
  role: Role;
  moored: boolean;
}

/** A brig's length in pixels. Far out she is drawn larger than life, or she could not be seen. */
export function shipLength(scale: number): number {
  return Math.max(29 * scale ** (scale < 1 ? 0.5 : 0.8), 4.5);
}

class Draughtsman {
  private readonly cos: number;
  private readonly sin: number;
  /** Yards and booms are trimmed toward the viewer, so that canvas shows on every heading. */
  private readonly trim: number;
  private readonly canvas: string;

  constructor(
    private readonly pen: Pen,
    private readonly colours: Palette,
    private readonly rig: Rig,
    private readonly ship: Likeness,
    heading: number,
    private readonly length: number,
    private readonly pennant: boolean,
  ) {
    [this.cos, this.sin] = [Math.cos(heading), Math.sin(heading)];
    this.trim = this.cos * this.sin > 0 ? -1 : 1;
    this.canvas = colours.sails[ship.role];
  }

  draw(): void {
    ink(this.pen, this.colours.shipInk, clamp(this.length / 55, 0.5, 1.1));
    this.hull();
    const parts = this.rig.masts.map((mast) => ({ at: mast.at, draw: () => this.mast(mast) }));
    parts.push({ at: 0.6, draw: () => this.jib() });
    for (const part of parts.sort((a, b) => (a.at - b.at) * this.sin)) part.draw();
  }

  private at(forward: number, starboard: number, up: number): [number, number] {
    const south = forward * this.sin + starboard * this.cos;
    return [
      (forward * this.cos - starboard * this.sin) * this.length,
      (south * 0.55 - up * 0.88) * this.length,
    ];
  }

  /** Around the hull at a share of its height, from the stern up one side and down the other. */
  private strake(share: number): number[] {
    const { beam, freeboard, castle } = this.rig;
    const stations = [
      [-0.5, 0.6, 1],
      [-0.3, 0.9, 0.8],
      [-0.2, 0.97, 0.1],
      [0.1, 1, 0],
      [0.33, 0.72, 0.25],
      [0.5, 0, 0.6],
    ] as const;
    const side = (sign: number) =>
      stations.map(([forward, girth, rise]) =>
        this.at(
          forward * (0.84 + 0.16 * share),
          sign * girth * beam * (0.8 + 0.2 * share),
          share * (freeboard + rise * (castle + 0.02)),
        ),
      );
    return [...side(1), ...side(-1).reverse()].flat();
  }

  private hull(): void {
    const { pen, colours } = this;
    const { gunDecks } = this.rig;
    const timber = this.ship.role === "pirate" || gunDecks ? colours.pitch : colours.timber;
    const bands = gunDecks === 2 ? [0.33, 0.73] : [0.61];
    const layers = Math.ceil(this.length * 0.3);
    pen.save();
    for (let layer = 0; layer < layers; layer++) {
      const share = layer / layers;
      const colour = bands.some((band) => Math.abs(share - band) < (gunDecks === 1 ? 0.2 : 0.11))
        ? colours.gold
        : timber;
      pen.strokeStyle = layer === 0 ? colours.shipInk : colour;
      shape(pen, colour, ...this.strake(share));
    }
    pen.restore();
    if (gunDecks) bands.forEach((band) => this.gunPorts(band));
    shape(pen, colours.deck, ...this.strake(1));
  }

  /** Along the side that faces the viewer. */
  private gunPorts(share: number): void {
    const { beam, freeboard } = this.rig;
    const side = Math.max(this.length * 0.032, 1);
    this.pen.fillStyle = this.colours.shipInk;
    for (let port = -3; port <= 3; port++) {
      const out = Math.sign(this.cos) * beam * (0.8 + 0.2 * share) * (1 - 0.02 * port * port);
      const [x, y] = this.at(port * 0.085, out, share * freeboard);
      this.pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }

  private squareSail(at: number, foot: number, head: number, footReach: number, reach: number): void {
    const { pen } = this;
    const corner = (side: number, up: number, belly = 0) =>
      this.at(at + side * 0.62 * this.trim + belly, side * 0.8, up);
    const middle = (foot + head) / 2;
    if (this.ship.moored) {
      return shape(
        pen,
        this.canvas,
        ...corner(-reach, head),
        ...corner(reach, head),
        ...corner(0, head - 0.05),
      );
    }
    pen.beginPath();
    pen.moveTo(...corner(-reach, head));
    pen.lineTo(...corner(reach, head));
    pen.quadraticCurveTo(...corner(footReach, middle, 0.11), ...corner(footReach, foot, 0.03));
    pen.quadraticCurveTo(...corner(0, foot + 0.07, 0.1), ...corner(-footReach, foot, 0.03));
    pen.quadraticCurveTo(...corner(-footReach, middle, 0.11), ...corner(-reach, head));
    wash(pen, this.canvas);
    if (this.length < 40) return;
    pen.globalAlpha = 0.25;
    for (const seam of [-0.5, 0, 0.5]) {
      pen.beginPath();
      pen.moveTo(...corner(reach * seam, head));
      pen.quadraticCurveTo(
        ...corner(footReach * seam, middle, 0.13),
        ...corner(footReach * seam, foot + 0.035, 0.06),
      );
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  private gaffSail(at: number, boom: number, peak: number): void {
    const foot = this.rig.freeboard + this.rig.castle + 0.08;
    const aft = (share: number, up: number) =>
      this.at(at - boom * share, boom * share * 0.4 * -this.trim, up);
    const [throat, top] = this.ship.moored ? [foot + 0.05, foot + 0.04] : [foot + (peak - foot) * 0.7, peak];
    shape(
      this.pen,
      this.canvas,
      ...aft(0, foot),
      ...aft(0, throat),
      ...aft(0.65, top),
      ...aft(1, foot + 0.02),
    );
  }

  private mast({ at, height, yards, gaff }: Mast): void {
    const { pen, colours } = this;
    if (gaff) this.gaffSail(at, ...gaff);
    const staff = height < mainmastHeight || this.pennant ? 0.06 : flagstaff;
    line(pen, ...this.at(at, 0, this.rig.freeboard), ...this.at(at, 0, height + staff));
    yards.forEach(([head, reach], tier) => {
      const [foot, footReach] = yards[tier - 1] ?? [this.rig.freeboard + 0.09, reach];
      this.squareSail(at, foot + 0.02, head, footReach, reach);
    });
    if (height < mainmastHeight || !this.pennant) return;
    const flag = {
      merchant: colours.gold,
      pirate: colours.pitch,
      privateer: colours.blue,
      navy: colours.red,
    }[this.ship.role];
    const [x, y] = this.at(at, 0, height + 0.07);
    const [fly, hoist] = [this.length * (this.cos > 0 ? 0.24 : -0.24), this.length * 0.11];
    if (this.ship.role === "merchant") shape(pen, flag, x, y, x + fly, y + hoist * 0.3, x, y + hoist * 0.7);
    else
      shape(
        pen,
        flag,
        x,
        y - hoist * 0.4,
        x + fly,
        y - hoist * 0.2,
        x + fly * 0.8,
        y + hoist * 0.3,
        x + fly,
        y + hoist,
        x,
        y + hoist * 0.8,
      );
  }

  private jib(): void {
    const fore = this.rig.masts[0]!;
    const deck = this.rig.freeboard + this.rig.castle * 0.6;
    const [tack, head] = [this.at(0.72, 0, deck + 0.1), this.at(fore.at, 0, fore.height * 0.9)];
    line(this.pen, ...this.at(0.42, 0, deck), ...tack, ...head);
    if (!this.ship.moored)
      shape(
        this.pen,
        this.canvas,
        ...tack,
        ...head,
        ...this.at(fore.at + 0.14, 0.08 * this.trim, deck + 0.1),
      );
  }
}

function drawSilhouette(
  pen: Pen,
  colours: Palette,
  { role }: Likeness,
  heading: number,
  length: number,
): void {
  const size = Math.round(length * (role === "merchant" ? 0.95 : 1.3));
  pen.scale(Math.cos(heading) < 0 ? -size : size, size);
  ink(pen, colours.specks[role], 0.55 / size);
  if (role === "navy") {
    for (const aft of [-0.44, 0.04])
      shape(pen, colours.sails.navy, aft, -0.1, aft + 0.07, -0.85, aft + 0.33, -0.85, aft + 0.4, -0.1);
  } else shape(pen, colours.sails[role], -0.42, -0.1, 0.08, -0.92, 0.34, -0.1);
  shape(pen, colours.specks[role], -0.5, 0.04, 0.55, 0.04, 0.32, 0.2, -0.38, 0.2);
}

const hullClasses = Object.keys(rigs);
const roles: Role[] = ["merchant", "pirate", "privateer", "navy"];
const sprites = new Cache<number, HTMLCanvasElement>(700);
let drawnFor = "";

/** At x, y in pixels, where her waterline is. A realm's flag takes the place of her pennant. */
export function drawShip(
  scene: Scene,
  ship: Likeness,
  heading: number,
  x: number,
  y: number,
  arms?: Arms,
): void {
  const { colours, density } = scene;
  const wanted = shipLength(scene.scale);
  const step = Math.round(Math.log2(wanted) * 4);
  if (drawnFor !== colours.name + density) sprites.clear();
  drawnFor = colours.name + density;

  const rig = rigs[ship.hull_class];
  const length = 2 ** (step / 4) * rig.length;
  const plain = length < leastDetailed * rig.length;
  const turns = plain ? (Math.cos(heading) < 0 ? 0.5 : 0) : heading / fullTurn;
  const point = ((Math.round(turns * headings) % headings) + headings) % headings;
  const kind = hullClasses.indexOf(ship.hull_class) * roles.length + roles.indexOf(ship.role);
  const [halfWidth, above, below] = [length * 0.78 + 2, length * 1.25 + 2, length * 0.42 + 2].map(
    Math.ceil,
  ) as [number, number, number];

  const flown = wanted >= leastFlagged ? arms : undefined;
  const angle = (point / headings) * fullTurn;

  const key = ((step * 32 + kind) * headings + point) * 4 + Number(ship.moored) + (flown ? 2 : 0);
  const sprite = sprites.get(key, () => {
    const sheet = newCanvas(halfWidth * 2, above + below, density);
    sheet.translate(halfWidth, above);
    if (plain) drawSilhouette(sheet, colours, ship, angle, length);
    else new Draughtsman(sheet, colours, rig, ship, angle, length, !flown).draw();
    return sheet.canvas;
  });
  stamp(scene, sprite, x - halfWidth, y - above);
  if (!flown) return;
  const { at, height } = rig.masts.find((mast) => mast.height >= mainmastHeight)!;
  const fly = Math.max(length * 0.3, 8);
  const truck = y + (at * Math.sin(angle) * 0.55 - (height + flagstaff) * 0.88) * length;
  drawFlag(scene, flown, x + at * Math.cos(angle) * length, truck, Math.cos(angle) > 0 ? fly : -fly);
}
