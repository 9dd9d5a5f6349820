// The particulars of an order. A hook holds each value, so that one field's options can follow another's choice.
import type { Intent, Mention } from "@spindrift/client";
import { useState } from "preact/hooks";
import { percent, titled } from "./format";
import { useVerdicts } from "./objections";

export type Option<Value> = readonly [value: Value, label: string];

export const named = <Name extends string>(names: readonly Name[]): Option<Name>[] =>
  names.map((name) => [name, titled(name)]);

export const byName = (all: Mention[]): Option<number>[] =>
  [...new Map(all.map(({ id, name }) => [id, name]))].sort((a, b) => a[1].localeCompare(b[1]));

/** In the order written. Keyed by a generated type, the table fails to compile when that gains a value. */
export const worded = <Name extends string>(labels: Record<Name, string>) =>
  Object.entries(labels) as [Name, string][];

export interface Chosen<Value> {
  /** The first option until she chooses. If her choice is withdrawn, no other takes its place unasked. */
  value: Value | undefined;
  text: string;
  options: Option<Value>[];
  choose: (value: Value | undefined) => void;
}

export function useChoice<Value>(options: Option<Value>[]): Chosen<Value> {
  const [chosen, choose] = useState<Value | undefined>(undefined);
  const [value, text = ""] =
    (chosen === undefined ? options[0] : options.find(([one]) => one === chosen)) ?? [];
  return { value, text, options, choose };
}

interface Choosing<Value> {
  label: string;
  of: Chosen<Value>;
  /** The order as it would be with each option. Those that would be refused are then listed apart. */
  trying?: (value: Value) => Intent;
}

export function Choice<Value>({ label, of: { value, options, choose }, trying }: Choosing<Value>) {
  const verdicts = useVerdicts(trying ? options.map(([one]) => trying(one)) : []);
  const listed = (refused: boolean) =>
    options
      .filter((_, place) => !!verdicts[place]?.refusal === refused)
      .map(([one, text]) => (
        <option key={String(one)} value={String(one)} selected={one === value}>
          {text}
        </option>
      ));
  return (
    <label>
      {label}
      <select
        value={value === undefined ? "" : String(value)}
        onChange={({ currentTarget }) =>
          choose(options.find(([one]) => String(one) === currentTarget.value)?.[0])
        }
      >
        {value === undefined && <option value="">{options.length ? "Choose…" : "There is none"}</option>}
        {listed(false)}
        {verdicts.some((verdict) => verdict?.refusal) && (
          <optgroup label="Would be refused">{listed(true)}</optgroup>
        )}
      </select>
    </label>
  );
}

export interface Typed {
  /** Undefined while the field is empty. */
  value: number | undefined;
  text: string;
  type: (text: string) => void;
  /** Goes back to showing the standing figure. */
  reset: () => void;
}

/** Shows `standing`, and follows it, until she types. */
export function useAmount(standing?: number | null): Typed {
  const [typed, type] = useState<string | null>(null);
  const text = typed ?? String(standing ?? "");
  return { value: text === "" ? undefined : Number(text), text, type, reset: () => type(null) };
}

/** `blank` says what an empty field means. */
export function Amount({ label, of, blank }: { label: string; of: Typed; blank?: string }) {
  return (
    <label>
      {label}
      <input
        type="number"
        min={0}
        step="any"
        placeholder={blank}
        value={of.text}
        onInput={({ currentTarget }) => of.type(currentTarget.value)}
      />
    </label>
  );
}

interface Setting<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
}

export function Tick({ label, value, set }: Setting<boolean>) {
  return (
    <label class="ticked">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

/** For a share, from 0 to `most`. */
export function Slider({ label, value, set, most = 1 }: Setting<number> & { most?: number }) {
  return (
    <label class="slid">
      {label}
      <input
        type="range"
        max={Math.floor(100 * most + 1e-6)}
        value={Math.round(100 * value)}
        aria-valuetext={percent(value)}
        onInput={({ currentTarget }) => set(Math.min(most, currentTarget.valueAsNumber / 100))}
      />
      <span aria-hidden="true">{percent(value)}</span>
    </label>
  );
}
