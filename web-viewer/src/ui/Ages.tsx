import type { Gets } from "@spindrift/client";
import "./ages.css";
import { spell } from "./format";
import { useWidth } from "./measuring";

export type Age = Gets["timeline"]["ages"][number];

export const ageAt = (ages: Age[], tick: number) => ages.filter((age) => age.from_tick <= tick).at(-1);

/** In pixels, on average. */
const letterWidth = 6.6;

/** "The Second Age of Pirates", or as much of its end as there is room for. */
function abridged(name: string, room: number): string {
  const forms = [name, name.replace(/^The /, ""), name.replace(/^.* of (the )?/, "")];
  return forms.find((form) => form.length * letterWidth < room) ?? forms.at(-1)!;
}

interface Ruled {
  ages: Age[];
  /** The ticks at the two ends, and the one that is shown. */
  first: number;
  last: number;
  at: number;
  /** The last tick that is known, if that is before the end. */
  until?: number;
  choose: (tick: number) => void;
}

/** The sea's ages along a rule, each as long as it lasted. */
export function Ages({ ages, first, last, at, until = last, choose }: Ruled) {
  const [rule, width] = useWidth<HTMLDivElement>();
  const shown = ageAt(ages, at);
  return (
    <div ref={rule} class="ages" role="group" aria-label="Ages">
      {ages
        .filter((age) => (age.to_tick ?? Infinity) > first)
        .map((age) => {
          const from = Math.max(first, age.from_tick);
          const length = Math.max(1, (age.to_tick ?? until) - from);
          return (
            <button
              key={age.from_tick}
              style={{ flexGrow: length }}
              aria-label={age.name}
              title={`${age.name}, ${spell(age.from_tick, age.to_tick)}. ${age.why}`}
              aria-current={age === shown}
              onClick={() => choose(from)}
            >
              {abridged(age.name, (width * length) / Math.max(1, last - first))}
            </button>
          );
        })}
      <span style={{ flexGrow: Math.max(0, last - until) }} />
    </div>
  );
}
