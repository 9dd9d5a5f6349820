// The realms of the whole sea, by id, and the provinces of one whose beliefs are being shown.
import { computed, effect, signal } from "@preact/signals";
import type { Mirror, Tables } from "@spindrift/client";
import { about } from "./bulletins";
import { observer } from "./lenses";
import { frameListeners, mirror } from "./session";

export type RealmRow = Omit<Tables["realms"], "ports"> & { ports: number[] };

export const realms = signal(new Map<number, RealmRow>());

/** By port. */
export const provinces = signal(new Map<number, Tables["provinces"]>());

/** The realm, if it is a realm, whose beliefs are drawn. */
export const observingRealm = computed(() =>
  observer.value?.kind === "realm" ? realms.value.get(observer.value.id) : undefined,
);

export const fullNameOf = ({ style, name }: Pick<RealmRow, "style" | "name">) => `${style} of ${name}`;

const byId = <Row extends { id: number }>(rows: Row[] = []) =>
  new Map(rows.map((row) => [row.id, { ...row }]));

function readRealms(held: Mirror | null): void {
  realms.value = byId(held?.rows("realms") as RealmRow[] | undefined);
}

function readProvinces(held: Mirror | null): void {
  provinces.value = byId(held?.rows("provinces", about(observer.value, "_beliefs")));
}

effect(() => readRealms(mirror.value));
effect(() => readProvinces(mirror.value));

frameListeners.push((held) => {
  if (held.changed.has("realms")) readRealms(held);
  if (held.changed.has("provinces")) readProvinces(held);
});
