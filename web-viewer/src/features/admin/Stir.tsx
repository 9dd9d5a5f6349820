import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { liveHref } from "../../state/address";
import { sideKey } from "../../state/live";
import { isAdmin } from "../../state/session";
import { titled } from "../../ui/format";
import { Awaited, Note } from "../../ui/layout";
import { useRules } from "../../ui/rules";
import "./admin.css";
import { Field } from "./forms";
import { aggrieved, outcome, type Power, power, stirForm } from "./stirring";

/** The rows of one of the rules' tables, such as the goods. */
function useRowsOf(table: string): string[] {
  const keys = useRules()?.rules.map(({ key }) => key.split(".")) ?? [];
  return [...new Set(keys.filter(([group]) => group === table).map(([, row]) => row!))];
}

function Choice({ label, name, of }: { label: string; name: string; of: string[] }) {
  return (
    <label>
      {label}
      <select name={name} required>
        {of.map((value) => (
          <option key={value} value={value}>
            {titled(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function StormFields() {
  return (
    <>
      <Field label="Radius" name="radius" type="number" min={10} max={2000} defaultValue={500} required />
      <Field
        label="Days"
        name="days"
        type="number"
        min={0.1}
        max={100}
        step="any"
        defaultValue={2}
        required
      />
    </>
  );
}

function EventFields() {
  const lists = useRules()?.lists;
  const groups = { chance_events: "Upon the island", realm_events: "Upon its realm" };
  return (
    <label>
      Event
      <select name="event" required>
        {Object.entries(groups).map(([list, label]) => (
          <optgroup key={list} label={label}>
            {lists
              ?.find(({ key }) => key === list)
              ?.names.map((name) => (
                <option key={name} value={`${list}:${name}`}>
                  {titled(name)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function PirateFields() {
  return (
    <>
      <Field label="Ships" name="pirates" type="number" min={1} max={50} defaultValue={3} required />
      <Field label="Guns on each" name="guns" type="number" min={0} max={200} defaultValue={12} required />
      <Choice label="Hull" name="hull" of={useRowsOf("hulls")} />
    </>
  );
}

function GiftFields() {
  return (
    <>
      <Choice label="Give or take" name="way" of={["give", "take"]} />
      <Field label="Amount" name="amount" type="number" min={1} max={1e6} defaultValue={500} required />
      <Choice label="Of" name="what" of={["gold", ...useRowsOf("goods")]} />
    </>
  );
}

function OddsFields() {
  const goals = useRules()?.war_goals.filter(({ provokable }) => provokable) ?? [];
  useEffect(() => () => void (aggrieved.value = null), []);
  return (
    <>
      <label>
        How far it goes
        <select name="war">
          <option value="">Ill will, and no alliance</option>
          <optgroup label="War, to">
            {goals.map(({ name }) => (
              <option key={name} value={name}>
                {titled(name)}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      {aggrieved.value && (
        <button type="button" aria-pressed="true" onClick={() => (aggrieved.value = null)}>
          {aggrieved.value.name} against… <span aria-hidden="true">×</span>
        </button>
      )}
    </>
  );
}

const powers: Record<Power, [label: string, hint: string, Fields: ComponentType]> = {
  storm: ["Storm", "Choose the place on the chart where it is to rise.", StormFields],
  event: ["Chance event", "Choose the island that it is to befall.", EventFields],
  pirates: ["Pirates", "Choose the water where they are to appear.", PirateFields],
  gift: ["Goods and gold", "Choose the island.", GiftFields],
  odds: [
    "Realms at odds",
    "Choose an island of the aggrieved realm, then one of its foe’s. A war for a port is for that second island.",
    OddsFields,
  ],
};

export function Stir() {
  if (!isAdmin.value) {
    return (
      <p>
        Only an admin may stir the sea. <a href={liveHref({ page: "admin" })}>Sign in</a> to do so.
      </p>
    );
  }
  if (sideKey.value) return <p>Only the live sea can be stirred. Return to now first.</p>;
  const [, hint, Fields] = powers[power.value];
  return (
    <div class="admin panel">
      <p class="buttons" role="group" aria-label="What a click does">
        {(Object.keys(powers) as Power[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={power.value === name}
            onClick={() => ([power.value, outcome.value] = [name, {}])}
          >
            {powers[name][0]}
          </button>
        ))}
      </p>
      <form class="fields" ref={stirForm} onSubmit={(event) => event.preventDefault()}>
        <Fields />
      </form>
      <Note>{hint} The chronicle will say that the host did it.</Note>
      <p role="status" aria-label="What was done">
        {outcome.value.told}
      </p>
      {outcome.value.problem && <Awaited error={outcome.value.problem} />}
    </div>
  );
}
