// The island and all that stands still on it, in the manner of an estate map.
import type { Visitation } from "@spindrift/client";
import { distance, fullTurn, type Point, scatter } from "../../chart/model/geometry";
import type { Shown } from "./record";

const coastPoints = 84;

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

/** A rounded oblong that holds all the ground, with this island's own bays and headlands. */
function coastOf({ port, ground: { width, height } }: Visitation): string {
  const points = Array.from({ length: coastPoints }, (_, index) => {
    const angle = (index / coastPoints) * fullTurn;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const oblong = (across ** 6 + down ** 6) ** (-1 / 6);
    const bays = 20 * Math.sin(angle * 5 + port.id) + 13 * Math.sin(angle * 11 + port.id * 3);
    // The shore is left plain where the jetty meets it.
    const swell =
      34 + (bays + 22 * scatter(port.id, index) - 6) * Math.min(1, Math.hypot(across, down - 1) * 3);
    return {
      x: width / 2 + across * oblong * (width / 2 + swell),
      y: height / 2 + down * oblong * (height / 2 + swell),
    };
  });
  const midway = (index: number) => {
    const [from, to] = [points[index]!, points[(index + 1) % coastPoints]!];
    return `${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
  };
  return `M${midway(coastPoints - 1)}${points.map(({ x, y }, index) => `Q${x} ${y} ${midway(index)}`).join("")}Z`;
}

function roadsOf({ hamlets, ground: { crossing, shrine, well, height } }: Visitation): string {
  const road = (from: Point, to: Point, bend: number) =>
    `M${from.x} ${from.y}Q${(from.x + to.x) / 2 + bend} ${(from.y + to.y) / 2 + bend} ${to.x} ${to.y}`;
  return [
    ...hamlets.flatMap(({ centre, field }) => [road(centre, crossing, 12), road(centre, field, 6)]),
    road(crossing, shrine, -14),
    road(crossing, well, 6),
    road(well, { x: well.x, y: height + 24 }, -26),
  ].join("");
}

/** Spots that are clear of every road and building. */
function wildSpots({ port, hamlets, ground }: Visitation, kind: number, tries: number): Point[] {
  const kept = hamlets.flatMap(({ centre, field }) => [centre, field, { x: centre.x, y: centre.y - 50 }]);
  return Array.from({ length: tries }, (_, index) => ({
    x: 15 + scatter(port.id, index, kind) * (ground.width - 30),
    y: 25 + scatter(port.id, index, kind + 1) * (ground.height - 40),
  }))
    .filter(
      (spot) => kept.every((place) => distance(place, spot) > 128) && distance(spot, ground.shrine) > 105,
    )
    .filter(({ x }) => Math.abs(x - ground.crossing.x) > 55)
    .filter(({ x, y }) => ((2 * x) / ground.width - 1) ** 6 + ((2 * y) / ground.height - 1) ** 6 < 0.9)
    .filter(({ x, y }) => x < ground.well.x || x > ground.well.x + 170 || y < ground.height - 70)
    .filter(({ x, y }) => Math.abs(x - ground.crossing.x) > 260 || Math.abs(y - 345) > 95)
    .sort((a, b) => a.y - b.y);
}

function Woods({ visitation }: Shown) {
  const { port } = visitation;
  // Trees keep company: they stand only where a slow wave over the island is high.
  const trees = wildSpots(visitation, 1, 520).filter(
    ({ x, y }) => Math.sin(x / 75 + port.id) + Math.cos(y / 60 + x / 210) > 0.45,
  );
  return (
    <>
      <path
        class="tufts"
        d={wildSpots(visitation, 3, 260)
          .map(({ x, y }) => `M${x} ${y}l-2.5 -4m4.5 4v-5.5m2 5.5l2.5 -4`)
          .join("")}
      />
      {trees.map((tree, index) => (
        <g key={index} transform={`${at(tree)} scale(${0.85 + 0.5 * scatter(index)})`}>
          <ellipse class="shadow" cx="4" rx="10" ry="3" />
          <path class="timber" d="M-1.2 0v-9h2.4v9z" />
          <path
            class="foliage"
            d="M-5-7a5.5 5.5 0 0 1-3-10 6.5 6.5 0 0 1 10-7 6 6 0 0 1 6 8 5 5 0 0 1-3 9z"
          />
          <path class="hatch" d="M2-10l3-3M3-15l2-2M-1-10l2-2" />
        </g>
      ))}
    </>
  );
}

function Cottage({ door, id }: { door: Point; id: number }) {
  return (
    <g
      class="cottage"
      transform={`${at({ x: door.x, y: door.y - 5 })} scale(${scatter(id, 5) < 0.5 ? -1 : 1} 1)`}
    >
      <path class="wall" d="M-12 0v-11h24v11zM5-20v-6h3.5v6" />
      <path class={scatter(id, 6) < 0.35 ? "roof" : "thatch"} d="M-14.5-10l5-11h19l5 11z" />
      <path class="timber" d="M-8 0v-7h4v7zM3-7h4v3h-4z" />
    </g>
  );
}

function Shrine({ place }: { place: Point }) {
  return (
    <g transform={at(place)}>
      <path class="knoll" d="M-120 34C-70 30-62-22 0-22S70 30 120 34" />
      <path class="hatch" d="M40-8l-4 10M49-1l-4 10M57 7l-4 9M65 14l-3 8M74 21l-3 7M-48-2l3 8M-58 8l3 7" />
      <path class="stone" d="M-21 6v-4h42v4zM-17 2v-4h34v4z" />
      <path class="wall" d="M-13-2v-24h26v24z" />
      <path class="roof" d="M-18-25l18-15 18 15z" />
      <path class="timber" d="M-6-2v-12a6 6 0 0 1 12 0v12z" />
      <path class="flame" d="M0-14c4 4 3 9 0 9s-4-5 0-9z" />
      <text y="-50">The shrine</text>
    </g>
  );
}

function Signpost({ place }: { place: Point }) {
  return (
    <g transform={at({ x: place.x + 18, y: place.y - 10 })}>
      <path class="timber" d="M-1 0v-28h2v28z" />
      <path class="wall" d="M-5-26h14l4 3-4 3h-14zM5-18h-14l-4 3 4 3h14z" />
      <text x="60" y="-14">
        The crossing
      </text>
    </g>
  );
}

export function Landscape({ visitation }: Shown) {
  const { ground, hamlets, people, port } = visitation;
  const [coast, roads] = [coastOf(visitation), roadsOf(visitation)];
  return (
    <>
      {[64, 40, 20].map((width) => (
        <path key={width} class="shallows" d={coast} stroke-width={width} />
      ))}
      <path class="waterline" d={coast} />
      <path class="land" d={coast} />
      <path class="road edge" d={roads} />
      {hamlets.map(({ id, centre }) => (
        <circle key={id} class="green" transform={at(centre)} r="56" />
      ))}
      <path class="road" d={roads} />
      <g transform={at({ x: ground.well.x, y: ground.height + 18 })}>
        <path class="thatch" d="M-8 0h16v62h-16z" />
        <path class="hatch" d="M-8 9h16m-16 9h16m-16 9h16m-16 9h16m-16 9h16m-16 9h16" />
        <text x="18" y="-14" class="from-left">
          To {port.name}
        </text>
      </g>
      <Woods visitation={visitation} />
      <Shrine place={ground.shrine} />
      <Signpost place={ground.crossing} />
      {[...people]
        .sort((a, b) => a.home.y - b.home.y)
        .map(({ id, home }) => (
          <Cottage key={id} id={id} door={home} />
        ))}
      {hamlets.map(({ id, name, centre }) => (
        <text key={id} class="hamlet" x={centre.x} y={centre.y - 112}>
          {name}
        </text>
      ))}
    </>
  );
}
