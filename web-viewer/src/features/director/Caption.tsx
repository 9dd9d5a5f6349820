import { go } from "../../state/address";
import { IconButton } from "../../ui/Icon";
import { caption } from "./stories";

export function Caption() {
  return (
    <div class="caption card">
      <p role="status" aria-label="Story">
        {caption.value ?? "Looking for a story…"}
      </p>
      <IconButton name="close" label="Stop directing" onClick={() => go({ director: null })} />
    </div>
  );
}
