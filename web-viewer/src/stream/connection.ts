// One socket that keeps itself open, with requests as promises.
import type { Welcome } from "./api";
import { applyBinaryFrame } from "./binary";
import { Mirror } from "./mirror";
import { outOfReach, Refusal } from "./refusal";

export interface Message extends Record<string, unknown> {
  type: string;
  id?: number;
}

interface Listener {
  onWelcome(welcome: Welcome, mirror: Mirror): void;
  onMessage(message: Message): void;
  onFrame(mirror: Mirror): void;
  onLost(): void;
}

// The server sends a heartbeat every two seconds.
const longestSilenceMs = 10_000;
const firstRetryMs = 300;
const longestRetryMs = 5000;

export class Connection {
  private socket: WebSocket | null = null;
  private mirror: Mirror | null = null;
  private readonly waiting = new Map<number, (reply: Message | Refusal) => void>();
  private lastId = 0;
  private retryMs = firstRetryMs;
  private timer = 0;

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {}

  open(): void {
    const socket = (this.socket = new WebSocket(this.url, "spindrift.v1"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.receive(data);
    socket.onclose = () => this.reopen();
    this.expectWord();
  }

  /** Retries are spread out, so that a restarted server is not met by all its viewers at once. */
  private reopen(): void {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.mirror = null;
    for (const answer of this.waiting.values())
      answer(new Refusal("unavailable", "The connection was lost."));
    this.waiting.clear();
    this.listener.onLost();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, longestRetryMs);
  }

  /** Resolves with the ack. Rejects with a Refusal. */
  request(request: Message): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.socket || !this.mirror) return reject(outOfReach());
      const id = ++this.lastId;
      this.waiting.set(id, (reply) => (reply instanceof Refusal ? reject(reply) : resolve(reply)));
      this.socket.send(JSON.stringify({ ...request, id }));
    });
  }

  private expectWord(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reopen(), longestSilenceMs);
  }

  private receive(data: string | ArrayBuffer): void {
    this.expectWord();
    if (typeof data === "string") return this.read(JSON.parse(data) as Message);
    if (!this.mirror) return;
    try {
      applyBinaryFrame(this.mirror, new Uint8Array(data));
    } catch (error) {
      this.reopen(); // a new socket starts from keyframes
      throw error;
    }
    this.retryMs = firstRetryMs;
    this.listener.onFrame(this.mirror);
  }

  private read(message: Message): void {
    if (message.type === "welcome") {
      const welcome = message as Message & Welcome;
      this.mirror = new Mirror(welcome.world);
      return this.listener.onWelcome(welcome, this.mirror);
    }
    if (message.type !== "ack" && message.type !== "error") return this.listener.onMessage(message);
    const id = message.id ?? 0;
    this.waiting.get(id)?.(
      message.type === "ack" ? message : new Refusal(String(message.code), String(message.message)),
    );
    this.waiting.delete(id);
  }
}
