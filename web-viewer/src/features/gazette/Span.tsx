// Chooses the days that the gazette tells of.
import { amend, go } from "../../state/address";
import { today } from "../../state/live";
import { parameterOf } from "../../state/selection";
import { leftOn } from "./visits";

export const firstDay = parameterOf("gazette", "from");
export const lastDay = parameterOf("gazette", "to");

const lengths = { Day: 1, Week: 7, Month: 30, "100 days": 100, "All time": Infinity };

/** `from` and `to` are those of the edition on the page, in days. One that is `open` runs to the present. */
export function Span({ from, to, open }: { from: number; to: number; open: boolean }) {
  const now = today.value;
  const length = Math.max(1, to - from);
  const since = (first: number, label: string, chosen: boolean) => (
    <button
      key={label}
      type="button"
      aria-pressed={open && chosen}
      onClick={() => go({ from: first, to: null })}
    >
      {label}
    </button>
  );
  const turn = (by: number) => {
    const first = Math.max(0, from + by);
    go({ from: first, to: first + length < now ? first + length : null });
  };
  function type(event: { currentTarget: HTMLInputElement }): void {
    const { name, valueAsNumber } = event.currentTarget;
    const day = Math.min(Math.max(Math.round(valueAsNumber) || 0, 0), now);
    amend(
      name === "from"
        ? { from: day, to: Math.max(to, day + 1) }
        : { from: Math.max(0, Math.min(from, day - 1)), to: Math.max(day, 1) },
    );
  }
  return (
    <div class="span" role="group" aria-label="Days told of">
      <span class="buttons">
        {leftOn.value !== null && since(leftOn.value, "Since you left", from === leftOn.value)}
        {Object.entries(lengths).map(([label, days]) =>
          since(Math.max(0, now - days), label, days === Infinity ? from === 0 : from > 0 && days === length),
        )}
      </span>
      <span class="buttons">
        <button type="button" disabled={from === 0} onClick={() => turn(-length)}>
          Earlier
        </button>
        <input
          key={`from ${from}`}
          name="from"
          type="number"
          aria-label="From day"
          min={0}
          defaultValue={from}
          onChange={type}
        />
        to
        <input
          key={`to ${to}`}
          name="to"
          type="number"
          aria-label="To day"
          min={1}
          defaultValue={to}
          onChange={type}
        />
        <button type="button" disabled={open || to >= now} onClick={() => turn(length)}>
          Later
        </button>
      </span>
    </div>
  );
}
