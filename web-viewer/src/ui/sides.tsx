// The two sides of a war, a crisis or a battle.
import type { Camp, Mention } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { dayOf } from "./format";
import { RealmLink } from "./heraldry";
import type { Column } from "./Register";
import "./sides.css";

/** The leader of each comes first. */
type Sides = Record<Camp, Mention[]>;

export const camps: Camp[] = ["attackers", "defenders"];

export const leaderOf = (sides: Sides, camp: Camp) => sides[camp][0]?.name ?? `the ${camp}`;

export type SideRow = [label: string, read: (camp: Camp) => ComponentChildren];

interface Opposed {
  label: string;
  head: SideRow[1];
  rows: SideRow[];
}

export function SideBySide({ label, head, rows }: Opposed) {
  return (
    <table class="sheet sides" aria-label={label}>
      <thead>
        <tr>
          <td />
          {camps.map((camp) => (
            <th key={camp} scope="col">
              {head(camp)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, read]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {camps.map((camp) => (
              <td key={camp}>{read(camp)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SidesTable({ of, heads, rows }: { of: Sides; heads: [string, string]; rows: SideRow[] }) {
  const listed = (realms: Mention[]) =>
    realms.map((realm) => (
      <div key={realm.id}>
        <RealmLink to={realm} />
      </div>
    ));
  const members: SideRow[] = [["Led by", (camp) => listed(of[camp].slice(0, 1))]];
  if (camps.some((camp) => of[camp].length > 1)) members.push(["With", (camp) => listed(of[camp].slice(1))]);
  return (
    <SideBySide label="Sides" head={(camp) => heads[camps.indexOf(camp)]} rows={[...members, ...rows]} />
  );
}

type Quarrel = Sides & { began_tick: number; ended_tick: number | null };

/** Those that the almanac's wars and crises share. */
export function quarrelColumns<Item extends Quarrel>(...heads: [string, string]): Column<Item>[] {
  return [
    ...camps.map((camp, place) => ({
      field: camp,
      label: heads[place]!,
      words: true as const,
      unsorted: true as const,
      show: ({ [camp]: [leader, ...rest] }: Quarrel) => (
        <>
          {leader && <RealmLink to={leader} />}
          {rest.length > 0 && ` and ${rest.length} more`}
        </>
      ),
    })),
    { field: "began_tick", label: "From day", show: (item) => dayOf(item.began_tick) },
    { field: "ended_tick", label: "To day", show: ({ ended_tick: end }) => end !== null && dayOf(end) },
  ];
}
