import type { EpisodeRow } from "@spindrift/client";
import { useState } from "preact/hooks";
import { episodeKinds } from "../../ui/episodes";
import { dayOf } from "../../ui/format";
import { Link } from "../../ui/links";
import { type Column, Register } from "../../ui/Register";

const plain = { words: true, unsorted: true } as const;

const columns: Column<EpisodeRow>[] = [
  { ...plain, field: "name", label: "Episode", show: (one) => <Link kind="episode" to={one} /> },
  { ...plain, field: "so_far", label: "Toll", show: (one) => one.so_far },
  {
    unsorted: true,
    field: "began_tick",
    label: "From day",
    show: (one) => dayOf(Math.max(one.began_tick, 0)),
  },
  {
    unsorted: true,
    field: "ended_tick",
    label: "To day",
    show: ({ ended_tick: end }) => end !== null && dayOf(end),
  },
];

const orders = {
  "The greatest": { first: "weight", running: undefined },
  "The latest": { first: "", running: undefined },
  "Still running": { first: "weight", running: "true" },
};

export function Episodes() {
  const [order, setOrder] = useState<keyof typeof orders>("The greatest");
  const [kind, setKind] = useState("");
  const { first, running } = orders[order];
  return (
    <>
      <div class="inline-field">
        <select
          aria-label="Order"
          value={order}
          onChange={(event) => setOrder(event.currentTarget.value as typeof order)}
        >
          {Object.keys(orders).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select aria-label="Kind" value={kind} onChange={(event) => setKind(event.currentTarget.value)}>
          <option value="">Every kind</option>
          {Object.entries(episodeKinds).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <Register path="episodes" columns={columns} first={first} only={{ kind, running }} />
    </>
  );
}
