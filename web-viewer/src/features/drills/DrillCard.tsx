// What is on deck during a drill.
import type { DrillCatalogue, DrillStatus, Fighter } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { go } from "../../state/address";
import { togglePause } from "../../state/clock";
import { clock } from "../../state/live";
import { returnToNow } from "../../state/worlds";
import { percent, spaced } from "../../ui/format";
import { Bar, moreIsBetter } from "../../ui/gauges";
import { Sheet } from "../../ui/Sheet";
import { Foe, KeepInView, Meanwhile, SeaControls } from "../helm";
import { useCatalogue } from "./DrillForm";
import { quitDrill, reports, status } from "./drills";

function headingOf({ setup, round }: DrillStatus, catalogue?: DrillCatalogue): string {
  if (setup.mode === "waves") return `Wave ${round}`;
  const title = catalogue?.scenarios.find(({ name }) => name === setup.scenario)?.title ?? "Drill";
  return setup.mode === "sparring" ? `${title}: bout ${round}` : title;
}

function Condition({ ship, children }: { ship: Fighter; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row">{children}</th>
      {[ship.hull, ship.rig].map((share, index) => (
        <td key={index}>
          <Bar share={share} tone={moreIsBetter(share)} /> {percent(share)}
        </td>
      ))}
    </tr>
  );
}

export function DrillCard() {
  const { reply: catalogue } = useCatalogue();
  const now = status.value;
  const twists = catalogue?.twists.filter(({ name }) => now?.twists.includes(name)) ?? [];
  const paused = clock.value?.paused;
  const goesOn = now && now.phase !== "over";
  return (
    <Sheet name="drill" label="Drill" title="Drill" actions={<KeepInView />}>
      <div class="helm panel">
        <div role="status" aria-label="Round">
          <h2>{now ? headingOf(now, catalogue) : "Drill"}</h2>
          {twists.map(({ name, title, summary, wave }) => (
            <p key={name} class={wave === now?.round ? "bad" : "note"}>
              <strong>{wave === now?.round ? `New: ${title}.` : `${title}.`}</strong> {summary}
            </p>
          ))}
          {now?.phase === "between_rounds" && <p class="note">The next is coming.</p>}
          {now?.phase === "over" && <p class="note">The drill is over.</p>}
        </div>
        <p class="buttons">
          {goesOn && (
            // It keeps its place, or a second press would find the next button there.
            <button class={paused ? "leading" : ""} disabled={!paused} onClick={togglePause}>
              {paused ? "Engage" : "Under way"}
            </button>
          )}
          {goesOn && <button onClick={quitDrill}>End the drill</button>}
          {now && !goesOn && <button onClick={() => go({ page: "drills" })}>Drill again</button>}
          {reports.value.length > 0 && <button onClick={() => go({ page: "drill-reports" })}>Reports</button>}
          <button onClick={returnToNow}>Back to the sea</button>
        </p>
        {goesOn && now.setup.helm === "you" && <Foe />}
        <Meanwhile />
        <table class="figures conditions">
          <thead>
            <tr>
              <th scope="col">Ship</th>
              <th scope="col">Hull</th>
              <th scope="col">Rig</th>
            </tr>
          </thead>
          <tbody>
            {now?.ship && (
              <Condition ship={now.ship}>
                <strong>Your {spaced(now.ship.hull_class)}</strong>
              </Condition>
            )}
            {now?.consorts.map((ship) => (
              <Condition key={ship.id} ship={ship}>
                {ship.name}, your consort
              </Condition>
            ))}
            {now?.opponents.map((ship) => (
              <Condition key={ship.id} ship={ship}>
                {ship.name}
              </Condition>
            ))}
          </tbody>
        </table>
        {goesOn && now.setup.helm === "you" && <SeaControls />}
      </div>
    </Sheet>
  );
}
