// The sea on any one day, read from the atlas's list of changes.
import type { Atlas } from "@spindrift/client";
import type { Settlement } from "../../chart/Inset";

export interface Plate {
  /** Those that held a port, the largest first. */
  realms: (Omit<Atlas["realms"][number], "ports"> & { ports: number[] })[];
  settlements: Map<number, Settlement & { realm: number | null }>;
}

export function plateOn({ changes, states, realms }: Atlas, day: number): Plate {
  const latest = new Map<number, number>();
  for (let row = 0; row < changes.day.length && changes.day[row]! <= day; row++)
    latest.set(changes.port[row]!, row);
  const settlements: Plate["settlements"] = new Map();
  const held = new Map<number | null, number[]>();
  for (const [port, row] of [...latest].sort(([a], [b]) => a - b)) {
    const realm = changes.realm[row] ?? null;
    const state = states[changes.state[row]!] as Settlement["state"];
    settlements.set(port, { realm, state, people: changes.people[row]! });
    if (!held.get(realm)?.push(port)) held.set(realm, [port]);
  }
  return {
    settlements,
    realms: realms
      .filter(({ id }) => held.has(id))
      .map((realm) => ({ ...realm, ports: held.get(realm.id)! }))
      .sort((a, b) => b.ports.length - a.ports.length || a.id - b.id),
  };
}
