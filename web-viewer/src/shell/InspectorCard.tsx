import { Inspector } from "../panels";
import { go } from "../state/address";
import { following, observer } from "../state/lenses";
import { inspected } from "../state/live";
import { select, type Subject } from "../state/selection";
import { toggleFollowing } from "./keys";
import { Sheet } from "./Sheet";

const titles = { port: "Port", ship: "Ship" };

function Ways({ kind, id }: Subject) {
  const observing = observer.value?.kind === kind && observer.value.id === id;
  // The stream tells of nothing that is lost, or that never was.
  if (!inspected.value) return null;
  return (
    <>
      {kind === "ship" && (
        <button aria-pressed={following.value} onClick={toggleFollowing}>
          Follow
        </button>
      )}
      <button aria-pressed={observing} onClick={() => go({ as: observing ? null : `${kind}-${id}` })}>
        See as they see
      </button>
    </>
  );
}

export function InspectorCard({ kind, id }: Subject) {
  return (
    <Sheet
      name="inspector"
      label="Inspector"
      title={titles[kind]}
      topic={`${kind}${id}`}
      actions={<Ways kind={kind} id={id} />}
      close={{ label: "Close the inspector", onClick: () => select(null) }}
    >
      <Inspector />
    </Sheet>
  );
}
