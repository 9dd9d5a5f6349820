import type { Pages } from "./asking";
import { whole } from "./format";
import { Note } from "./layout";

/** Heads a list that would otherwise be taken to follow the sea. */
export function Held({ pages: { held } }: { pages: Pages<unknown> }) {
  if (!held) return null;
  return (
    <Note>
      Held still since day {whole(held.sinceDay)}, to keep your place.{" "}
      <button type="button" onClick={held.release}>
        Bring up to date
      </button>
    </Note>
  );
}
