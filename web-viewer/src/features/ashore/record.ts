// What is read off a visitation's record.
import type { Islander, Memory, Visitation } from "@spindrift/client";

export const heldCreeds = ["care", "ritual", "favouritism"] as const;

export interface Shown {
  visitation: Visitation;
}

export interface Report {
  sender: Islander;
  listener: Islander;
  memory: Memory;
}

/** Every time that one islander has told another, newest first. */
export function reportsIn({ people }: Visitation): Report[] {
  return people
    .flatMap((listener) =>
      listener.memories.flatMap((memory) =>
        memory.sender === null ? [] : [{ sender: people[memory.sender]!, listener, memory }],
      ),
    )
    .sort((a, b) => b.memory.learned - a.memory.learned);
}

export const givenName = ({ name }: Islander) => name.split(" ")[0];

export function dayAshore({ ground, steps }: Visitation, step: number): number {
  return Math.floor(Math.min(step, steps - 1) / ground.steps_per_day) + 1;
}
