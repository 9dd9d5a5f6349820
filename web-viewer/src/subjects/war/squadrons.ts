// Each squadron's flag, the line to where it is ordered, and what it is there to do.
import { drawCrossedSwords } from "../../chart/art/camps";
import { drawFlag } from "../../chart/art/flags";
import { shipLength } from "../../chart/art/ship";
import { ink, line, placed, shape } from "../../chart/art/strokes";
import { distance, inside, type Point } from "../../chart/model/geometry";
import { detail, type Scene } from "../../chart/model/scene";
import type { Caption } from "../../chart/model/subjects";
import { tintOf } from "../../state/heraldry";
import { errandOf, realmOf, squadrons, type SquadronRow } from "../../state/strife";

/** Within this of its objective a squadron is on its station, and needs no line to it. */
const onStation = 450;

/** Each where its flagship is drawn, if she is. */
function squadronsAbout({ sea, inSight }: Scene): SquadronRow[] {
  return squadrons()
    .map((squadron) => {
      const { x, y } = sea.fleet.ships.get(squadron.flagship ?? -1) ?? squadron;
      return { ...squadron, x, y };
    })
    .filter(inSight);
}

const squadronsIn = (scene: Scene) =>
  squadronsAbout(scene).filter((squadron) => inside(scene.view, squadron, 60 / scene.scale));

export function drawOrders(scene: Scene): void {
  const { pen, colours, scale, sea } = scene;
  for (const squadron of squadronsAbout(scene)) {
    const to = { x: squadron.to_x, y: squadron.to_y };
    const run = distance(squadron, to);
    if (squadron.homeward || squadron.in_action || run < onStation) continue;
    const arms = realmOf(squadron.realm);
    const short = (sea.islands.get(squadron.port ?? -1)?.shore ?? 0) * scale + 6;
    const [backX, backY] = [(squadron.x - to.x) / run, (squadron.y - to.y) / run];
    const astern = (back: number, aside = 0) => [
      to.x * scale + backX * (short + back) - backY * aside,
      to.y * scale + backY * (short + back) + backX * aside,
    ];
    const tint = arms ? tintOf(arms.colour) : colours.softInk;
    // Cased, so that it is not taken for a border.
    pen.setLineDash([11, 6]);
    for (const [colour, width] of [
      [colours.ink, 3.2],
      [tint, 1.8],
    ] as const) {
      ink(pen, colour, width, 0.85);
      line(pen, ...astern(11), squadron.x * scale, squadron.y * scale);
    }
    pen.setLineDash([]);
    ink(pen, colours.ink, 0.7);
    shape(pen, tint, ...astern(0), ...astern(15, 6), ...astern(11), ...astern(15, -6));
  }
}

/** Above her masthead, in pixels. */
const truckOf = ({ x, y }: Point, scale: number) => ({
  x: x * scale,
  y: y * scale - shipLength(scale) * 1.45 - 6,
});

/** From afar her own flag cannot be seen, so the squadron is given one. */
export function drawPendants(scene: Scene): void {
  const { pen, colours, scale, seconds } = scene;
  for (const squadron of squadronsIn(scene)) {
    const { x, y } = truckOf(squadron, scale);
    const arms = realmOf(squadron.realm);
    ink(pen, colours.ink, 0.9);
    if (arms && scale < 0.38) {
      line(pen, x, squadron.y * scale, x, y - 6);
      drawFlag(scene, arms, x, y - 6, 13, seconds * 0.65);
    }
    if (squadron.in_action) placed(pen, x, y - 16, 1.1, 0.7, () => drawCrossedSwords(scene));
  }
}

export function squadronCaptions(scene: Scene): Caption[] {
  const { scale, sea } = scene;
  if (scale < 2 * detail.coasts) return [];
  return squadronsIn(scene).map((squadron) => {
    const name = squadron.admiral || realmOf(squadron.realm)?.name;
    const errand = errandOf(squadron, sea.islands.get(squadron.port ?? -1)?.name);
    const { x, y } = truckOf(squadron, scale);
    return {
      centre: { x, y: (y + squadron.y * scale) / 2 - 8 },
      radius: (squadron.y * scale - y) / 2 + 18,
      person: squadron.admiral_id,
      words: {
        text: `${name ? `${name}: ` : ""}${squadron.ships} sail, ${errand}`,
        size: 14,
        italic: true,
        plain: true,
        colour: squadron.in_action ? "red" : "ink",
      },
    };
  });
}
