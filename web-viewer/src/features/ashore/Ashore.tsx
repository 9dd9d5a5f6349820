// The close-up of an island, which takes the chart's place.
import { useEffect } from "preact/hooks";
import { amend } from "../../state/address";
import { connection, today } from "../../state/live";
import { notice } from "../../state/notice";
import { openPage } from "../../state/selection";
import { returnToNow, rewound, side, standing } from "../../state/worlds";
import { ClockControls } from "../../ui/ClockControls";
import { whole } from "../../ui/format";
import { Grip } from "../../ui/Grip";
import { Awaited, Note } from "../../ui/layout";
import "./ashore.css";
import { Casting } from "./Casting";
import { Countryside } from "./Countryside";
import { backToSea, useVisitation } from "./doorway";
import { IslanderPage } from "./IslanderPage";
import { Overview } from "./Overview";
import { dayAshore, type Shown } from "./record";
import { choose, chosenIslander, readied, streamed } from "./state";

function stepBack(event: KeyboardEvent): void {
  if (event.key !== "Escape" || openPage.value) return;
  event.preventDefault();
  if (readied.value) readied.value = null;
  else if (chosenIslander.value !== null) choose(null);
  else backToSea();
}

function Days({ visitation }: Shown) {
  const { step, steps, ended, ground } = visitation;
  const days = steps / ground.steps_per_day;
  return (
    <p class="days">
      <span>{ended ? "Seven days done" : `Day ${dayAshore(visitation, step)} of ${days}`}</span>
      <span class="ticks" aria-hidden="true">
        {Array.from({ length: days }, (_, day) => (
          <i key={day} style={{ "--passed": `${100 * (step / ground.steps_per_day - day)}%` }} />
        ))}
      </span>
    </p>
  );
}

function Particulars({ visitation }: Shown) {
  const person = visitation.people[chosenIslander.value ?? -1];
  return (
    <aside class="particulars card" aria-label={person ? "Islander" : "The hamlets"}>
      <Grip />
      <div key={`${person?.id} ${visitation.ended}`} class="panel scrolls" tabIndex={0}>
        {person ? (
          <IslanderPage visitation={visitation} person={person} />
        ) : (
          <Overview visitation={visitation} />
        )}
      </div>
    </aside>
  );
}

function Missing({ error, unvisited }: { error?: string; unvisited: boolean }) {
  return (
    <div class="missing panel">
      {unvisited && connection.value === "live" ? (
        <Note>Nobody is ashore here.</Note>
      ) : (
        <Awaited error={error} />
      )}
    </div>
  );
}

/** Only the live present goes without saying. */
function Standing() {
  const usual = connection.value === "live" && !side.value;
  return (
    <div class={usual ? "visually-hidden" : "when"}>
      <p role="status" aria-label="Connection" class="lost">
        {standing()}
      </p>
      {rewound.value && (
        <>
          <p>Sea day {whole(today.value)}</p>
          <button class="plain" onClick={returnToNow}>
            Return to now
          </button>
        </>
      )}
    </div>
  );
}

export function Ashore() {
  const { visitation, ...absence } = useVisitation();
  const running = visitation?.ended === false;

  useEffect(() => {
    addEventListener("keydown", stepBack, { capture: true });
    return () => removeEventListener("keydown", stepBack, { capture: true });
  }, []);
  // The summary takes the place of whoever was being read when the seventh day ends.
  useEffect(() => {
    return () => void (running && streamed.peek()?.ended && amend({ islander: null }));
  }, [running]);

  return (
    <section class="ashore" aria-label="Ashore">
      {visitation ? <Countryside key={visitation.id} visitation={visitation} /> : <Missing {...absence} />}
      <header class="card">
        <button class="plain" onClick={backToSea}>
          <span aria-hidden="true">← </span>To sea
        </button>
        <h1>{visitation?.port.name ?? "Ashore"}</h1>
        {visitation && <Days visitation={visitation} />}
        <Standing />
      </header>
      <p role="status" aria-label="Notice" class={notice.value ? "notice card" : "notice"}>
        {notice.value}
      </p>
      {running && (
        <footer>
          {!rewound.value && <Casting visitation={visitation} />}
          <ClockControls />
        </footer>
      )}
      {visitation && <Particulars visitation={visitation} />}
    </section>
  );
}
