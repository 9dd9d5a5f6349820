import type { Creed } from "@spindrift/client";
import { titled } from "../../ui/format";

/** A heart, a flame and a shut padlock, so that colour is not the only sign. Each is about 10 across. */
export const emblems: Record<Creed, string> = {
  care: "M0 4.6C-8-1-3.2-7 0-2.4 3.2-7 8-1 0 4.6Z",
  ritual: "M0-6C1-3 4-2 4 1.2a4 3.8 0 0 1-8 0C-4-.5-3-1.5-2.2-2.5-2-1.5-1.5-1-1-1-1.5-3-1-4.5 0-6Z",
  favouritism: "M-4.2-1h1.2v-1.5a3 3 0 0 1 6 0V-1h1.2v6h-8.4ZM-1.5-1h3v-1.5a1.5 1.5 0 0 0-3 0Z",
  uncertain: "M0-3a3 3 0 0 1 0 6 3 3 0 0 1 0-6ZM0-1.8a1.8 1.8 0 0 0 0 3.6 1.8 1.8 0 0 0 0-3.6Z",
};

export function Emblem({ creed }: { creed: Creed }) {
  return (
    <svg class={`emblem creed ${creed}`} viewBox="-6.5 -6.5 13 13" aria-hidden="true">
      <path d={emblems[creed]} />
    </svg>
  );
}

export function CreedName({ creed }: { creed: Creed }) {
  return (
    <span class={`creed-name creed ${creed}`}>
      <Emblem creed={creed} />
      {titled(creed)}
    </span>
  );
}
