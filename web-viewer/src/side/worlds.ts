// Which world this page's socket is in: the live sea, a rewind of it, or a drill.
import { batch, computed, signal } from "@preact/signals";
import { amend, type Changes, go, parameter } from "../state/address";
import { clock, connection, sideKey, tick } from "../state/live";
import { announce } from "../state/notice";
import { messageListeners, request } from "../state/session";
import type { Message } from "../stream/connection";

/** The ack of a rewind. It is `exact` unless an older release wrote that part of the history. */
export interface Rewound {
  kind: "rewind";
  from_tick: number;
  tick: number;
  exact: boolean;
}

export const side = signal<Rewound | { kind: "drill" } | null>(null);
export const rewound = computed(() => (side.value?.kind === "rewind" ? side.value : null));
export const drilling = computed(() => side.value?.kind === "drill");

/** The tick that the address names. */
const moment = parameter("moment");
/** The moment that the socket is in, or on its way to. */
let sought: string | null = null;

function arrive(ack: Message | null, kind?: "rewind" | "drill"): void {
  batch(() => {
    sideKey.value = ack && String(ack.side);
    side.value = ack && ({ ...ack, kind } as unknown as Rewound);
  });
}

function forgetMoment(): void {
  sought = null;
  amend({ moment: null });
}

async function seek(to: string, pace: { speed?: number; paused: boolean }): Promise<void> {
  const before = sought;
  sought = to;
  try {
    arrive(await request({ type: "rewind", tick: to, ...pace }), "rewind");
  } catch (error) {
    if (connection.peek() !== "live") return;
    announce((error as Error).message);
    amend({ moment: (sought = before) });
  }
}

/** With no pace it keeps that of the rewind that it replaces. */
export function rewindTo(to: number, changes: Changes = {}, pace?: { paused: boolean }): void {
  const { speed, paused } = rewound.peek() ? clock.peek()! : { speed: 1, paused: false };
  void seek(String(to), pace ?? { speed, paused });
  go({ ...changes, moment: to });
}

export async function enterDrill(message: Message): Promise<void> {
  const ack = await request(message);
  forgetMoment();
  arrive(ack, "drill");
}

export function returnToNow(): void {
  sought = null;
  go({ moment: null });
  // A socket that is lost comes back to the live sea by itself.
  request({ type: "return" }).catch(() => {});
  arrive(null);
}

function obeyAddress(): void {
  const wanted = moment.peek();
  if (connection.peek() !== "live" || wanted === sought) return;
  if (wanted === null) returnToNow();
  else void seek(wanted, { paused: true });
}

export function startSideWorlds(): void {
  moment.subscribe(obeyAddress);
  connection.subscribe((state) => {
    if (state === "live") return obeyAddress();
    // A rewind is taken up again where it was. A drill is gone with its socket.
    if (rewound.peek()) amend({ moment: Math.max(tick.peek(), rewound.peek()!.tick) });
    sought = null;
    arrive(null);
  });
  messageListeners.push(({ type, message }) => {
    if (type !== "side_ended") return;
    announce(`Back in the present: the ${side.peek()?.kind ?? "side world"} ended, as ${String(message)}.`);
    forgetMoment();
    arrive(null);
  });
}
