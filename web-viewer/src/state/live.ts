// What the server last said, for panels. The chart reads the stream itself.
import { computed, signal } from "@preact/signals";
import type { Clock, Event } from "@spindrift/client";

/** An event, as far as the stream's news carries it. */
export type Entry = Omit<Event, "data" | "cause_seq"> & ({ has_cause: boolean } | Pick<Event, "cause_seq">);

export const ticksPerDay = 1200;

export const connection = signal<"connecting" | "live" | "lost">("connecting");
export const worldId = signal<string | null>(null);
/** The id of the live sea, which a drill's does not replace. */
export const liveWorldId = signal<string | null>(null);
/** Names the rewind or drill that this page is in, to the HTTP API. */
export const sideKey = signal<string | null>(null);
export const clock = signal<Clock | null>(null);

/** The tick of the latest frame. It changes ten times a second: prefer `today`. */
export const tick = signal(0);
export const today = computed(() => Math.floor(tick.value / ticksPerDay));

/** The selection's JSON, as its HTTP route gives it, once a second. Null until it comes, or if there is none. */
export const inspected = signal<Record<string, unknown> | null>(null);

/** The weightiest recent entries, newest first. */
export const news = signal<Entry[]>([]);

/** The news with each episode told once: by its latest turn, at the weight of its weightiest. */
export const headlines = computed(() => {
  const told = new Map<string, Entry>();
  for (const item of news.value) {
    const key = item.episode ? `episode ${item.episode.id}` : `event ${item.seq}`;
    const latest = told.get(key) ?? item;
    told.set(key, { ...latest, importance: Math.max(latest.importance, item.importance) });
  }
  return [...told.values()];
});
