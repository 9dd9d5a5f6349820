import type { Tables } from "@spindrift/client";
import { links } from "../../state/lenses";
import { ink, line } from "../art/strokes";
import { inside } from "../model/geometry";
import type { Scene } from "../model/scene";

type Kind = Tables["links"]["kind"];

/** Each kind has its own dash as well as its own ink. One that is `pointed` runs from the greater to the lesser. */
export const linkStyles: Record<
  Kind,
  { ink: "red" | "blue" | "green" | "gold"; dash: number[]; set: string; pointed?: true }
> = {
  alliance: { ink: "blue", dash: [], set: "alliances" },
  rivalry: { ink: "gold", dash: [6, 4], set: "rivalries" },
  embargo: { ink: "red", dash: [], set: "rivalries" },
  trade: { ink: "green", dash: [], set: "trade" },
  aid: { ink: "blue", dash: [2, 4], set: "aid" },
  hunt: { ink: "red", dash: [8, 3], set: "hunts" },
  pact: { ink: "blue", dash: [], set: "pacts" },
  vassalage: { ink: "gold", dash: [9, 3, 2, 3], set: "pacts", pointed: true },
  sphere: { ink: "green", dash: [3, 3], set: "spheres", pointed: true },
  war: { ink: "red", dash: [12, 4], set: "wars" },
};

const mostLinks = 700;
/** These are few and long, and are cased so as to stand out from the borders and lanes that they cross. */
const betweenRealms = ["pacts", "spheres", "wars"];

export function drawLinks({ pen, colours, scale, view, mirror, sea }: Scene): void {
  if (!links.value) return;
  const subject = mirror.description.links.indexOf(links.value);
  const reach = (view.right - view.left) / 4;
  const rows = mirror
    .rows("links", (channel) => channel.subject === subject)
    .filter((link) => inside(view, { x: link.from_x, y: link.from_y }, reach));
  if (rows.length > mostLinks) rows.sort((a, b) => b.weight - a.weight).length = mostLinks;
  for (const link of rows) {
    const from = sea.fleet.ships.get(link.from_ship ?? -1) ?? { x: link.from_x, y: link.from_y };
    const to = sea.fleet.ships.get(link.to_ship ?? -1) ?? { x: link.to_x, y: link.to_y };
    const [alongX, alongY] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
    const [x, y] = [from.x * scale, from.y * scale];
    const style = linkStyles[link.kind];
    // Each bows to its own right, so a feeling that is returned shows as a pair.
    const bow = link.from_ship === null ? 0.12 : 0;
    const bold = betweenRealms.includes(style.set);
    const width = (bold ? 1.6 : 0.6) + link.weight * Math.min(1.2 + scale * 3, 2.6);
    pen.beginPath();
    pen.moveTo(x, y);
    pen.quadraticCurveTo(
      x + alongX / 2 - alongY * bow,
      y + alongY / 2 + alongX * bow,
      x + alongX,
      y + alongY,
    );
    if (bold) {
      pen.setLineDash([]);
      ink(pen, colours.paper, width + 3, 0.8);
      pen.stroke();
    }
    pen.setLineDash(style.dash);
    ink(pen, colours[style.ink], width, bold ? 1 : 0.4 + link.weight * 0.45);
    pen.stroke();
    if (bow !== 0 && !style.pointed) continue;
    const [headX, headY] = [alongX, alongY].map(
      (part) => (part / (Math.hypot(alongX, alongY) || 1)) * (bold ? 5.5 : 4),
    ) as [number, number];
    // Halfway, a bowed line runs as its chord does.
    const [tipX, tipY] = [x + (alongX - alongY * bow) / 2, y + (alongY + alongX * bow) / 2];
    pen.setLineDash([]);
    line(
      pen,
      tipX - headX * 2 - headY,
      tipY - headY * 2 + headX,
      tipX,
      tipY,
      tipX - headX * 2 + headY,
      tipY - headY * 2 - headX,
    );
  }
}
