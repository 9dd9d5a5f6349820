// The calls of a voyage or a route: at each, a good to sell and a good to buy.
import type { Good, Helm, Mention } from "@spindrift/client";
import { byName, named, type Option } from "./fields";
import { titled } from "./format";

export type StopDraft = Partial<Record<"port" | "sell" | "buy", string>>;

/** As an intent takes them, dealing in up to a `hold` of each good. */
export function stopsOf(drafts: StopDraft[], hold: number) {
  const deals = (good?: string) => (good ? [{ good: good as Good, quantity: hold }] : []);
  return drafts
    .filter(({ port }) => port)
    .map(({ port, sell, buy }) => ({ port: Number(port), sell: deals(sell), buy: deals(buy) }));
}

function goodsKnown({ port, ports, cargo }: Helm, drafts: StopDraft[]): string[] {
  const heard = ports.flatMap(({ news }) => Object.keys(news?.prices ?? {}));
  const seen = [...(port?.market ?? []), ...cargo].map(({ good }) => good);
  const chosen = drafts.flatMap(({ sell, buy }) => [sell ?? "", buy ?? ""]).filter(Boolean);
  return [...new Set([...heard, ...seen, ...chosen])];
}

interface Props {
  helm: Helm;
  ports: Mention[];
  drafts: StopDraft[];
  set: (drafts: StopDraft[]) => void;
}

export function Stops({ helm, ports, drafts, set }: Props) {
  const all = Array.from({ length: helm.most_stops }, (_, index) => drafts[index] ?? {});
  const goods = named(goodsKnown(helm, drafts));

  const choice = (index: number, field: keyof StopDraft, options: Option<string | number>[]) => (
    <select
      aria-label={`Stop ${index + 1}: ${field}`}
      value={all[index]?.[field] ?? ""}
      onChange={({ currentTarget: { value } }) =>
        set(all.map((draft, at) => (at === index ? { ...draft, [field]: value } : draft)))
      }
    >
      <option value="">{titled(field)}…</option>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );

  return (
    <>
      <div class="stop note" aria-hidden="true">
        <span>Call at</span>
        <span>Sell</span>
        <span>Buy</span>
      </div>
      {all.map((_, index) => (
        <div key={index} class="stop">
          {choice(index, "port", byName(ports))}
          {choice(index, "sell", goods)}
          {choice(index, "buy", goods)}
        </div>
      ))}
    </>
  );
}
