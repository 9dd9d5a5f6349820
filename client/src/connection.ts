// One socket that keeps itself open, with requests as promises.
import { Conversation, type Message } from "./conversation.js";
import type { SocketError, Welcome } from "./generated/api.js";
import { rootOf } from "./http.js";
import { outOfReach, Refusal } from "./refusal.js";
import type { Ack, Fields, RequestType } from "./routes.js";
import type { Mirror } from "./stream/mirror.js";

export interface ConnectionListener {
  onWelcome?(welcome: Welcome, mirror: Mirror): void;
  /** Anything but a welcome, a frame or an answer: `clock`, `heartbeat` and `side_ended`. */
  onMessage?(message: Message): void;
  onFrame?(mirror: Mirror): void;
  /** The cause is a Refusal, unless something came that could not be decoded. */
  onLost?(cause: Error): void;
}

// The server sends a heartbeat every two seconds.
const longestSilenceMs = 10_000;
const firstRetryMs = 300;
const longestRetryMs = 5000;
const lost = "the connection was lost";

// Node has none of its own before 22. The name is kept from bundlers, since no browser needs the package.
async function socketClass(fallback = "ws"): Promise<typeof WebSocket> {
  if (typeof WebSocket !== "undefined") return WebSocket;
  const loaded: unknown = await import(/* webpackIgnore: true */ /* @vite-ignore */ fallback);
  return (loaded as { default: typeof WebSocket }).default;
}

export class Connection {
  private readonly url: string;
  private socket: WebSocket | null = null;
  private conversation: Conversation | null = null;
  private retryMs = firstRetryMs;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  /** `address` is the viewer's. With `frames: false` none come until a `view` is sent. */
  constructor(
    address: string,
    private readonly listener: ConnectionListener,
    { frames = true } = {},
  ) {
    this.url = `${rootOf(address).replace(/^http/, "ws")}ws${frames ? "" : "?frames=false"}`;
  }

  /** Resolves once the first attempt has begun. The listener is told how each one ends. */
  async open(): Promise<void> {
    const Socket = await socketClass();
    if (this.closed || this.socket) return;
    const socket = (this.socket = new Socket(this.url, "spindrift.v1"));
    const conversation = (this.conversation = new Conversation((text) => socket.send(text)));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.receive(conversation, data);
    // Only an error under Node says why.
    socket.onerror = socket.onclose = (event: Event) =>
      this.reopen(new Refusal("unavailable", (event as ErrorEvent).message || lost));
    this.expectWord();
  }

  /** Retries are spread out, so that a restarted server is not met by all its viewers at once. */
  reopen(cause: Error): void {
    if (!this.socket) return;
    this.hangUp();
    this.timer = setTimeout(() => void this.open(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, longestRetryMs);
    this.listener.onLost?.(cause);
  }

  /** For good. */
  close(): void {
    this.closed = true;
    this.hangUp();
  }

  /** Sends it once. Resolves with the ack, or rejects with a Refusal. */
  async request<Type extends RequestType>(type: Type, fields?: Fields<Type>): Promise<Ack<Type>> {
    if (!this.conversation?.mirror) throw outOfReach();
    const answer = await this.conversation.ask({ ...fields, type });
    if (answer.type === "ack") return answer as unknown as Ack<Type>;
    const { code, message, reason } = answer as Message & SocketError;
    throw new Refusal(code, message, reason);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.onerror = () => {}; // `ws` throws one that nobody hears
      this.socket.close();
    }
    this.conversation?.end(lost);
    this.socket = this.conversation = null;
  }

  private expectWord(): void {
    clearTimeout(this.timer);
    const giveUp = () => this.reopen(new Refusal("unavailable", "the server has fallen silent"));
    this.timer = setTimeout(giveUp, longestSilenceMs);
  }

  private receive(conversation: Conversation, data: string | ArrayBuffer): void {
    this.expectWord();
    let message: Message;
    try {
      message = conversation.read(data);
    } catch (error) {
      return this.reopen(error as Error); // a new socket starts from keyframes
    }
    const { type } = message;
    const { mirror } = conversation;
    if (!mirror || type === "ack" || type === "error") return;
    if (type === "welcome") return this.listener.onWelcome?.(message as Message & Welcome, mirror);
    this.retryMs = firstRetryMs;
    if (type === "frame") this.listener.onFrame?.(mirror);
    else this.listener.onMessage?.(message);
  }
}
