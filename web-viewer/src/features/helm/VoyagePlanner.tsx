import { useSignal } from "@preact/signals";
import type { Good, Helm, KnownPort, Objection } from "@spindrift/client";
import { titled } from "../../ui/format";
import { OrderButton } from "./OrderButton";

type Draft = Partial<Record<"port" | "sell" | "buy", string>>;

interface Props {
  helm: Helm;
  ports: KnownPort[];
  hold: number;
}

function goodsKnown({ port, ports, cargo }: Helm): string[] {
  const heard = ports.flatMap(({ news }) => Object.keys(news?.prices ?? {}));
  return [...new Set([...heard, ...[...(port?.market ?? []), ...cargo].map(({ good }) => good)])];
}

function objectionTo(stops: Draft[], { helm, ports }: Props): Objection | null {
  const chosen = stops.map(({ port }) => port);
  if (!chosen.length || new Set(chosen).size < chosen.length)
    return { reason: "bad_voyage", message: "Choose at least one port, and none twice." };
  const closed = ports.find(({ id, refusal }) => refusal && chosen.includes(String(id)));
  return closed?.refusal ?? helm.refusals.steer;
}

export function VoyagePlanner(props: Props) {
  const { helm, ports, hold } = props;
  const drafts = useSignal<Draft[]>(Array.from({ length: helm.most_stops }, () => ({})));
  const stops = drafts.value.filter(({ port }) => port);
  const goods = goodsKnown(helm).map((good) => [good, titled(good)] as const);
  // In an order that holds still while she sails.
  const places = ports
    .map(({ id, name }) => [String(id), name] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  const deals = (good?: string) => (good ? [{ good: good as Good, quantity: hold }] : []);

  const choice = (index: number, field: keyof Draft, options: (readonly [string, string])[]) => (
    <select
      aria-label={`Stop ${index + 1}: ${field}`}
      value={drafts.value[index]?.[field] ?? ""}
      onChange={({ currentTarget: { value } }) =>
        (drafts.value = drafts.value.map((draft, at) =>
          at === index ? { ...draft, [field]: value } : draft,
        ))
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
    <details>
      <summary>Plan a voyage</summary>
      {drafts.value.map((_, index) => (
        <div key={index} class="stop">
          {choice(index, "port", places)}
          {choice(index, "sell", goods)}
          {choice(index, "buy", goods)}
        </div>
      ))}
      <OrderButton
        intent={{
          kind: "plan_voyage",
          stops: stops.map(({ port, sell, buy }) => ({
            port: Number(port),
            sell: deals(sell),
            buy: deals(buy),
          })),
        }}
        refusal={objectionTo(stops, props)}
      >
        Sail this voyage
      </OrderButton>
    </details>
  );
}
