// Her log, with a column for the purse.
import { usePages } from "../../ui/asking";
import { dayOf, signedPennies } from "../../ui/format";
import { ListFoot, Note } from "../../ui/layout";
import { Told } from "../../ui/links";
import type { Aboard } from "./aboard";

export function LogTab({ ship }: Aboard) {
  const pages = usePages(`ships/${ship.id}/log`, { limit: 40 }, { live: true });
  return (
    <>
      {ship.repairing && <Note>The yard’s bill will be entered when its work stops.</Note>}
      <ol class="listed" aria-label="Log">
        {pages.items?.map((entry) => (
          <li key={entry.seq}>
            <span>
              <small>Day {dayOf(entry.tick)}</small> <Told prose={entry} />
            </span>
            {entry.gold !== 0 && (
              <data value={entry.gold} class={entry.gold > 0 ? "good" : "bad"}>
                {signedPennies(entry.gold)}
              </data>
            )}
          </li>
        ))}
      </ol>
      <ListFoot pages={pages} empty="The pages are still blank." more="Earlier pages" />
    </>
  );
}
