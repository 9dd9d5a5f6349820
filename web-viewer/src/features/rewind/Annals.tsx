// The names over the timeline: the ages, and as many of the weightiest wars and episodes as there is room for.
import type { EpisodeRow, Gets } from "@spindrift/client";
import { widthOf } from "../../chart/art/lettering";
import { selecting } from "../../state/selection";
import { compact } from "../../state/theme";
import { rewindTo } from "../../state/worlds";
import { Ages } from "../../ui/Ages";
import { spell } from "../../ui/format";
import { useWidth } from "../../ui/measuring";

/** `until` is the moment of a rewind, after which nothing is known. */
export type History = Gets["timeline"] & { until: number };

/** In pixels. */
const elbow = 8;
const span = 2400;

interface Band {
  episode: EpisodeRow;
  /** Of its name and its bar together, and then of the bar, in pixels. */
  left: number;
  right: number;
  from: number;
  to: number;
}

const shortNameOf = ({ name }: EpisodeRow) => name.replace(/^The /, "");

/** Wars are placed first. What finds no free line is left out. */
function linesOf(history: History, width: number, count: number) {
  const { episodes, first_tick: first, last_tick: last, until } = history;
  const across = (tick: number) => (width * Math.max(0, tick - first)) / Math.max(1, last - first);
  const lines = Array.from({ length: count }, (): Band[] => []);
  const ranked = episodes
    .filter(({ ended_tick: end }) => (end ?? until) >= first)
    .sort((a, b) => Number(b.kind === "war") - Number(a.kind === "war") || b.weight - a.weight);
  const wars = ranked.filter(({ kind }) => kind === "war");
  for (const episode of ranked) {
    const [from, to] = [across(episode.began_tick), across(episode.ended_tick ?? until)];
    const name = Math.min(
      widthOf({ text: shortNameOf(episode), size: 13, plain: true, colour: "ink" }) + 2,
      width,
    );
    const left = Math.min(from, width - name);
    const right = Math.max(to, left + name);
    // However many wars there were, the last line is kept for the rest.
    (wars.includes(episode) && count > 1 ? lines.slice(0, -1) : lines)
      .find((line) => line.every((other) => other.right + elbow < left || right + elbow < other.left))
      ?.push({ episode, left, right, from, to });
  }
  // In a rewind the lines come and go with each move, and must not shift the thumb.
  return lines
    .filter((line) => line.length > 0 || until < last)
    .map((line) => line.sort((a, b) => a.left - b.left));
}

export function Annals({ history, at }: { history: History; at: number }) {
  const [box, width] = useWidth<HTMLDivElement>();
  const { ages, first_tick: first, last_tick: last, until } = history;
  function watch({ began_tick: began, x, y }: EpisodeRow): void {
    const place = [x, y, span].map(Math.round).join();
    rewindTo(Math.max(first, began), { ...selecting(null), at: place }, { paused: false });
  }
  return (
    <div ref={box} class="annals">
      <Ages ages={ages} first={first} last={last} at={at} until={until} choose={(tick) => rewindTo(tick)} />
      <div role="group" aria-label="Wars and episodes">
        {linesOf(history, width, compact.value ? 2 : 3).map((line, index) => (
          <div key={index} class="bands">
            {line.map(({ episode, left, right, from, to }) => (
              <button
                key={episode.id}
                class={episode.kind === "war" ? "war" : undefined}
                style={{ left, width: right - left }}
                title={`${episode.name}, ${spell(episode.began_tick, episode.ended_tick)}. ${episode.so_far}`}
                onClick={() => watch(episode)}
              >
                {shortNameOf(episode)}
                <i style={{ left: from - left, width: to - from }} />
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
