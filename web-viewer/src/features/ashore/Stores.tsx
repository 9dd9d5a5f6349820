// Whatever fills and empties: fields, granaries, water butts, the well and the caches.
import type { Hamlet } from "@spindrift/client";
import type { Point } from "../../chart/model/geometry";
import { whole } from "../../ui/format";
import { at } from "./Landscape";
import type { Shown } from "./record";

const furrows = [-28, -10, 8, 26, 44];
const earsToAFurrow = 20;
const sackHolds = 10;
const loafHolds = 4;

/** Places in a heap whose bottom row is `base` wide, from the bottom up. */
function heap(count: number, base: number, across: number, up: number): Point[] {
  const places = [];
  for (let row = 0; row < base; row++) {
    for (let place = 0; place < base - row; place++) {
      places.push({ x: (place - (base - row - 1) / 2) * across, y: -row * up });
    }
  }
  return places.slice(0, Math.ceil(count));
}

/** An ear for each measure of crop. They go from all over the field, since 37 and 100 share no factor. */
function Field({ hamlet: { field, crop, wet } }: { hamlet: Hamlet }) {
  const ears = Array.from({ length: Math.round(crop) }, (_, ear) => {
    const place = (ear * 37) % (furrows.length * earsToAFurrow);
    const [x, y] = [(place % earsToAFurrow) * 8.4 - 80, furrows[Math.floor(place / earsToAFurrow)]!];
    return `M${x} ${y}v-12m0 7l-2.5-3m2.5 3l2.5-3m-2.5-1l-2.5-3m2.5 3l2.5-3`;
  });
  return (
    <g transform={at(field)} class={wet ? "wet" : ""}>
      <path class="soil" d="M-90-45L91-47 93 53-92 52z" />
      <path class="hatch" d={furrows.map((y) => `M-85 ${y + 1}h171`).join("")} />
      <path class="ears" d={ears.join("")} />
      <text y="72">{wet ? "Watered" : "Dry"} field</text>
    </g>
  );
}

function Larder({ hamlet: { centre, food, water } }: { hamlet: Hamlet }) {
  const depth = (water / 100) * 22;
  return (
    <g transform={at(centre)}>
      <g transform="translate(-16 4)">
        {heap(Math.round(food) / sackHolds, 4, 9, 7).map((sack, index) => (
          <path key={index} class="sack" transform={at(sack)} d="M-4 0q-2-6 2.5-8l-1-2h5l-1 2q4.5 2 2.5 8z" />
        ))}
        <path class="timber" d="M-20 0h40v2h-40z" />
        <text class="figure" y="16">
          {whole(food)}
        </text>
      </g>
      <g transform="translate(22 6)">
        <path class="wall" d="M-9 0v-23h18v23z" />
        <path class="water" d={`M-9 0v${-depth}h18v${depth}z`} />
        <path class="hatch" d="M-10-5h20m-20-13h20" />
        <text class="figure" y="14">
          {whole(water)}
        </text>
      </g>
    </g>
  );
}

function Well({ place, water }: { place: Point; water: number }) {
  return (
    <g transform={at(place)}>
      <path class="stone" d="M-12-6v8a12 5 0 0 0 24 0v-8z" />
      <ellipse class={water > 0 ? "water" : "timber"} cy="-6" rx="12" ry="4.5" />
      <path class="timber" d="M-12-6v-18h1.5v18zM10.5-6v-18h1.5v18z" />
      <path class="roof" d="M-16-22l5-8h22l5 8z" />
      <text x="34" y="2" class="from-left">
        {water > 0 ? `The well, ${whole(water)} left` : "The well is dry"}
      </text>
    </g>
  );
}

function Cache({ place, food }: { place: Point; food: number }) {
  return (
    <g transform={at(place)}>
      <ellipse class="glow" cy="-6" rx="30" ry="21" />
      {heap(food / loafHolds, 4, 10, 5.5).map((loaf, index) => (
        <path
          key={index}
          class="loaf"
          transform={at(loaf)}
          d="M-5.5 0a5.5 6 0 0 1 11 0zM-2-4.5l1 2m2-2l1 2"
        />
      ))}
    </g>
  );
}

export function Stores({ visitation: { hamlets, caches, ground, well_water: water } }: Shown) {
  return (
    <>
      {hamlets.map((hamlet) => (
        <g key={hamlet.id}>
          <Field hamlet={hamlet} />
          <Larder hamlet={hamlet} />
        </g>
      ))}
      <Well place={ground.well} water={water} />
      {caches.map((cache) => cache.food > 0 && <Cache key={cache.miracle} place={cache} food={cache.food} />)}
    </>
  );
}
