import { percent, titled } from "./format";
import type { Tone } from "./layout";

export const moreIsBetter = (share: number): Tone => (share < 0.3 ? "bad" : share < 0.45 ? "warn" : "good");
export const moreIsWorse = (share: number): Tone => (share > 0.55 ? "bad" : share > 0.3 ? "warn" : "plain");

const width = (share: number) => `${100 * Math.min(1, Math.max(0, share))}%`;

/** It only repeats a figure that stands beside it. Whatever lies past `limit` is hatched out. */
export function Bar({ share, tone = "plain", limit = 1 }: { share: number; tone?: Tone; limit?: number }) {
  return (
    <span class={`bar ${tone}`} aria-hidden="true">
      <span class="fill" style={{ width: width(share) }} />
      {limit < 1 && <span class="beyond" style={{ width: width(1 - limit) }} />}
    </span>
  );
}

/** A bar and its figure, for the right of a row. */
export function Share({ of, judge, after }: { of: number; judge?: (share: number) => Tone; after?: string }) {
  return (
    <>
      <Bar share={of} tone={judge?.(of)} /> <span class="share">{percent(of)}</span>
      {after && <small class="after">{after}</small>}
    </>
  );
}

/** Runs left or right from the middle, for a share from -1 to 1. */
export function Balance({ share, tone }: { share: number; tone: Tone }) {
  return (
    <span class={`bar balance ${tone}`} aria-hidden="true">
      <span
        class="fill"
        style={{ left: width(0.5 + Math.min(0, share) / 2), width: width(Math.abs(share) / 2) }}
      />
    </span>
  );
}

interface Gauged {
  label: string;
  /** Null for a secret. */
  share: number | null;
  judge?: (share: number) => Tone;
  limit?: number;
}

/** A line of a `<dl class="gauges">`. */
export function Gauge({ label, share, judge, limit }: Gauged) {
  return (
    <div>
      <dt>{label}</dt>
      {share === null ? (
        <dd class="secret">Nobody knows</dd>
      ) : (
        <dd>
          <Bar share={share} tone={judge?.(share)} limit={limit} />
          <span>{percent(share)}</span>
        </dd>
      )}
    </div>
  );
}

export function Gauges({ of }: { of: Record<string, number | null> }) {
  return (
    <dl class="gauges">
      {Object.entries(of).map(([name, share]) => (
        <Gauge key={name} label={titled(name)} share={share} />
      ))}
    </dl>
  );
}
