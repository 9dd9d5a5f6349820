import { extentOf } from "../../chart/model/subjects";
import { liveHref } from "../../state/address";
import type { Entry } from "../../state/live";
import { flyTo, visit } from "../../state/selection";
import { keyOf, type Subject } from "../../state/subjects";

/** A port stays where the entry happened. A ship may have sailed on, but her page says so. */
function subjectOf({ port, ship, links }: Entry): Subject | null {
  if (port != null) return { kind: "port", id: port };
  return ship != null ? { kind: "ship", id: ship } : (links[0] ?? null);
}

export function FlyThere({ entry }: { entry: Entry }) {
  function fly(): void {
    const subject = subjectOf(entry);
    // What a whole realm did is not to be seen at its capital's quay.
    if (subject && extentOf(subject)) visit(subject);
    else flyTo(entry.x, entry.y, subject);
  }
  return (
    <button type="button" class="action fly" onClick={fly}>
      Fly there
    </button>
  );
}

/** What came of an event is known only once it is asked, so the way is offered for any that is likely to have led on. */
const leadsOnFrom = 50;

export function Causes({ entry }: { entry: Entry }) {
  const caused = "has_cause" in entry ? entry.has_cause : entry.cause_seq !== null;
  if (!caused && !entry.episode && !entry.great && entry.importance < leadsOnFrom) return null;
  return (
    <a class="action causes" href={liveHref({ page: "event", event: entry.seq })}>
      Causes
    </a>
  );
}

export function InChronicle(subject: Subject) {
  return (
    <a
      class="action"
      href={liveHref({ page: "chronicle", of: keyOf(subject), q: null, kind: null, least: null })}
    >
      In the chronicle
    </a>
  );
}
