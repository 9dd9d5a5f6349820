// The scene. What stands still is on a sheet of its own, so that a walker does not have it drawn again.
import { useSignal } from "@preact/signals";
import type { Visitation } from "@spindrift/client";
import { useMemo } from "preact/hooks";
import { distance, type Point } from "../../chart/model/geometry";
import { clock } from "../../state/live";
import "./countryside.css";
import { Figure } from "./Figure";
import { Landscape } from "./Landscape";
import { useLens } from "./lens";
import type { Shown } from "./record";
import { cast, choose, chosenIslander, readied } from "./state";
import { Stores } from "./Stores";
import { Aim, Marks, Showers, Threads, Whispers } from "./Wonders";

const stepMs = 750;
const fingerPixels = 26;

function onLand({ ground }: Visitation, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x <= ground.width && y <= ground.height;
}

export function Countryside({ visitation }: Shown) {
  const { people } = visitation;
  const chosen = people[chosenIslander.value ?? -1];
  const lens = useLens(visitation.ground, chosen);
  const pointer = useSignal<Point | null>(null);
  const landscape = useMemo(() => <Landscape visitation={visitation} />, [visitation.id]);

  // Figures are small and on the move, so a click takes the nearest.
  function click(event: MouseEvent): void {
    const spot = lens.spotUnder(event);
    if (readied.value)
      return void (onLand(visitation, spot) && cast(visitation, readied.value, spot.x, spot.y));
    const gap = ({ x, y }: Point) => distance({ x, y: y - 12 }, spot);
    const nearest = people.reduce((best, person) => (gap(person) < gap(best) ? person : best));
    choose(gap(nearest) < Math.max(20, fingerPixels / lens.scale) ? nearest.id : null);
  }

  const style = { "--step": `${stepMs / (clock.value?.speed ?? 1)}ms`, "--zoom": lens.scale };
  const still = visitation.ended || clock.value?.paused;
  return (
    <div
      ref={lens.surface}
      class={`countryside ${readied.value ? "aimed" : ""} ${still ? "still" : ""}`}
      style={style}
      onClick={click}
      onPointerMove={(event) => (pointer.value = readied.value ? lens.spotUnder(event) : null)}
      onPointerLeave={() => (pointer.value = null)}
    >
      <svg aria-hidden="true">
        <g transform={lens.transform}>
          {landscape}
          <Marks visitation={visitation} />
          <Stores visitation={visitation} />
        </g>
      </svg>
      <svg class="life" role="group" aria-label="The countryside">
        <g transform={lens.transform}>
          {chosen && <Threads visitation={visitation} person={chosen} />}
          {people.map((person) => (
            <Figure key={person.id} person={person} chosen={person === chosen} />
          ))}
          <Whispers visitation={visitation} />
          <Showers visitation={visitation} />
          {readied.value && pointer.value && onLand(visitation, pointer.value) && (
            <Aim visitation={visitation} spot={pointer.value} />
          )}
        </g>
      </svg>
    </div>
  );
}
