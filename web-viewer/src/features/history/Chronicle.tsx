import type { Event } from "@spindrift/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { amend, currentStep, parameter } from "../../state/address";
import { parameterOf } from "../../state/selection";
import { fromKey, pathOf, type Subject } from "../../state/subjects";
import { type Snapshot, useAnswer, usePages } from "../../ui/asking";
import { titled } from "../../ui/format";
import { ListFoot } from "../../ui/layout";
import { Entries, importance } from "./Entries";

const words = parameter("q");
const kinds = parameter("kind");
const least = parameter("least");
const of = parameterOf("chronicle", "of");

interface Bookmark {
  step: number;
  snapshot?: Snapshot<Event>;
  scrolled: number;
}

const mostBookmarks = 10;
let bookmarks: Bookmark[] = [];

/** The reader's place, if Back has brought them to the chronicle, or else a fresh one. */
function bookmarkHere(): Bookmark {
  const step = currentStep();
  const bookmark = bookmarks.find((kept) => kept.step === step) ?? { step, scrolled: 0 };
  bookmarks = [bookmark, ...bookmarks.filter((kept) => kept !== bookmark)].slice(0, mostBookmarks);
  return bookmark;
}

const bind = (name: string, value: string | null) => ({
  value: value ?? "",
  onInput: (event: { currentTarget: { value: string } }) =>
    amend({ [name]: event.currentTarget.value || null }),
});

const grades = { Weighty: importance.weighty, News: importance.news, Routine: 0 };
const gradeOf = (kind: { importance: number }) =>
  Object.entries(grades).find(([, least]) => kind.importance >= least)?.[0];

function KindFilter() {
  const known = useAnswer("event-kinds").reply?.items ?? [];
  const inGrade = (grade: string) =>
    known
      .filter((one) => gradeOf(one) === grade)
      .map(({ kind }) => kind)
      .sort();
  return (
    <select aria-label="Kind" {...bind("kind", kinds.value)}>
      <option value="">Every kind</option>
      {Object.keys(grades).map((grade) => (
        <optgroup key={grade} label={grade}>
          {inGrade(grade).map((kind) => (
            <option key={kind} value={kind}>
              {titled(kind)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function SubjectFilter(subject: Subject) {
  const name = useAnswer(pathOf(subject)).reply?.name ?? `${subject.kind} ${subject.id}`;
  return (
    <button type="button" aria-pressed="true" onClick={() => amend({ of: null })}>
      Only {name} <span aria-hidden="true">×</span>
    </button>
  );
}

function Found({ subject, bookmark }: { subject: Subject | null; bookmark: Bookmark }) {
  const weight = least.value === "great" ? { great: "true" } : { min_importance: least.value };
  const filters = { q: words.value?.trim(), kind: kinds.value, ...weight };
  const query = { ...filters, subject: subject && `${subject.kind}:${subject.id}`, limit: 50 };
  const pages = usePages("events", query, { delayMs: 150, linger: true, from: bookmark.snapshot });
  bookmark.snapshot = pages.snapshot;
  return (
    <>
      <Entries entries={pages.items ?? []} label="Entries" episodes="after" />
      <ListFoot pages={pages} empty="The chronicle has nothing like that." more="Older entries" />
    </>
  );
}

export function Chronicle() {
  const [edition, setEdition] = useState(0);
  const [bookmark] = useState(bookmarkHere);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = panel.current!.closest(".scrolls")!;
    pane.scrollTop = bookmark.scrolled;
    pane.addEventListener("scroll", () => pane.isConnected && (bookmark.scrolled = pane.scrollTop));
  }, [bookmark]);
  function refresh(): void {
    bookmark.snapshot = undefined;
    setEdition(edition + 1);
  }
  const subject = fromKey(of.value);
  return (
    <div ref={panel} class="panel chronicle">
      <div class="filters" role="search">
        <input
          type="search"
          aria-label="Words to find"
          placeholder="Search the chronicle"
          maxLength={100}
          {...bind("q", words.value)}
        />
        <KindFilter />
        <select aria-label="Importance" {...bind("least", least.value)}>
          <option value="">Any weight</option>
          <option value={importance.news}>News only</option>
          <option value="great">Great only</option>
        </select>
        {subject && <SubjectFilter {...subject} />}
        <button type="button" onClick={refresh}>
          Refresh
        </button>
      </div>
      <Found key={edition} subject={subject} bookmark={bookmark} />
    </div>
  );
}
