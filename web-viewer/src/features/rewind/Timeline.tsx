// The card from which the sea is rewound.
import { signal, useSignal } from "@preact/signals";
import { href } from "../../state/address";
import { clock, tick, ticksPerDay } from "../../state/live";
import { announce } from "../../state/notice";
import { isAdmin, request } from "../../state/session";
import { returnToNow, rewindTo, type Rewound, rewound, shownMoment } from "../../state/worlds";
import { useAnswer, useAttempt } from "../../ui/asking";
import { IconButton } from "../../ui/Icon";
import { Awaited } from "../../ui/layout";
import { copy } from "../../ui/sharing";
import { watchHappen } from "./actions";
import { Annals, type History } from "./Annals";
import "./rewind.css";

export const timelineShown = signal(false);

const dayOf = (at: number) => `Day ${(at / ticksPerDay).toFixed(1)}`;

function Track({ history }: { history: History }) {
  const { first_tick: first, last_tick: last, marks } = history;
  const dragged = useSignal<number | null>(null);
  const at = dragged.value ?? shownMoment.value ?? last;
  const left = (of: number) => `${(100 * (of - first)) / Math.max(1, last - first)}%`;
  return (
    <div class="track">
      <Annals history={history} at={at} />
      <div class="marks" role="group" aria-label="Great events">
        {marks.map((mark) => (
          <button
            key={mark.seq}
            style={{ left: left(mark.tick) }}
            title={`${dayOf(mark.tick)}: ${mark.text}`}
            aria-label={`${dayOf(mark.tick)}: ${mark.text}`}
            onClick={() => watchHappen(mark, first)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={dayOf(at)}
        min={first}
        max={last}
        value={at}
        onInput={({ currentTarget }) => (dragged.value = currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          // The browser's own step would be one tick.
          const days = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
          if (!days) return;
          event.preventDefault();
          rewindTo(Math.min(last, Math.max(first, (shownMoment.peek() ?? last) + days * ticksPerDay)));
        }}
        // Preact's onChange is the DOM's, so this comes when the thumb is let go.
        onChange={({ currentTarget }) => {
          rewindTo(currentTarget.valueAsNumber);
          dragged.value = null;
        }}
      />
      <div class="ends" aria-hidden="true">
        <span>{dayOf(first)}</span>
        <strong>{dragged.value !== null || rewound.value ? dayOf(at) : "Drag to a moment"}</strong>
        <span>Now</span>
      </div>
    </div>
  );
}

function Seeking({ from_tick: from, tick: to }: Rewound) {
  if (clock.value?.held !== "seeking" || tick.value === to) return null;
  return <progress aria-label="Seeking" max={to - from} value={Math.max(0, tick.value - from)} />;
}

function OlderRelease({ history }: { history: History }) {
  if (!history.older_checkpoints.length) return null;
  return (
    <label class="older">
      An older release wrote the history before {dayOf(history.exact_from_tick).toLowerCase()}, so only its
      checkpoints can be shown.
      <select value="" onChange={({ currentTarget }) => rewindTo(Number(currentTarget.value))}>
        <option value="" disabled>
          Choose one
        </option>
        {history.older_checkpoints.map((at) => (
          <option key={at} value={at}>
            {dayOf(at)}
          </option>
        ))}
      </select>
    </label>
  );
}

function SaveMoment() {
  const typed = useSignal("");
  const { problem, attempt } = useAttempt();
  async function save(): Promise<void> {
    const at = shownMoment.peek() ?? undefined;
    const { file } = await request("branch", { tick: at, name: typed.value.trim() || `tick-${at}` });
    announce(`Saved as ${file}, beside the world’s own file.`);
  }
  return (
    <form
      class="buttons"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(save);
      }}
    >
      <input
        aria-label="Name of the new world"
        placeholder="Name, if you like"
        maxLength={100}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <button>Save as a world</button>
      {problem && <Awaited error={problem} />}
    </form>
  );
}

/** A rewind may go anywhere in the whole span, but knows only what had happened by its moment. */
function useHistory(): { history?: History; error?: string } {
  const moment = shownMoment.value;
  const present = useAnswer("timeline", { side: "" }, { live: moment === null, linger: true });
  const then = useAnswer(rewound.value ? "timeline" : null, {}, { live: true }).reply;
  const { reply: whole, error } = present;
  if (!whole) return { error };
  if (moment === null) return { history: { ...whole, until: whole.last_tick } };
  return { history: { ...(then ?? { ...whole, ages: [], episodes: [], marks: [] }), until: moment } };
}

export function Timeline() {
  const { history, error } = useHistory();
  const past = rewound.value;
  const link = () => new URL(href({ moment: shownMoment.peek() }), location.href).href;
  return (
    <section class={past ? "timeline card past" : "timeline card"} aria-label="Timeline">
      <header>
        <h2>{past ? "In the past" : "Rewind"}</h2>
        {past ? (
          <>
            <button onClick={() => copy(link(), "link to this moment")}>Copy link</button>
            <button class="leading" onClick={returnToNow}>
              Return to now
            </button>
          </>
        ) : (
          <IconButton name="close" label="Close the timeline" onClick={() => (timelineShown.value = false)} />
        )}
      </header>
      {error && <p role="alert">{error}</p>}
      {history && <Track history={history} />}
      {past && <Seeking {...past} />}
      {past && isAdmin.value && <SaveMoment />}
      {history && <OlderRelease history={history} />}
    </section>
  );
}
