import { usePages } from "../asking";
import { dayOf } from "../format";
import { Held } from "../parts/Held";
import { ListFoot, Note } from "../parts/layout";
import { Told } from "../parts/links";
import { Profile } from "../parts/people";
import type { LogEntry, Mention } from "../views";
import "./history.css";

type Spell = [LogEntry, ...LogEntry[]];

/** Runs of entries in one hand. */
function spellsOf(entries: LogEntry[]): Spell[] {
  const spells: Spell[] = [];
  for (const entry of entries) {
    const spell = spells.at(-1);
    const same =
      spell?.[0].keeper.id === entry.keeper.id && spell.at(-1)?.keeper.office === entry.keeper.office;
    if (same) spell.push(entry);
    else spells.push([entry]);
  }
  return spells;
}

function Hand({ spell }: { spell: Spell }) {
  const { keeper } = spell[0];
  return (
    <section aria-label={`Kept by ${keeper.name}`}>
      <Profile person={keeper}>
        <Note>{keeper.title}</Note>
      </Profile>
      <ol>
        {spell.map((entry) => (
          <li key={entry.seq}>
            <span class="day">Day {dayOf(entry.tick)}</span>
            <div>
              {entry.handover && <p class="handover">{entry.handover}</p>}
              <p>
                <Told prose={entry} />
              </p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Logbook({ path }: { path: string }) {
  const pages = usePages<LogEntry>(path, { limit: 40 }, { live: true });
  return (
    <div class="logbook">
      <Held pages={pages} />
      {spellsOf(pages.items ?? []).map((spell, index) => (
        <Hand key={index} spell={spell} />
      ))}
      <ListFoot pages={pages} empty="The pages are still blank." more="Earlier pages" />
    </div>
  );
}

export const PortLogbook = ({ port }: { port: Mention }) => <Logbook path={`ports/${port.id}/log`} />;
export const ShipLogbook = ({ ship }: { ship: Mention }) => <Logbook path={`ships/${ship.id}/log`} />;
