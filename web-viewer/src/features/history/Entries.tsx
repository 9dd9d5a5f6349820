import type { Entry } from "../../state/live";
import { dayOf } from "../../ui/format";
import { Link, Told } from "../../ui/links";
import { WatchThisHappen } from "../rewind";
import { Causes, FlyThere } from "./actions";
import "./history.css";

export const importance = { news: 40, weighty: 70 };

function gradeOf(entry: Entry) {
  if (entry.great) return "great";
  return entry.importance >= importance.news ? "news" : "routine";
}

interface Listed {
  entries: Entry[];
  label: string;
  /** Where an entry's episode is named. Nowhere, if left out. */
  episodes?: "above" | "after";
}

export function Entries({ entries, label, episodes }: Listed) {
  return (
    <ol class="entries" aria-label={label}>
      {entries.map((entry) => (
        <li key={entry.seq} data-grade={gradeOf(entry)}>
          <span class="day">Day {dayOf(entry.tick)}</span>
          <div class="told">
            {episodes === "above" && entry.episode && (
              <div class="episode headline">
                <Link kind="episode" to={entry.episode} /> <small>{entry.episode.so_far}</small>
              </div>
            )}
            <p>
              <Told prose={entry} />
            </p>
            {episodes === "after" && entry.episode && (
              <small>
                Part of <Link kind="episode" to={entry.episode} />
              </small>
            )}
          </div>
          <span class="actions">
            <Causes entry={entry} />
            <WatchThisHappen entry={entry} />
            <FlyThere entry={entry} />
          </span>
        </li>
      ))}
    </ol>
  );
}
