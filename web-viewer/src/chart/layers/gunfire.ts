// Broadsides and shore guns. The stream tells of each shot briefly; its smoke hangs here a while longer.
import { weather } from "../../state/bulletins";
import { frameListeners } from "../../state/session";
import { rigs } from "../art/rigs";
import { shipLength } from "../art/ship";
import { type Cloud, engraveBank } from "../art/smoke";
import { billow, disc, ink, ring, stamp } from "../art/strokes";
import { seatOf } from "../art/town";
import { distance, inside, lerp, type Point, scatter } from "../model/geometry";
import { detail, type Scene } from "../model/scene";
import { sea } from "../model/sea";

const hangsForSeconds = 2.2;
/** A warship's broadside leaves a bank of it, so that a line of battle is marked out in smoke. */
const bankSeconds = 9;
/** A bank spreads by less than a pixel between them, and is far quicker to copy than to draw. */
const engravingsASecond = 3;
const brigsGuns = 4;
const flightSeconds = 0.4;
const mostShots = 120;

interface Shot {
  from: Point;
  to: Point;
  guns: number;
  tick: number;
  /** By the chart's own clock, from when it is first drawn. */
  since?: number;
  bank?: { look: string; cloud: Cloud };
}

const shots = new Map<string, Shot>();

function note(key: string, tick: number, guns: number, from?: Point, to?: Point): void {
  if (!from || !to || shots.has(`${key} ${tick}`)) return;
  shots.set(`${key} ${tick}`, { tick, guns, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } });
  if (shots.size > mostShots) shots.delete(shots.keys().next().value!);
}

frameListeners.push((mirror) => {
  const { fleet, ports } = sea.value;
  mirror.each("broadsides", ({ id, tick, foe }) => {
    const ship = fleet.ships.get(id);
    const decks = ship ? (rigs[ship.row.hull_class].gunDecks ?? 0) : 0;
    note(`ship ${id}`, tick, brigsGuns + decks, ship, fleet.ships.get(foe ?? -1));
  });
  mirror.each("shore_shots", (shot) => {
    const port = ports.get(shot.id);
    note(`port ${shot.id}`, shot.tick, 1, port && seatOf(port), shot);
  });
  // Nothing is kept from more than a few seconds of the world ago, even if no frame was drawn meanwhile.
  for (const [key, { tick, since }] of shots)
    if (since === undefined && Math.abs(mirror.tick - tick) > 60) shots.delete(key);
});

function drawShot({ pen, colours, scale }: Scene, { from, to, guns, tick }: Shot, age: number): void {
  const length = shipLength(scale);
  const range = distance(from, to) || 1;
  const [aimX, aimY] = [(to.x - from.x) / range, (to.y - from.y) / range];
  for (let gun = 0; gun < guns; gun++) {
    const along = (gun - (guns - 1) / 2) * length * 0.18;
    const [x, y] = [from.x * scale - aimY * along, from.y * scale + aimX * along - length * 0.1];
    const out = length * (0.25 + Math.sqrt(age) * (0.3 + scatter(tick, gun) * 0.3));
    ink(pen, colours.softInk, 0.6);
    if (age < 0.15) disc(pen, "#f59a23", x + aimX * out * 1.4, y + aimY * out * 1.4, length * 0.11);
    billow(
      pen,
      colours.smoke,
      x + aimX * out,
      y + aimY * out - age * length * 0.1,
      length * (0.07 + age * 0.11),
      age / hangsForSeconds,
    );

    const fall = [to.x, to.y].map(
      (at, axis) => at * scale + (scatter(tick, gun, axis + 1) - 0.5) * length * 1.2,
    ) as [number, number];
    const flown = age / flightSeconds;
    pen.globalAlpha = 1;
    if (flown < 1)
      disc(
        pen,
        colours.ink,
        lerp(x, fall[0], flown),
        lerp(y, fall[1], flown) - Math.sin(flown * Math.PI) * length * 0.2,
        1.3,
      );
    else if (flown < 3) {
      ink(pen, colours.waterline, 0.8, (3 - flown) / 2);
      ring(pen, ...fall, (flown - 0.8) * length * 0.08);
    }
  }
}

function drawBank(scene: Scene, shot: Shot, age: number): void {
  const { pen, colours, scale, density } = scene;
  const { from, to, guns, tick } = shot;
  const length = shipLength(scale);
  const spent = age / bankSeconds;
  const range = distance(from, to) || 1;
  const aim = { x: (to.x - from.x) / range, y: (to.y - from.y) / range };
  const look = [colours.name, density, Math.round(length), Math.floor(age * engravingsASecond)].join();
  if (shot.bank?.look !== look)
    shot.bank = { look, cloud: engraveBank(scene, { aim, guns, seed: tick, spent, length }) };
  const { cloud } = shot.bank;
  const { wind_x: windX = 0, wind_y: windY = 0 } = weather.value ?? {};
  pen.globalAlpha = Math.min(age, 1, 1.8 * (1 - spent));
  stamp(
    scene,
    cloud.sprite,
    from.x * scale + (aim.x * 0.7 + windX * spent * 2) * length + cloud.x,
    from.y * scale + (aim.y * 0.7 + windY * spent * 2) * length + cloud.y,
  );
}

const lifeOf = ({ guns }: Shot) => (guns > brigsGuns ? bankSeconds : hangsForSeconds);

/** It lies under the ships, which it would otherwise hide. */
export function drawSmokeBanks(scene: Scene): void {
  if (scene.scale < detail.moorings) return;
  for (const shot of shots.values()) {
    const age = scene.seconds - (shot.since ?? scene.seconds);
    if (shot.guns <= brigsGuns || age > bankSeconds) continue;
    if (inside(scene.view, shot.from, 200) && scene.inSight(shot.from)) drawBank(scene, shot, age);
  }
}

export function drawGunfire(scene: Scene): void {
  const { pen, colours, scale, view, seconds, mirror } = scene;
  for (const [key, shot] of shots) {
    shot.since ??= seconds;
    // Under reduced motion the chart's clock stands still, and the world's clears the smoke.
    const age = seconds - shot.since + 0.05;
    const stale = Math.abs(mirror.tick - shot.tick) > 60;
    if (stale && (age > lifeOf(shot) || scene.still)) shots.delete(key);
    if (age > hangsForSeconds || !inside(view, shot.from, 200) || !scene.inSight(shot.from)) continue;
    if (scale >= detail.moorings) {
      drawShot(scene, shot, age);
    } else {
      ink(pen, colours.red, 1, 1 - age / hangsForSeconds);
      ring(pen, shot.from.x * scale, shot.from.y * scale, 2 + age * 5);
    }
  }
}
