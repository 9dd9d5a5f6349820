// The pins and links that an admin is editing. The sea knows nothing of them until they are woven.
import { batch, computed, signal } from "@preact/signals";
import type { Lanes } from "@spindrift/client";
import { camera } from "../../chart/camera";
import { distance, type Point } from "../../chart/model/geometry";
import type { Click } from "../../chart/picking";
import { api } from "../../state/api";
import { liveWorldId, sideKey } from "../../state/live";
import { openPage } from "../../state/selection";
import { isAdmin, request } from "../../state/session";
import { type LinkEnd, merge, type Plan } from "./merge";

const blank: Plan = { pins: [], links: [] };
const slackPixels = 14;

/** As the server last gave it. */
export const woven = signal<Lanes | null>(null);
const edited = signal<Plan | null>(null);
export const plan = computed(() => edited.value ?? woven.value ?? blank);
export const changed = computed(() => edited.value !== null);
/** The edits have been joined to a reweave that another admin made meanwhile. */
export const joined = signal(false);

export const editing = computed(
  () => openPage.value === "editor" && isAdmin.value && !sideKey.value && woven.value !== null,
);
export const mode = signal<"pin" | "junction" | "link">("pin");
export const linkingFrom = signal<LinkEnd | null>(null);
export const movingPin = signal<number | null>(null);

function edit(next: Plan | null): void {
  edited.value = next;
  if (!next) joined.value = false;
  linkingFrom.value = movingPin.value = null;
}

export const discard = () => edit(null);

liveWorldId.subscribe(() => {
  discard();
  woven.value = null;
});

/** Counts fetches and reweaves, so that an answer which either has outdated is dropped. */
let turn = 0;

export async function fetchNet(): Promise<void> {
  const asked = ++turn;
  const net = await api("lanes", { side: "" });
  if (asked !== turn) return;
  const base = woven.value;
  batch(() => {
    woven.value = net;
    if (!base || base.reweaves === net.reweaves) return;
    edit(edited.value && merge(base, edited.value, net));
    joined.value = changed.value;
  });
}

/** If it is refused, this rejects with the server's account of why, and the edits are kept. */
export async function reweave(): Promise<void> {
  const base = woven.value!;
  const sent = plan.value;
  const { pins, links } = sent;
  turn++;
  try {
    await request("intent", { intent: { kind: "reweave", pins, links }, reweaves_seen: base.reweaves });
    woven.value = { ...base, pins, links, reweaves: base.reweaves + 1 };
    if (edited.value === sent) discard();
  } finally {
    await fetchNet();
  }
}

export function removeLink(index: number): void {
  edit({ ...plan.value, links: plan.value.links.filter((_, other) => other !== index) });
}

/** Its links go with it, and the others follow the pins that move up. */
export function removePin(index: number): void {
  const stays = (end: LinkEnd) => !("pin" in end) || end.pin !== index;
  const renumbered = (end: LinkEnd) => ("pin" in end && end.pin > index ? { pin: end.pin - 1 } : end);
  edit({
    pins: plan.value.pins.filter((_, other) => other !== index),
    links: plan.value.links
      .filter(({ from, to }) => stays(from) && stays(to))
      .map(({ from, to }) => ({ from: renumbered(from), to: renumbered(to) })),
  });
}

function pinAt(point: Point): number {
  return plan.value.pins.findIndex((pin) => distance(pin, point) * camera.scale < slackPixels);
}

function link({ point, target }: Click): void {
  const pin = pinAt(point);
  const to = pin >= 0 ? { pin } : target?.kind === "port" ? { port: target.id } : null;
  const from = linkingFrom.value;
  if (!from || !to) linkingFrom.value = to;
  else if (JSON.stringify(from) !== JSON.stringify(to))
    edit({ ...plan.value, links: [...plan.value.links, { from, to }] });
}

export function editLanes(click: Click): boolean {
  if (!editing.value) return false;
  const place = { x: Math.round(click.point.x), y: Math.round(click.point.y) };
  const { pins, links } = plan.value;
  if (movingPin.value !== null)
    edit({ pins: pins.map((pin, index) => (index === movingPin.value ? { ...pin, ...place } : pin)), links });
  else if (mode.value === "link") link(click);
  else if (pinAt(place) < 0)
    edit({ pins: [...pins, { ...place, junction: mode.value === "junction" }], links });
  return true;
}
