import { Inspector } from "../panels";
import { go } from "../state/address";
import { following, observer } from "../state/lenses";
import { select, type Subject } from "../state/selection";
import { IconButton } from "./Icon";
import { toggleFollowing } from "./keys";

export function InspectorCard({ kind, id }: Subject) {
  const observing = observer.value?.kind === kind && observer.value.id === id;
  return (
    <aside class="inspector card" aria-label="Inspector">
      <IconButton name="close" label="Close the inspector" onClick={() => select(null)} />
      <div key={`${kind}${id}`} class="body scrolls" tabIndex={0}>
        <Inspector />
      </div>
      <footer>
        {kind === "ship" && (
          <button aria-pressed={following.value} onClick={toggleFollowing}>
            Follow
          </button>
        )}
        <button aria-pressed={observing} onClick={() => go({ as: observing ? null : `${kind}-${id}` })}>
          See as they see
        </button>
      </footer>
    </aside>
  );
}
