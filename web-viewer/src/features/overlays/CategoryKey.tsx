import type { Overlay } from "@spindrift/client";
import { camera } from "../../chart/camera";
import { inside } from "../../chart/model/geometry";
import { sea } from "../../chart/model/sea";
import { figureOf } from "../../chart/model/shading";
import { Mark } from "../../ui/heraldry";

const mostListed = 8;

/** A sea may have hundreds of peoples, so it lists the categories with most ports in view. */
export function CategoryKey({ shown }: { shown: Overlay }) {
  const { ports, readings, edition } = sea.value;
  void [edition.value, camera.moves.value];
  const view = camera.view();
  const counts = new Map<number, number>();
  for (const id of readings.keys()) {
    const port = ports.get(id);
    const place = port && inside(view, port) ? sea.value.readingOf(port) : undefined;
    if (place !== undefined) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b);
  if (ranked.length === 0) return <p>There is nothing to show for any port in view.</p>;
  return (
    <ul class="categories" aria-label="Ports in view">
      {ranked.slice(0, mostListed).map(([place, count]) => (
        <li key={place}>
          <Mark place={place} />
          {figureOf(shown, place)} <span>{count}</span>
        </li>
      ))}
      {ranked.length > mostListed && <li>and {ranked.length - mostListed} more</li>}
    </ul>
  );
}
