// Which world this page's socket is in: the live sea, a rewind of it, or a drill.
import { batch, computed, signal } from "@preact/signals";
import type { SideOpened, SocketRequests } from "@spindrift/client";
import { amend, type Changes, go, parameter } from "./address";
import { whileMoving } from "./api";
import { clock, connection, sideKey, tick } from "./live";
import { announce } from "./notice";
import { remembered } from "./remembered";
import { frameListeners, messageListeners, request } from "./session";

export type Rewound = { kind: "rewind" } & Required<SideOpened>;

export const side = signal<Rewound | { kind: "drill" } | null>(null);
export const rewound = computed(() => (side.value?.kind === "rewind" ? side.value : null));
export const drilling = computed(() => side.value?.kind === "drill");

const connectionWords = { connecting: "Connecting", live: "Live", lost: "Reconnecting" };
const sideWords = { rewind: "Replay", drill: "Drill" };

/** Which world is on screen, or why none is. */
export const standing = () => (side.value ? sideWords[side.value.kind] : connectionWords[connection.value]);

interface Pace {
  speed: number;
  paused: boolean;
}

/** The tick that the address names. */
const moment = parameter("moment");
/** The moment that the socket is in, or on its way to. */
let sought: string | null = null;
/** A rewind that has been asked for. It is `granted` before its first frame comes. */
const goal = signal<{ to: string; pace: Pace; granted?: true } | null>(null);
let seeks = Promise.resolve();

/** A rewind on its way would answer for an earlier moment. Until its first frame, the clock may be the last world's. */
export const seeking = computed(() => goal.value !== null || clock.value?.held === "seeking");

/** The moment of the past that is on screen, or is about to be. Null in the present. */
export const shownMoment = computed(() => {
  if (goal.value) return Number(goal.value.to);
  return rewound.value && Math.max(tick.value, rewound.value.tick);
});

/** Called while the socket is still in a drill that it is about to leave. */
export const drillLeavingListeners: (() => void)[] = [];

function leaveAnyDrill(): void {
  if (drilling.peek()) for (const listener of drillLeavingListeners) listener();
}

function arrive(ack: SideOpened | null, kind?: "rewind" | "drill"): void {
  batch(() => {
    sideKey.value = ack && ack.side;
    side.value = ack && ({ ...ack, kind } as Rewound);
  });
}

function stopSeeking(): void {
  sought = goal.value = null;
}

function forgetMoment(): void {
  stopSeeking();
  amend({ moment: null });
}

/** One rewind is made at a time, and any that was overtaken while it waited is passed over. */
function seek(to: string, pace: Pace): void {
  const wish = (goal.value = { to, pace });
  sought = to;
  seeks = seeks.then(async () => {
    if (goal.peek() !== wish) return;
    leaveAnyDrill();
    try {
      await whileMoving(async () => {
        const ack = await request("rewind", { tick: to, ...pace });
        if (sought !== null) arrive(ack, "rewind");
      });
      if (goal.peek() === wish) goal.value = { ...wish, granted: true };
    } catch (error) {
      if (goal.peek() !== wish) return;
      announce((error as Error).message);
      goal.value = null;
      amend({ moment: (sought = shownMoment.peek()?.toString() ?? null) });
    }
  });
}

const usualPace: Pace = { speed: 1, paused: false };

/** With no pace it keeps that of the rewind that it replaces. */
export function rewindTo(to: number, changes: Changes = {}, pace?: { paused: boolean }): void {
  const { speed, paused } = goal.peek()?.pace ?? (rewound.peek() ? clock.peek()! : usualPace);
  seek(String(to), pace ? { ...usualPace, ...pace } : { speed, paused });
  go({ ...changes, moment: to });
}

export function enterDrill(fields: SocketRequests["drill"]["fields"]): Promise<void> {
  return whileMoving(async () => {
    const ack = await request("drill", fields);
    forgetMoment();
    arrive(ack, "drill");
  });
}

export function returnToNow(): void {
  leaveAnyDrill();
  stopSeeking();
  go({ moment: null });
  // A socket that is lost comes back to the live sea by itself.
  whileMoving(() => request("return")).catch(() => {});
  arrive(null);
}

function obeyAddress(): void {
  const wanted = moment.peek();
  if (connection.peek() !== "live" || wanted === sought) return;
  if (wanted === null) returnToNow();
  else seek(wanted, { ...usualPace, paused: true });
}

/** The address names where a rewind began, as a link and Back need. A reload goes on from where it had got to. */
function keepPlaceThroughReload(): void {
  const place = remembered("rewind", "sessionStorage");
  const [began, reached] = place.peek()?.split(" ") ?? [];
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (reached && began === moment.peek() && load?.type !== "navigate") amend({ moment: reached });
  addEventListener("pagehide", () => {
    place.value = shownMoment.peek() === null ? null : `${moment.peek()} ${shownMoment.peek()}`;
  });
}

export function startSideWorlds(): void {
  keepPlaceThroughReload();
  frameListeners.push(() => goal.peek()?.granted && (goal.value = null));
  moment.subscribe(obeyAddress);
  connection.subscribe((state) => {
    if (state === "live") return obeyAddress();
    // A rewind is taken up again where it was. A drill is gone with its socket.
    if (rewound.peek()) amend({ moment: shownMoment.peek() });
    if (drilling.peek()) announce("Your drill has ended, as the connection to the server was lost.");
    stopSeeking();
    arrive(null);
  });
  messageListeners.push(({ type, message }) => {
    if (type !== "side_ended") return;
    announce(`Back in the present: the ${side.peek()?.kind ?? "side world"} ended, as ${String(message)}.`);
    forgetMoment();
    arrive(null);
  });
}
