// Choosing a drill.
import { signal } from "@preact/signals";
import type { DrillCatalogue, DrillSetup } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { helm } from "../../state/helm";
import { drilling } from "../../state/worlds";
import { useAnswer, useAttempt } from "../../ui/asking";
import { titled } from "../../ui/format";
import { Awaited, Note } from "../../ui/layout";
import { ShipLeftBehind } from "../helm";
import { beginDrill, reports } from "./drills";
import "./drills.css";

/** As typed, and kept from one drill to the next so that one thing can be changed at a time. */
const chosen = signal({
  mode: "scenario",
  scenario: "lone_pirate",
  tier: "4",
  first_wave: "1",
  seed: "1",
  doctrine: "lays_alongside",
  helm: "you",
  hull_class: "brig",
  guns: "",
  gunnery: "0.5",
  seamanship: "0.5",
});
type Field = keyof typeof chosen.value;

type Choice = Omit<DrillCatalogue["modes"][number], "name"> & { name: string };

const helmsmen: Choice[] = [
  { name: "you", title: "You", summary: "The clock starts at quarter speed." },
  { name: "mate", title: "The mate", summary: "She goes for the nearest opponent, and never breaks off." },
];

export const useCatalogue = () => useAnswer("drills", { side: "" }, { linger: true });

const bound = (field: Field) => ({
  value: chosen.value[field],
  onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
    (chosen.value = { ...chosen.value, [field]: currentTarget.value }),
});

function Pick({ field, label, from }: { field: Field; label: string; from: Choice[] }) {
  return (
    <div>
      <label for={`drill-${field}`}>{label}</label>
      <select id={`drill-${field}`} {...bound(field)}>
        {from.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <small>{from.find(({ name }) => name === chosen.value[field])?.summary}</small>
    </div>
  );
}

function Amount({
  field,
  label,
  ...limits
}: {
  field: Field;
  label: string;
  min: number;
  max: number;
  step?: number;
}) {
  return (
    <div>
      <label for={`drill-${field}`}>{label}</label>
      <input
        id={`drill-${field}`}
        type="number"
        required={field !== "guns"}
        placeholder={field === "guns" ? String(limits.max) : undefined}
        {...limits}
        {...bound(field)}
      />
    </div>
  );
}

function setupOf(typed: typeof chosen.value): DrillSetup {
  const waves = typed.mode === "waves";
  return {
    ...typed,
    seed: typed.seed.trim(),
    scenario: waves ? null : typed.scenario,
    tier: waves || ["as_they_come", "duel"].includes(typed.scenario) ? null : Number(typed.tier),
    first_wave: waves ? Number(typed.first_wave) : null,
    guns: typed.guns === "" ? null : Number(typed.guns),
    gunnery: Number(typed.gunnery),
    seamanship: Number(typed.seamanship),
  } as DrillSetup;
}

export function DrillForm() {
  const { reply: catalogue, error } = useCatalogue();
  const { problem, attempt } = useAttempt();
  if (!catalogue) return <Awaited error={error} />;
  const setup = setupOf(chosen.value);
  const hulls = catalogue.hulls.map(({ name, guns }) => ({
    name,
    title: titled(name),
    summary: `Mounts ${guns} guns.`,
  }));
  const gunPorts = catalogue.hulls.find(({ name }) => name === setup.hull_class)?.guns ?? 0;
  const furthest = drilling.value ? 0 : helm.value?.player.furthest_wave;
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(() => beginDrill(setup));
  };
  return (
    <form class="panel drill-form" onSubmit={submit}>
      <Note>A drill is free, and nothing that happens in it reaches the sea.</Note>
      <ShipLeftBehind />
      <fieldset>
        <legend>The fight</legend>
        <Pick field="mode" label="Mode" from={catalogue.modes} />
        {setup.scenario !== null && <Pick field="scenario" label="Scenario" from={catalogue.scenarios} />}
        {setup.first_wave !== null && <Amount field="first_wave" label="First wave" min={1} max={1000} />}
        <Pick field="doctrine" label="Their doctrine" from={catalogue.doctrines} />
        {setup.tier !== null && (
          <Amount field="tier" label="Their tier" min={1} max={catalogue.highest_tier} />
        )}
        <div>
          <label for="drill-seed">Seed</label>
          <input id="drill-seed" type="tel" inputMode="numeric" required {...bound("seed")} />
        </div>
      </fieldset>
      <fieldset>
        <legend>Your ship</legend>
        <Pick field="hull_class" label="Hull" from={hulls} />
        <Pick field="helm" label="At the helm" from={helmsmen} />
        <Amount field="guns" label="Guns" min={0} max={gunPorts} />
        <Amount field="gunnery" label="Gunnery" min={0} max={1} step={0.05} />
        <Amount field="seamanship" label="Seamanship" min={0} max={1} step={0.05} />
      </fieldset>
      {!!furthest && <p>Your furthest wave is {furthest}.</p>}
      <div class="buttons foot">
        {problem && <Awaited error={problem} />}
        <button class="leading">Clear for action</button>
        {reports.value.length > 0 && <a href={liveHref({ page: "drill-reports" })}>Reports</a>}
      </div>
    </form>
  );
}
