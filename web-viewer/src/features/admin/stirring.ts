// What a click on the chart does to the live sea while the Stir page is open. Each is one scenario patch.
import { signal } from "@preact/signals";
import { best, clamp, distance, type Point } from "../../chart/model/geometry";
import { sea } from "../../chart/model/sea";
import type { Click } from "../../chart/picking";
import { api } from "../../state/api";
import { sideKey } from "../../state/live";
import { type RealmRow, realms } from "../../state/realms";
import { openPage } from "../../state/selection";
import { description, isAdmin } from "../../state/session";
import { messageOf } from "../../ui/asking";
import { order } from "./asking";

/** Gives one of the Stir page's fields by its name. */
type Given = (name: string) => string;
type Patch = Record<string, unknown>;

const portReach = 400;
const fleetSpread = 60;
const doubleClickMs = 600;

function portAt({ point, target }: Click): number {
  if (target?.kind === "port") return target.id;
  const nearest = best([...sea.value.ports.values()], (port) => -distance(port, point));
  if (!nearest || distance(nearest, point) > portReach) throw new Error("Choose an island.");
  return nearest.id;
}

function atSea({ x, y }: Point): Point {
  const { width, height } = description.value!;
  return { x: clamp(Math.round(x), 0, Math.floor(width)), y: clamp(Math.round(y), 0, Math.floor(height)) };
}

async function startEvent(click: Click, given: Given): Promise<Patch> {
  const port = portAt(click);
  const [list, ...name] = given("event").split(":");
  const event = name.join(":");
  if (list === "chance_events") return { start_events: [{ event, port }] };
  const { realm, name: portName } = await api(`ports/${port}`);
  if (realm === null) throw new Error(`${portName} is in no realm.`);
  return { start_events: [{ event, realm }] };
}

function loosePirates({ point }: Click, given: Given): Patch {
  const count = Number(given("pirates"));
  const new_ships = Array.from({ length: count }, (_, index) => {
    const bearing = (2 * Math.PI * index) / count;
    return {
      role: "pirate",
      hull_class: given("hull"),
      ...atSea({
        x: point.x + fleetSpread * Math.cos(bearing),
        y: point.y + fleetSpread * Math.sin(bearing),
      }),
      stores: { food: 30, weapons: Number(given("guns")) },
    };
  });
  return { new_ships };
}

function giveOrTake(click: Click, given: Given): Patch {
  const amount = Number(given("amount")) * (given("way") === "take" ? -1 : 1);
  const gift = given("what") === "gold" ? { gold: amount } : { goods: { [given("what")]: amount } };
  return { gifts: [{ port: portAt(click), ...gift }] };
}

/** The realm chosen by the first of the two clicks that set a pair at odds. */
export const aggrieved = signal<RealmRow | null>(null);

function setAtOdds(click: Click, given: Given): Patch | null {
  const port = click.target?.kind === "realm" ? undefined : portAt(click);
  const chosen = [...realms.value.values()].find(({ id, ports }) =>
    port === undefined ? id === click.target?.id : ports.includes(port),
  );
  if (!chosen) throw new Error("Choose an island that is in a realm.");
  const first = aggrieved.value;
  if (first?.id === chosen.id) throw new Error(`Choose a realm other than ${first.name}.`);
  aggrieved.value = first ? null : chosen;
  if (!first) return null;
  const war = given("war") ? { war: given("war"), port } : {};
  return { relations: [{ realm: first.id, with: chosen.id, opinion: -1, allied: false, ...war }] };
}

const patches = {
  storm: ({ point }: Click, given: Given): Patch => ({
    new_storms: [{ ...atSea(point), radius: Number(given("radius")), days: Number(given("days")) }],
  }),
  event: startEvent,
  pirates: loosePirates,
  gift: giveOrTake,
  odds: setAtOdds,
};

export type Power = keyof typeof patches;
export const power = signal<Power>("storm");
export const stirForm = { current: null as HTMLFormElement | null };
export const outcome = signal<{ told?: string; problem?: string }>({});

async function stir(click: Click, form: HTMLFormElement): Promise<string | undefined> {
  const data = new FormData(form);
  const scenario = await patches[power.value](click, (name) => (data.get(name) as string | null) ?? "");
  if (!scenario) return undefined;
  const { tick } = await order({ kind: "patch", scenario });
  const { items } = await api("events", { kind: "sea_stirred", from_tick: tick, to_tick: tick, limit: 1 });
  return items[0]?.text;
}

let lastClickAt = -Infinity;

export function stirAtClick(click: Click): boolean {
  const form = stirForm.current;
  if (openPage.value !== "stir" || !isAdmin.value || sideKey.value || !form) return false;
  const isSecondClick = performance.now() - lastClickAt < doubleClickMs;
  lastClickAt = performance.now();
  if (isSecondClick || !form.reportValidity()) return true;
  stir(click, form).then(
    (told) => (outcome.value = { told }),
    (error: unknown) => (outcome.value = { problem: messageOf(error) }),
  );
  return true;
}
