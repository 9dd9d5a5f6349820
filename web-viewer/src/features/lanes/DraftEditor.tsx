import { type Signal, useSignal } from "@preact/signals";
import type { DraftIsland } from "@spindrift/client";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { description, isAdmin } from "../../state/session";
import { Awaited, Note } from "../../ui/layout";
import { AdminsOnly } from "./ChartEditor";
import {
  type Draft,
  draft,
  drafting,
  draftProblem,
  fileNameOf,
  isLocked,
  mostDraftIslands,
  movePort,
  redraft,
  regenerate,
  save,
  type Terms,
  toggleLock,
} from "./draft";
import { DraftChart } from "./DraftChart";
import { plan } from "./plan";

const zooms = [1, 2, 4, 8];

/** Hands a form's fields to `act`, by name. */
const submitted =
  (act: (field: (name: string) => string) => unknown) =>
  (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    act((name) => (fields.get(name) as string).trim());
  };

function SeaForm({ terms }: { terms: Terms }) {
  const { pins, links } = plan.value;
  const keepLanes = (keep: boolean) =>
    redraft({ ...terms, scenario: { ...terms.scenario, lanes: keep ? { pins, links } : undefined } });
  return (
    <form
      class="buttons"
      onSubmit={submitted((field) => regenerate(terms, field("seed"), Number(field("islands"))))}
    >
      <label>
        New seed <input name="seed" inputMode="numeric" pattern="\s*\d*\s*" placeholder="any" />
      </label>
      <label>
        Islands{" "}
        <input
          name="islands"
          type="number"
          min={2}
          max={mostDraftIslands}
          required
          defaultValue={terms.islands}
        />
      </label>
      <button disabled={drafting.value}>Regenerate</button>
      <button
        type="button"
        aria-pressed={!!terms.scenario.lanes}
        disabled={drafting.value || (!terms.scenario.lanes && pins.length + links.length === 0)}
        onClick={() => void keepLanes(!terms.scenario.lanes)}
      >
        With my pins and links
      </button>
      <button type="button" onClick={() => save(terms)}>
        Save as a scenario
      </button>
    </form>
  );
}

function PortForm({ shown, island, chosen }: { shown: Draft; island: DraftIsland; chosen: Signal<number> }) {
  const locked = isLocked(shown.terms, island.id);
  const move = submitted((field) =>
    movePort(shown.terms, island.id, { x: Number(field("x")), y: Number(field("y")) }),
  );
  return (
    <form class="buttons" onSubmit={move}>
      <select
        aria-label="Port"
        value={island.id}
        onChange={({ currentTarget }) => (chosen.value = Number(currentTarget.value))}
      >
        {shown.ports.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {(["x", "y"] as const).map((axis) => (
        <label key={`${axis} ${island.id} ${island[axis]}`}>
          {axis} <input name={axis} type="number" required disabled={locked} defaultValue={island[axis]} />
        </label>
      ))}
      <button disabled={locked || drafting.value}>Move</button>
      <button
        type="button"
        aria-pressed={locked}
        disabled={drafting.value}
        onClick={() => void toggleLock(shown.terms, island)}
      >
        Lock
      </button>
    </form>
  );
}

export function DraftEditor() {
  const chosen = useSignal(0);
  const lens = useSignal({ zoom: 1, centre: { x: 0, y: 0 } });
  const live = description.value;
  useEffect(() => {
    if (draft.value || !live || !isAdmin.value) return;
    void redraft({
      seed: live.seed,
      islands: Math.min(live.islands, mostDraftIslands),
      scenario: { ports: [] },
    });
  }, [live, isAdmin.value]);

  const shown = draft.value;
  if (!isAdmin.value) return <AdminsOnly />;
  if (!shown) return <Awaited error={draftProblem.value} />;
  const { terms } = shown;
  const island = shown.ports[chosen.value] ?? shown.ports[0]!;
  return (
    <div class="panel pilotage draft">
      <SeaForm terms={terms} />
      <div class="buttons">
        <PortForm shown={shown} island={island} chosen={chosen} />
        <select
          aria-label="Zoom on the chosen port"
          onChange={({ currentTarget }) =>
            (lens.value = { zoom: Number(currentTarget.value), centre: island })
          }
        >
          {zooms.map((zoom) => (
            <option key={zoom} value={zoom}>
              Zoom {zoom}×
            </option>
          ))}
        </select>
      </div>
      <DraftChart draft={shown} chosen={chosen} {...lens.value} />
      <p role="alert" class="note bad">
        {draftProblem.value}
      </p>
      <Note>
        Drag a port to move it. A locked port keeps its name, coast and place when the sea is regenerated. To
        sail this sea:{" "}
        <code>
          spindrift serve --world new.db --seed {terms.seed} --islands {terms.islands} --scenario{" "}
          {fileNameOf(terms)}
        </code>
      </Note>
    </div>
  );
}
