// The page's one connection.
import { batch, computed, signal } from "@preact/signals";
import type { Clock, Description, SocketRequests } from "../stream/api";
import { Connection, type Message } from "../stream/connection";
import type { Mirror } from "../stream/mirror";
import { amend } from "./address";
import { clock, connection, liveWorldId, sideKey, tick, worldId } from "./live";
import { announce } from "./notice";
import { namingNone } from "./subjects";

/** The rank and name that this page has signed in with, unless it is only a watcher's or a player's. */
export const staff = signal<{ rank: "admin" | "moderator"; name: string } | null>(null);
export const isAdmin = computed(() => staff.value?.rank === "admin");
export const description = signal<Description | null>(null);

/** A new one at each welcome: whatever the server must know of this viewer is told again when it changes. */
export const mirror = signal<Mirror | null>(null);

export const frameListeners: ((mirror: Mirror) => void)[] = [];
export const messageListeners: ((message: Message) => void)[] = [];

function setClock(next: Clock): void {
  const before = clock.value;
  clock.value = next;
  if (!before || !next.by || (before.paused === next.paused && before.speed === next.speed)) return;
  if (before.speed !== next.speed) announce(`The speed was set to ${next.speed}× by ${next.by}.`);
  else announce(`The sea was ${next.paused ? "stopped" : "set going"} by ${next.by}.`);
}

const socket = new Connection(new URL("ws", location.href).href.replace(/^http/, "ws"), {
  onWelcome(welcome, fresh) {
    batch(() => {
      const id = welcome.world_id;
      // Places and ids in the address meant something in the old world only.
      if (worldId.value !== null && worldId.value !== id) {
        amend({ ...namingNone(), at: null, follow: null, as: null, of: null });
      }
      worldId.value = id;
      if (!sideKey.value) liveWorldId.value = id;
      clock.value = welcome.clock;
      description.value = fresh.description;
      mirror.value = fresh;
    });
  },
  onMessage(message) {
    if (message.type === "clock" || message.type === "heartbeat") setClock(message as Message & Clock);
    for (const listener of messageListeners) listener(message);
  },
  onFrame(held) {
    batch(() => {
      tick.value = held.tick;
      for (const listener of frameListeners) listener(held);
      connection.value = "live";
    });
  },
  onLost() {
    connection.value = "lost";
    staff.value = null;
  },
});

/** Resolves with the ack. Rejects with a Refusal, whose message is fit to show. */
export function request<Type extends keyof SocketRequests>(
  type: Type,
  fields?: SocketRequests[Type]["fields"],
): Promise<SocketRequests[Type]["ack"]> {
  return socket.request({ ...fields, type }) as Promise<SocketRequests[Type]["ack"]>;
}

export function connect(): void {
  socket.open();
}
