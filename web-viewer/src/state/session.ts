// The page's one connection.
import { batch, computed, signal } from "@preact/signals";
import {
  type Ack,
  type Clock,
  Connection,
  type Description,
  type Fields,
  isRefusal,
  type Message,
  type Mirror,
  type RequestType,
} from "@spindrift/client";
import { amend } from "./address";
import { clock, connection, liveWorldId, sideKey, tick, worldId } from "./live";
import { announce } from "./notice";
import { reword } from "./refusal";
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

const socket = new Connection(new URL(".", location.href).href, {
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
  onLost(cause) {
    if (!isRefusal(cause)) reportError(cause);
    connection.value = "lost";
    staff.value = null;
  },
});

/** Resolves with the ack. Rejects with a Refusal, whose message is fit to show. */
export function request<Type extends RequestType>(type: Type, fields?: Fields<Type>): Promise<Ack<Type>> {
  return socket.request(type, fields).catch(reword);
}

export function connect(): void {
  void socket.open();
}
