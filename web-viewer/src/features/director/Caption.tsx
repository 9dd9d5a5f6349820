import { go } from "../../state/address";
import { IconButton } from "../../ui/Icon";
import { Link, Told } from "../../ui/links";
import { caption } from "./stories";

/** Its names are `linked` wherever there are pages for them to open. */
export function Caption({ linked = false }) {
  const { text = "Looking for a story…", links = [], episode } = caption.value ?? {};
  return (
    <div class="caption card">
      <div>
        {episode && (
          <h2 class="headline">
            {linked ? <Link kind="episode" to={episode} /> : episode.name} <small>{episode.so_far}</small>
          </h2>
        )}
        <p role="status" aria-label="Story">
          {linked ? <Told prose={{ text, links }} /> : text}
        </p>
      </div>
      <IconButton name="close" label="Stop directing" onClick={() => go({ director: null })} />
    </div>
  );
}
