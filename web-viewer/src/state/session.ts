// The page's one connection, and who it is signed in as.
import { batch, signal } from "@preact/signals";
import { Connection, type Message, Refusal } from "../stream/connection";
import type { Description } from "../stream/description";
import type { Mirror } from "../stream/mirror";
import { amend, parameter } from "./address";
import { type Clock, clock, connection, tick, worldId } from "./live";
import { announce } from "./notice";
import { remembered } from "./remembered";

export const isAdmin = signal(false);
export const description = signal<Description | null>(null);

/** A new one at each welcome: whatever the server must know of this viewer is told again when it changes. */
export const mirror = signal<Mirror | null>(null);

export const frameListeners: ((mirror: Mirror) => void)[] = [];
export const messageListeners: ((message: Message) => void)[] = [];

export const token = remembered("token");
export const adminName = remembered("name");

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
      const id = String(welcome.world_id);
      // Places and ids in the address meant something in the old world only.
      if (worldId.value !== null && worldId.value !== id) {
        amend({ at: null, port: null, ship: null, follow: null, as: null });
      }
      worldId.value = id;
      clock.value = welcome.clock as Clock;
      description.value = fresh.description;
      mirror.value = fresh;
    });
    if (token.value) resume(token.value);
  },
  onMessage(message) {
    if (message.type === "clock" || message.type === "heartbeat") setClock(message as unknown as Clock);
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
    isAdmin.value = false;
  },
});

/** Resolves with the ack. Rejects with a Refusal, whose message is fit to show. */
export function request(message: Message): Promise<Message> {
  return socket.request(message);
}

export async function signIn(secret: string): Promise<void> {
  await request({ type: "auth", token: secret, name: adminName.value || undefined });
  token.value = secret;
  isAdmin.value = true;
}

/** Rights belong to the socket, so they are given up with it. */
export function signOut(): void {
  token.value = null;
  socket.reopen();
}

function resume(secret: string): void {
  signIn(secret).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== "unauthorized") return;
    token.value = null;
    announce("This server does not know that admin token. You are watching as a guest.");
  });
}

export function connect(): void {
  // The admin link's token is taken out of the address at once, so that it is not passed on in a copied link.
  parameter("admin").subscribe((secret) => {
    if (!secret) return;
    token.value = secret;
    amend({ admin: null });
    if (mirror.peek()) resume(secret);
  });
  socket.open();
}
