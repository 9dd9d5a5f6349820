// The way into a rewind from an entry of the chronicle.
import { api } from "../../state/api";
import type { Entry } from "../../state/live";
import { announce } from "../../state/notice";
import { selecting } from "../../state/selection";
import { drilling, rewindTo } from "../../state/worlds";
import { sceneOf } from "../ashore";

const leadInTicks = 80;
const span = 900;

export function watchHappen(
  entry: Pick<Entry, "tick" | "x" | "y" | "kind" | "port">,
  firstTick: number,
): void {
  const { tick, x, y } = entry;
  rewindTo(
    Math.max(firstTick, tick - leadInTicks),
    { ...selecting(null), ...sceneOf(entry), at: [x, y, span].map(Math.round).join() },
    { paused: false },
  );
}

export function WatchThisHappen({ entry }: { entry: Entry }) {
  if (drilling.value) return null;
  const watch = () =>
    api("timeline", { side: "" }).then(
      (history) => watchHappen(entry, history.first_tick),
      (error: Error) => announce(error.message),
    );
  return (
    <button type="button" class="action watch" onClick={() => void watch()}>
      Watch this happen
    </button>
  );
}
