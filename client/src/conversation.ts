// What passes over one socket, whoever holds it: frames go into a mirror, and answers find their requests.
import type { Welcome } from "./generated/api.js";
import { applyBinaryFrame } from "./stream/binary.js";
import { applyJsonFrame, type JsonFrame } from "./stream/json.js";
import { Mirror } from "./stream/mirror.js";

export interface Message extends Record<string, unknown> {
  type: string;
  id?: number;
}

export class Conversation {
  /** A new one at each welcome, and null before the first. */
  mirror: Mirror | null = null;
  private readonly waiting = new Map<number, (answer: Message) => void>();
  private lastId = 0;

  constructor(private readonly send: (text: string) => void) {}

  /** Resolves with the `ack` or the `error`. */
  ask(request: object): Promise<Message> {
    return new Promise((resolve) => {
      const id = ++this.lastId;
      this.send(JSON.stringify({ ...request, id }));
      this.waiting.set(id, resolve);
    });
  }

  /** Takes whatever the socket brought. A binary frame gives only its type. Throws if it does not decode. */
  read(data: string | ArrayBuffer | Uint8Array): Message {
    if (typeof data !== "string") {
      applyBinaryFrame(this.welcomed(), new Uint8Array(data));
      return { type: "frame" };
    }
    const message = JSON.parse(data) as Message;
    if (message.type === "welcome") this.mirror = new Mirror((message as Message & Welcome).world);
    if (message.type === "frame") applyJsonFrame(this.welcomed(), message as Message & JsonFrame);
    if (message.id !== undefined) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    }
    return message;
  }

  /** Answers every request that still waits, as the socket is gone. */
  end(why: string): void {
    for (const answer of this.waiting.values()) answer({ type: "error", code: "unavailable", message: why });
    this.waiting.clear();
  }

  private welcomed(): Mirror {
    if (!this.mirror) throw new Error("A frame came before the welcome");
    return this.mirror;
  }
}
