// All that the chart knows of one world. Ports stay known after they pass out of view, for the minimap.
import { effect, signal } from "@preact/signals";
import type { Mirror, Tables } from "@spindrift/client";
import { about } from "../../state/bulletins";
import { islandCount } from "../../state/islands";
import { observer, overlay } from "../../state/lenses";
import { worldId } from "../../state/live";
import { observingRealm, provinces } from "../../state/realms";
import { frameListeners, mirror } from "../../state/session";
import { isSame } from "../../state/subjects";
import { Fleet } from "./fleet";

type Settlers = Pick<Tables["wild_isles"], "settlers" | "first" | "second">;

/** A port seen only from afar has no more than a landmark's fields. A wild isle is drawn as one with no town. */
export type Port = Tables["landmarks"] & Partial<Tables["ports"]> & { wild?: Settlers };

export type Front = Tables["fronts"];

export class Sea {
  /** All the land. An isle is the same object here before and after it is settled. */
  readonly islands = new Map<number, Port>();
  readonly ports = new Map<number, Port>();
  readonly wildIsles = new Set<Port>();
  private readonly fronts = new Map<number, Front>();
  readonly fleet = new Fleet();
  readonly readings = new Map<number, number>();
  readonly beliefs = new Map<number, Tables["beliefs"]>();
  /** Rises whenever a port, reading or belief changes. */
  readonly edition = signal(0);

  take(held: Mirror): void {
    this.fleet.take(held);
    if (["ports", "landmarks", "wild_isles", "fronts"].some((table) => held.changed.has(table))) {
      held.each("wild_isles", ({ settlers, first, second, ...isle }) =>
        this.note({ ...isle, haven: false, rebellion: false, capacity: 0 }, { settlers, first, second }),
      );
      held.each("landmarks", (row) => this.note(row));
      held.each("ports", (row) => this.note(row));
      this.fronts.clear();
      held.each("fronts", (front) => this.fronts.set(front.id, front));
      this.edition.value = this.edition.peek() + 1;
    }
    if (held.changed.has("readings") || held.changed.has("beliefs")) this.takeLenses(held);
  }

  private note(row: Port, wild?: Settlers): void {
    const island: Port = Object.assign(this.islands.get(row.id) ?? {}, row, { wild });
    this.islands.set(row.id, island);
    // A rewind makes a colony wild again.
    if (wild) {
      this.ports.delete(row.id);
      this.wildIsles.add(island);
    } else {
      this.wildIsles.delete(island);
      this.ports.set(row.id, island);
    }
  }

  /** Nobody's book has the soldiers of another port in it. */
  frontAt({ id }: Port): Front | undefined {
    return this.isHearsay(id) ? undefined : this.fronts.get(id);
  }

  takeLenses(held: Mirror): void {
    const chosen = overlay.value ? held.description.overlays.indexOf(overlay.value) : -1;
    this.readings.clear();
    for (const { id, value } of held.rows("readings", ({ subject }) => subject === chosen))
      if (value >= 0 || overlay.value?.shading !== "by_category") this.readings.set(id, value);
    this.beliefs.clear();
    for (const belief of held.rows("beliefs", about(observer.value, "_beliefs")))
      this.beliefs.set(belief.id, belief);
    this.edition.value = this.edition.peek() + 1;
  }

  /** True of every port, unless the chart is drawn as someone else sees it. */
  isKnown({ id }: Port): boolean {
    return !this.isHearsay(id) || this.beliefs.has(id) || provinces.value.has(id);
  }

  isHaven(port: Port): boolean {
    return this.isHearsay(port.id) ? (this.beliefs.get(port.id)?.haven ?? false) : port.haven;
  }

  /** Whether a port is drawn from the observer's book. A port knows itself at first hand, and a realm its capital. */
  isHearsay(id: number): boolean {
    if (!observer.value || observingRealm.value?.capital === id) return false;
    return !isSame(observer.value, { kind: "port", id });
  }

  readingOf({ id }: Port): number | undefined {
    if (!this.isHearsay(id)) return this.readings.get(id);
    const name = overlay.value?.name;
    const believed =
      this.beliefs.get(id)?.[name as keyof Tables["beliefs"]] ??
      provinces.value.get(id)?.[name as keyof Tables["provinces"]];
    return typeof believed === "number" ? believed : undefined;
  }
}

export const sea = signal(new Sea());

/** Whether every island's place is known. The first frames show the whole sea, so this soon holds. */
export const surveyed = signal(false);

worldId.subscribe(() => {
  sea.value = new Sea();
  surveyed.value = false;
});

effect(() => {
  if (mirror.value) sea.value.takeLenses(mirror.value);
});

frameListeners.push((held) => {
  sea.value.take(held);
  surveyed.value = sea.value.islands.size === islandCount.value;
});
