// The ships in view, drawn a little behind the stream so that there is always a fix on either side.
import type { Mirror, Tables } from "@spindrift/client";
import { canvasAngle, clamp, fullTurn, lerp } from "./geometry";

const fixesKept = 14;
/** A straight line over more ticks than this would cut across islands, so at such speeds ships jump. */
const longestGlide = 70;
/** A ship is missing for a frame or two while the view passes from one set of tiles to another. */
const framesOfGrace = 3;

export class Ship {
  x = 0;
  y = 0;
  /** In radians from east, eased. */
  heading: number;
  name = "";
  realm: number | null = null;
  /** From 0, whole, to 1. */
  damage = 0;
  missedFrames = 0;
  /** Tick, x and y of each recent fix, newest first. */
  readonly fixes = new Float64Array(fixesKept * 3);
  fixCount = 0;
  /** The newest fix that she has already passed: her wake runs back from it. */
  astern = 0;

  constructor(public row: Tables["ships"]) {
    this.heading = canvasAngle(row.heading);
  }

  addFix(tick: number, x: number, y: number): void {
    const gap = tick - this.fixes[0]!;
    if (gap < 0 || gap > longestGlide) this.fixCount = 0;
    if (gap !== 0 || this.fixCount === 0) {
      this.fixes.copyWithin(3, 0);
      this.fixCount = Math.min(this.fixCount + 1, fixesKept);
    }
    this.fixes[0] = tick;
    this.fixes[1] = this.x = x;
    this.fixes[2] = this.y = y;
  }

  moveTo(tick: number, turning: number): void {
    const { fixes } = this;
    let fix = 0;
    while (fix < this.fixCount - 1 && fixes[fix * 3]! > tick) fix++;
    const older = fix * 3;
    const newer = Math.max(older - 3, 0);
    const share = clamp((tick - fixes[older]!) / (fixes[newer]! - fixes[older]! || 1), 0, 1);
    this.astern = fix;
    this.x = lerp(fixes[older + 1]!, fixes[newer + 1]!, share);
    this.y = lerp(fixes[older + 2]!, fixes[newer + 2]!, share);
    const turn = canvasAngle(this.row.heading) - this.heading;
    this.heading += (turn - Math.round(turn / fullTurn) * fullTurn) * turning;
  }
}

export class Fleet {
  readonly ships = new Map<number, Ship>();
  /** The moment being drawn, between ticks. */
  tick = 0;
  private latest = 0;
  private latestAtMs = 0;

  take(mirror: Mirror): void {
    if (mirror.tick !== this.latest) this.latestAtMs = performance.now();
    this.latest = mirror.tick;
    for (const ship of this.ships.values()) ship.missedFrames++;
    mirror.each("ships", (row, age) => {
      let ship = this.ships.get(row.id);
      if (!ship) this.ships.set(row.id, (ship = new Ship(row)));
      ship.row = row;
      ship.missedFrames = 0;
      ship.addFix(mirror.tick, row.x + row.vx * age, row.y + row.vy * age);
    });
    mirror.each("wrecks", ({ id }) => this.ships.delete(id));
    for (const [id, ship] of this.ships) if (ship.missedFrames > framesOfGrace) this.ships.delete(id);
    if (!mirror.changed.has("ship_details")) return;
    mirror.each("ship_details", ({ id, name, hull, realm }) => {
      const ship = this.ships.get(id);
      if (ship) Object.assign(ship, { name, realm, damage: 1 - hull });
    });
  }

  /** `ticksPerMs` is 0 while the world stands still. */
  advance(nowMs: number, elapsedMs: number, ticksPerMs: number): void {
    const lag = Math.max(ticksPerMs * 170, 1.5);
    const wanted = this.latest + (nowMs - this.latestAtMs) * ticksPerMs - lag;
    const next = this.tick + elapsedMs * ticksPerMs;
    const steered = lerp(next, wanted, Math.min(elapsedMs / 400, 1));
    this.tick = ticksPerMs === 0 ? this.latest : clamp(steered, this.latest - 4 * lag, this.latest);
    const turning = ticksPerMs === 0 ? 1 : Math.min(elapsedMs * Math.max(ticksPerMs, 0.02) * 0.4, 1);
    for (const ship of this.ships.values()) ship.moveTo(this.tick, turning);
  }
}
