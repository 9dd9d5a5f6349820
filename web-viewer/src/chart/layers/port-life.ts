// What shows from the sea of a port's condition: smoke, flags, fire and fireworks.
import { weather } from "../../state/bulletins";
import { overlay } from "../../state/lenses";
import { drawFlag } from "../art/flags";
import { billow, disc, ink, line, placed, ring, shape, wash } from "../art/strokes";
import { seatOf, workingChimneys } from "../art/town";
import { flagstaffOf } from "../art/works";
import { holders } from "../model/dominions";
import { fullTurn, type Point, scatter } from "../model/geometry";
import { detail, type Scene } from "../model/scene";
import type { Port } from "../model/sea";

function drawSmoke({ pen, colours, scale, seconds }: Scene, from: Point, colour: string, size: number): void {
  const drift = weather.value?.wind_x ?? 0;
  ink(pen, colours.softInk, 0.6);
  for (let puff = 0; puff < 5; puff++) {
    const age = (seconds * 0.3 + puff / 5 + scatter(Math.round(from.x))) % 1;
    const [x, y] = [from.x + drift * age * age * 22 * size, from.y - age * 13 * size];
    billow(pen, colour, x * scale, y * scale, (0.8 + age * 2.4) * size * scale, age);
  }
  pen.globalAlpha = 1;
}

/** Marks are never smaller than can be read, however far out the camera is. */
function atSeat(scene: Scene, port: Port, rise: number, draw: () => void): void {
  const { pen, colours, scale } = scene;
  const close = scale >= detail.towns;
  const { x, y } = close ? seatOf(port) : port;
  ink(pen, colours.ink, 1);
  placed(
    pen,
    x * scale,
    (y - (close ? rise : 0)) * scale,
    Math.max(scale * 0.9, 0.5 + scale * 0.8),
    0.7,
    draw,
  );
}

function drawWarning(scene: Scene, port: Port, colour: string, skull: boolean): void {
  const { pen, seconds } = scene;
  const wave = Math.sin(seconds * 4 + port.id) * 1.2;
  atSeat(scene, port, 9, () => {
    line(pen, 0, 0, 0, -19);
    pen.beginPath();
    pen.moveTo(0, -19);
    pen.bezierCurveTo(4, -19 + wave, 8, -19 - wave, 13, -18.5);
    pen.lineTo(13, -10);
    pen.bezierCurveTo(8, -10.5 - wave, 4, -10.5 + wave, 0, -10.5);
    wash(pen, colour);
    if (!skull) return;
    disc(pen, "#f7f0de", 6.5, -16, 1.7);
    ink(pen, "#f7f0de", 0.8);
    line(pen, 3.5, -14, 9.5, -11.6);
    line(pen, 9.5, -14, 3.5, -11.6);
  });
}

/** A capital's is larger. From afar only enough are flown that no outlying piece is told by its tint alone. */
function drawColours(scene: Scene, port: Port): void {
  const { pen, colours, scale, seconds } = scene;
  const held = holders.value.get(port.id);
  if (!held) return;
  const { realm, tracts } = held;
  const capital = realm.capital === port.id;
  if (scale < 0.11 && !capital && (overlay.value || !tracts.some((tract) => tract.isChief(port)))) return;
  const foot = scale >= detail.towns && port.coast ? flagstaffOf(port) : port;
  const fly = Math.max(scale * 9, 9 + scale * 6) * (capital ? 1.35 : 1);
  const [x, y] = [foot.x * scale, foot.y * scale - fly * 1.35];
  ink(pen, colours.ink, 0.9);
  line(pen, x, foot.y * scale, x, y - 1);
  if (capital) disc(pen, colours.gold, x, y - 1 - fly / 12, fly / 9);
  drawFlag(scene, realm, x, y, fly, seconds * 0.65 + scatter(port.id));
}

function drawRising(scene: Scene, port: Port): void {
  const { pen, colours, scale, seconds } = scene;
  if (scale >= detail.towns) drawSmoke(scene, seatOf(port), colours.softInk, 2.6);
  atSeat(scene, port, 0, () => {
    pen.strokeStyle = "#7c1d0c";
    for (const [x, size] of [
      [-5, 0.7],
      [5, 0.8],
      [0, 1.15],
    ] as const) {
      const lick = Math.sin(seconds * 9 + x + port.id);
      pen.beginPath();
      pen.moveTo(x, 1);
      pen.bezierCurveTo(x - 7 * size, -2, x - size, -7 * size, x + lick * 1.5, (-13 - lick) * size);
      pen.bezierCurveTo(x + 2 * size, -7 * size, x + 7 * size, -2, x, 1);
      wash(pen, x === 0 ? "#f0a028" : "#d9481c");
    }
  });
}

function drawFestival(scene: Scene, port: Port): void {
  const { pen, colours, scale, seconds } = scene;
  const inks = [colours.red, colours.gold, colours.blue];
  atSeat(scene, port, 14, () => {
    for (let flag = -4; flag < 4 && scale >= detail.towns; flag++) {
      const sag = (at: number) => 7 * Math.sqrt(Math.abs(at) / 4);
      shape(
        pen,
        inks[(flag + 6) % 3]!,
        flag * 4,
        sag(flag),
        flag * 4 + 4,
        sag(flag + 1),
        flag * 4 + 2,
        sag(flag + 0.5) + 3.5,
      );
    }
    inks.forEach((colour, rocket) => {
      const life = seconds * 0.5 + rocket / 3 + 0.3;
      const [age, x, y] = [
        life % 1,
        (scatter(port.id, rocket, Math.floor(life)) - 0.5) * 26,
        -10 - rocket * 5,
      ];
      ink(pen, colour, 1, 1 - age * age);
      for (let spark = 0; spark < 10; spark++) {
        const [outX, outY] = [
          Math.cos((spark / 10) * fullTurn) * 9 * age ** 0.5,
          Math.sin((spark / 10) * fullTurn) * 9 * age ** 0.5,
        ];
        line(pen, x + outX * 0.55, y + outY * 0.55, x + outX, y + outY);
      }
    });
  });
}

function drawCordon({ pen, colours, scale }: Scene, port: Port): void {
  ink(pen, colours.red, 1.2, 0.75);
  pen.setLineDash([2, 5]);
  ring(pen, port.x * scale, port.y * scale, (port.shore + 70) * scale + 3);
  pen.setLineDash([]);
}

export function drawPortLife(scene: Scene): void {
  const { colours, scale, sea } = scene;
  if (scale < detail.coasts) return;
  for (const port of scene.ports) {
    const firstHand = !sea.isHearsay(port.id);
    drawColours(scene, port);
    if (sea.isHaven(port)) drawWarning(scene, port, colours.shipInk, true);
    if (scale >= detail.moorings && (firstHand ? port.festival : sea.beliefs.get(port.id)?.festival))
      drawFestival(scene, port);
    if (!firstHand) continue;
    if (port.rebellion) drawRising(scene, port);
    if (scale < detail.moorings) continue;
    if (port.blockaded) drawCordon(scene, port);
    if (port.affliction && !port.haven) drawWarning(scene, port, "#e9c531", false);
    if (scale < detail.towns || !port.coast) continue;
    for (const chimney of workingChimneys(port)) drawSmoke(scene, chimney, colours.smoke, 1);
  }
}
