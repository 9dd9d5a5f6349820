import type { LinkKind } from "@spindrift/client";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InChronicle } from "../features/history";
import { go } from "../state/address";
import { following, observer, toggleFollowing } from "../state/lenses";
import { inspected } from "../state/live";
import { endSite, select } from "../state/selection";
import { isSame, keyOf, pathOf, type Subject } from "../state/subjects";
import { type Answer, useAnswer } from "../ui/asking";
import { Awaited } from "../ui/layout";
import { Sheet } from "../ui/Sheet";
import { onPages } from "./additions";
import "./inspector.css";
import { kinds, type Replies } from "./kinds";

// Long enough for the stream to answer first, and for a sinking to reach the chronicle.
const patienceMs = 700;

function Page<Name extends LinkKind>(subject: { kind: Name; id: number }) {
  const kind = kinds[subject.kind];
  const streamed = inspected.value as Replies[Name] | null;
  const latest = useRef(streamed);
  latest.current = streamed ?? latest.current;
  // The stream has nothing on what is gone, or on an id that names nothing.
  const { reply, error } = useAnswer(
    streamed ? null : pathOf(subject),
    {},
    kind.unstreamed ? { live: true } : { delayMs: patienceMs },
  ) as Answer<Replies[Name]>;
  const end = (reply && kind.endOf?.(reply)) ?? null;
  useLayoutEffect(() => {
    endSite.value = end;
    return () => void (endSite.value = null);
  }, [end?.x, end?.y]);

  const shown = end ? reply : latest.current;
  if (error || !shown) return <Awaited error={error} />;
  const added = onPages[subject.kind]?.(shown);
  const actions = (
    <span class="actions">
      {added?.actions}
      <InChronicle {...subject} />
    </span>
  );
  return <kind.Page reply={shown} actions={actions} sections={added?.sections} />;
}

function Ways(subject: Subject) {
  const { moves, believes } = kinds[subject.kind];
  const observing = isSame(observer.value, subject);
  if (!inspected.value) return null;
  return (
    <>
      {moves && (
        <button aria-pressed={following.value} onClick={toggleFollowing}>
          Follow
        </button>
      )}
      {believes && (
        <button aria-pressed={observing} onClick={() => go({ as: observing ? null : keyOf(subject) })}>
          See as they see
        </button>
      )}
    </>
  );
}

export function Inspector(subject: Subject) {
  return (
    <Sheet
      name="inspector"
      label="Inspector"
      title={kinds[subject.kind].title}
      topic={keyOf(subject)}
      actions={<Ways {...subject} />}
      close={{ label: "Close the inspector", onClick: () => select(null) }}
    >
      <div class="panel inspected">
        <Page {...subject} />
      </div>
    </Sheet>
  );
}
