import type { Entry } from "../../state/live";
import { dayOf } from "../../ui/format";
import { Told } from "../../ui/links";
import { WatchThisHappen } from "../rewind";
import { FlyThere } from "./actions";
import "./history.css";

export const importance = { news: 40, great: 70 };

export function gradeOf(entry: Pick<Entry, "importance">) {
  if (entry.importance >= importance.great) return "great";
  return entry.importance >= importance.news ? "news" : "routine";
}

export function Entries({ entries, label }: { entries: Entry[]; label: string }) {
  return (
    <ol class="entries" aria-label={label}>
      {entries.map((entry) => (
        <li key={entry.seq} data-grade={gradeOf(entry)}>
          <span class="day">Day {dayOf(entry.tick)}</span>
          <p>
            <Told prose={entry} />
          </p>
          <span class="actions">
            <WatchThisHappen entry={entry} />
            <FlyThere entry={entry} />
          </span>
        </li>
      ))}
    </ol>
  );
}
