import { Actions, entryActions } from "../actions";
import { dayOf } from "../format";
import { Told } from "../parts/links";
import type { Entry } from "../views";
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
          <Actions list={entryActions} props={{ entry }} />
        </li>
      ))}
    </ol>
  );
}
