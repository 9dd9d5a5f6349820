import type { LifeRow, Office } from "@spindrift/client";
import { useState } from "preact/hooks";
import { dayOf } from "../../ui/format";
import { Link, PersonLink } from "../../ui/links";
import { type Column, Register } from "../../ui/Register";

const offices: Record<Office, string> = {
  sovereign: "Rulers of realms",
  magistrate: "Magistrates",
  admiral: "Admirals",
  general: "Generals",
  pirate_lord: "Pirate lords",
  pirate_captain: "Pirate captains",
  privateer_captain: "Privateers",
  navy_captain: "Naval captains",
  captain: "Merchant captains",
};

const plain = { words: true, unsorted: true } as const;

const columns: Column<LifeRow>[] = [
  { ...plain, field: "name", label: "Name", show: (one) => <PersonLink to={one} /> },
  { ...plain, field: "title", label: "Last office", show: (one) => one.title },
  { ...plain, field: "post", label: "Of", show: ({ post }) => <Link kind={post.kind} to={post} /> },
  { unsorted: true, field: "from_tick", label: "From day", show: (one) => dayOf(Math.max(one.from_tick, 0)) },
  {
    unsorted: true,
    field: "to_tick",
    label: "To day",
    show: ({ to_tick: end }) => end !== null && dayOf(end),
  },
];

export function People() {
  const [office, setOffice] = useState("");
  return (
    <>
      <label class="inline-field">
        The latest first, of
        <select value={office} onChange={(event) => setOffice(event.currentTarget.value)}>
          <option value="">Every office</option>
          {Object.entries(offices).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Register path="people" columns={columns} first="" only={{ office }} />
    </>
  );
}
