import type { LogEntry, SubjectKind, SubjectsPath } from "@spindrift/client";
import { traitsOf } from "../state/subjects";
import { useAnswer, usePages } from "./asking";
import { PartOf } from "./episodes";
import { dayOf } from "./format";
import { Held } from "./Held";
import { ListFoot, Note } from "./layout";
import { Told } from "./links";
import "./logbook.css";
import { Profile } from "./people";

type Line = Pick<LogEntry, "seq" | "tick" | "text" | "links"> &
  Partial<Pick<LogEntry, "keeper" | "handover" | "handover_links">>;
type Spell = [Line, ...Line[]];

/** Runs of entries in one hand, or in none. */
function spellsOf(entries: Line[]): Spell[] {
  const spells: Spell[] = [];
  for (const entry of entries) {
    const spell = spells.at(-1);
    const same =
      spell &&
      spell[0].keeper?.id === entry.keeper?.id &&
      spell.at(-1)?.keeper?.office === entry.keeper?.office;
    if (same) spell.push(entry);
    else spells.push([entry]);
  }
  return spells;
}

function Hand({ spell }: { spell: Spell }) {
  const { keeper } = spell[0];
  return (
    <section aria-label={keeper ? `Kept by ${keeper.name}` : undefined}>
      {keeper && (
        <Profile person={keeper}>
          <Note>{keeper.title}</Note>
        </Profile>
      )}
      <ol>
        {spell.map((entry) => (
          <li key={entry.seq}>
            <span class="day">Day {dayOf(entry.tick)}</span>
            <div>
              {entry.handover && (
                <p class="handover">
                  <Told prose={{ text: entry.handover, links: entry.handover_links ?? [] }} />
                </p>
              )}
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

const mostEpisodes = 4;

/** Nobody keeps the log of a war or a crisis, so the chronicle tells it. */
const unkept: SubjectKind[] = ["war", "crisis"];

export function Logbook(subject: { kind: SubjectKind; id: number }) {
  const [path, query] = unkept.includes(subject.kind)
    ? (["events", { subject: `${subject.kind}:${subject.id}` }] as const)
    : ([`${traitsOf(subject)!.path as SubjectsPath}/${subject.id}/log`, {}] as const);
  const pages = usePages(path, { ...query, limit: 40 }, { live: true });
  const about = { subject: `${subject.kind}:${subject.id}`, sort: "weight", limit: mostEpisodes };
  const episodes = useAnswer("episodes", about).reply?.items ?? [];
  return (
    <>
      <PartOf episodes={episodes} />
      <div class="logbook">
        <Held pages={pages} />
        {spellsOf(pages.items ?? []).map((spell, index) => (
          <Hand key={index} spell={spell} />
        ))}
        <ListFoot pages={pages} empty="The pages are still blank." more="Earlier pages" />
      </div>
    </>
  );
}
