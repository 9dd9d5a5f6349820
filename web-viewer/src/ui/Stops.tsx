// The calls of a voyage or a route: at each, a good to sell and a good to buy.
import type { Good, Helm, Mention, RouteStop } from "@spindrift/client";
import { byName, named, type Option } from "./fields";
import { spaced, titled } from "./format";

type Deals = RouteStop["sell"];

export interface StopDraft {
  port?: number;
  sell: Deals;
  buy: Deals;
}

/** As an intent takes them. */
export const stopsOf = (drafts: StopDraft[]) => drafts.filter(({ port }) => port !== undefined);

/** A quantity is told only if it is less than her hold takes. */
export const dealsText = (deals: Deals, hold: number) =>
  deals.map(({ good, quantity }) => (quantity < hold ? `${quantity} ` : "") + spaced(good)).join(" and ");

function goodsKnown({ port, ports, cargo }: Helm): string[] {
  const heard = ports.flatMap(({ news }) => Object.keys(news?.prices ?? {}));
  const seen = [...(port?.market ?? []), ...cargo].map(({ good }) => good);
  return [...new Set([...heard, ...seen])];
}

interface Props {
  helm: Helm;
  ports: Mention[];
  hold: number;
  drafts: StopDraft[];
  set: (drafts: StopDraft[]) => void;
}

export function Stops({ helm, ports, hold, drafts, set }: Props) {
  const length = Math.max(helm.most_stops, drafts.length);
  const all = Array.from({ length }, (_, index): StopDraft => drafts[index] ?? { sell: [], buy: [] });
  const goods = named(goodsKnown(helm));

  const choice = <Field extends keyof StopDraft>(
    index: number,
    field: Field,
    chosen: string | number,
    options: Option<string | number>[],
    read: (value: string) => StopDraft[Field],
  ) => (
    <select
      aria-label={`Stop ${index + 1}: ${field}`}
      value={chosen}
      onChange={({ currentTarget: { value } }) =>
        set(all.map((draft, at) => (at === index ? { ...draft, [field]: read(value) } : draft)))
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

  // A program may have ordered several goods, or part of a hold. That stands until she chooses otherwise.
  function deals(index: number, side: "sell" | "buy") {
    const chosen = dealsText(all[index]![side], hold);
    const options = goods.map(([good, text]) => [spaced(good), text] as const);
    if (chosen && !options.some(([words]) => words === chosen)) options.unshift([chosen, titled(chosen)]);
    return choice(index, side, chosen, options, (words) =>
      goods
        .filter(([good]) => spaced(good) === words)
        .map(([good]) => ({ good: good as Good, quantity: hold })),
    );
  }

  return (
    <>
      <div class="stop note" aria-hidden="true">
        <span>Call at</span>
        <span>Sell</span>
        <span>Buy</span>
      </div>
      {all.map(({ port }, index) => (
        <div key={index} class="stop">
          {choice(index, "port", port ?? "", byName(ports), (id) => (id ? Number(id) : undefined))}
          {deals(index, "sell")}
          {deals(index, "buy")}
        </div>
      ))}
    </>
  );
}
