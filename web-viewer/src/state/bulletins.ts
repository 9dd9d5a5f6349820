// Copies what panels show out of the stream, when it changes.
import { effect, signal } from "@preact/signals";
import type { Channel, Mirror, Tables } from "@spindrift/client";
import { type Entry, inspected, news, ticksPerDay } from "./live";
import { selection } from "./selection";
import { frameListeners, mirror } from "./session";
import type { Subject } from "./subjects";

export const weather = signal<Tables["weather"] | null>(null);

/** What the host calls the sea, and says of it. */
export const billing = signal<Tables["about"] | null>(null);
export const announcement = signal<Tables["announcements"] | null>(null);

/** Picks the channel of one subject. Until the server hears of a change, it still sends the last one's. */
export function about(subject: Subject | null, suffix = ""): (channel: Channel) => boolean {
  return (channel) => channel.kind === `${subject?.kind}${suffix}` && channel.subject === subject?.id;
}

function readInspected(held: Mirror | null): void {
  const members = held?.rows("members", about(selection.value)) ?? [];
  inspected.value = members.length
    ? Object.fromEntries(members.map(({ name, value }) => [name, value]))
    : null;
}

function readNews(held: Mirror): void {
  news.value = held
    .rows("news")
    .map(({ id, ...story }) => ({ ...story, seq: id, day: Math.floor(story.tick / ticksPerDay) }) as Entry)
    .sort((a, b) => b.seq - a.seq);
}

effect(() => {
  if (!mirror.value) return;
  news.value = [];
  announcement.value = null;
});
effect(() => readInspected(mirror.value));

frameListeners.push((held) => {
  if (held.changed.has("members")) readInspected(held);
  if (held.changed.has("news")) readNews(held);
  if (held.changed.has("about")) billing.value = held.rows("about").map((row) => ({ ...row }))[0] ?? null;
  if (held.changed.has("announcements"))
    announcement.value =
      held
        .rows("announcements")
        .map((row) => ({ ...row }))
        .sort((a, b) => b.id - a.id)[0] ?? null;
  if (held.changed.has("weather")) held.each("weather", (row) => (weather.value = { ...row }));
});
