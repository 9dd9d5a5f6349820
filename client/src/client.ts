// A program's session with one server. It outlasts the socket, and asks again whenever that is safe.
import { Connection, type ConnectionListener } from "./connection.js";
import type { Event, Intent, Receipt } from "./generated/api.js";
import { HttpApi } from "./http.js";
import { isRefusal, outOfReach, Refusal } from "./refusal.js";
import type { Ack, Bodies, Fields, Gets, Posts, Queries, RequestType, View } from "./routes.js";

export interface ClientOptions extends ConnectionListener {
  /** A player's, a moderator's or an admin's. */
  token?: string;
  /** If false, no frames come until a `view` is sent. */
  frames?: boolean;
  /** How long a call keeps trying while the server is away or busy. A minute, if left out. */
  patienceMs?: number;
}

const firstPauseMs = 50;
const longestPauseMs = 1000;
const chroniclePollMs = 500;

/** Those that do no harm if the first one got through after all. */
const repeatable: ReadonlySet<RequestType> = new Set([
  "about",
  "auth",
  "check",
  "find_ports",
  "helm",
  "leaderboard",
  "logbook",
  "look",
  "players",
  "realms",
  "sign_out",
  "view",
]);

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
const isPassing = (error: unknown) => isRefusal(error, "unavailable", "too_many_requests");

// A key need only differ from the same sender's others, and a page on plain HTTP has no randomUUID.
const freshKey = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export class Client {
  private readonly connection: Connection;
  private readonly http: HttpApi;
  /** What a new socket must be told. One may be both a player's and that of one of the staff. */
  private signIns: { staff?: Fields<"auth">; player?: Fields<"auth"> } = {};
  private view: View | undefined;
  private state: "lost" | "resuming" | "ready" | "closed" = "lost";
  private worldId = "";
  private firstAttempt: ((failure?: Error) => void) | null = null;

  private constructor(
    address: string,
    private readonly options: ClientOptions,
  ) {
    this.http = new HttpApi(address);
    const listener: ConnectionListener = {
      onWelcome: (welcome, mirror) => {
        this.worldId = welcome.world_id;
        if (this.state === "lost") void this.resume();
        this.firstAttempt?.();
        options.onWelcome?.(welcome, mirror);
      },
      onMessage: (message) => options.onMessage?.(message),
      onFrame: (mirror) => options.onFrame?.(mirror),
      onLost: (cause) => {
        this.state = "lost";
        this.firstAttempt?.(new Refusal("unavailable", `cannot connect to ${address}: ${cause.message}`));
        options.onLost?.(cause);
      },
    };
    this.connection = new Connection(address, listener, options);
  }

  /** `address` is the viewer's. Rejects if the first attempt fails, or the token is refused. */
  static async connect(address: string, options: ClientOptions = {}): Promise<Client> {
    const client = new Client(address, options);
    try {
      await new Promise<void>((resolve, reject) => {
        client.firstAttempt = (failure) => (failure ? reject(failure) : resolve());
        client.connection.open().catch(reject);
      });
      client.firstAttempt = null;
      if (options.token) await client.request("auth", { token: options.token });
      return client;
    } catch (error) {
      client.close();
      throw error;
    }
  }

  /** Applied once, however often it has to be sent. A key of your own makes that hold across your restarts. */
  order(intent: Intent, key = freshKey()): Promise<Receipt> {
    return this.request("intent", { intent, key });
  }

  /** Any of the socket's requests. It waits for a lost socket to come back. */
  async request<Type extends RequestType>(type: Type, fields?: Fields<Type>): Promise<Ack<Type>> {
    const { key, to_tick } = (fields ?? {}) as { key?: string; to_tick?: unknown };
    const mayRepeat = repeatable.has(type) || !!key || to_tick !== undefined;
    const meantFor = this.worldId;
    let sent = false;
    const attempt = () => {
      sent = false;
      if (this.state !== "ready") throw outOfReach();
      if (this.worldId !== meantFor)
        throw new Refusal("refused", "the socket is now in another world than this was for", "other_world");
      sent = true;
      return this.connection.request(type, fields);
    };
    const ack = await this.insist(attempt, () => mayRepeat || !sent);
    this.remember(type, fields, ack);
    return ack;
  }

  get<Path extends keyof Gets>(path: Path, query?: Queries[Path]): Promise<Gets[Path]> {
    return this.insist(
      () => this.http.get(path, query, this.token),
      () => true,
    );
  }

  /** Not sent again if its answer is lost. */
  post<Path extends keyof Posts>(path: Path, body: Bodies[Path]): Promise<Posts[Path]> {
    return this.insist(
      () => this.http.post(path, body, this.token),
      () => false,
    );
  }

  /** Each event once and in order, until the client is closed: those `after` a seq, or else from now on. */
  async *chronicle(filter: Omit<Queries["events"], "cursor" | "limit"> = {}): AsyncGenerator<Event, void> {
    try {
      let after = filter.after ?? (await this.get("events", { limit: 1 })).items[0]?.seq ?? 0;
      for (;;) {
        const { items, next } = await this.get("events", { ...filter, after });
        yield* items;
        after = items.at(-1)?.seq ?? after;
        if (next === null) await pause(chroniclePollMs);
      }
    } catch (error) {
      if (this.state !== "closed") throw error;
    }
  }

  close(): void {
    this.state = "closed";
    this.connection.close();
  }

  private get token(): string | undefined {
    return (this.signIns.staff ?? this.signIns.player)?.token;
  }

  /** What was turned away for its rate was not done, so that is always tried again. */
  private async insist<Reply>(attempt: () => Promise<Reply>, mayRepeat: () => boolean): Promise<Reply> {
    const deadline = performance.now() + (this.options.patienceMs ?? 60_000);
    for (let pauseMs = firstPauseMs; ; pauseMs = Math.min(pauseMs * 2, longestPauseMs)) {
      if (this.state === "closed") throw new Refusal("unavailable", "this client has been closed");
      try {
        return await attempt();
      } catch (error) {
        const again = isRefusal(error, "too_many_requests") || (isPassing(error) && mayRepeat());
        if (!again || performance.now() > deadline) throw error;
      }
      await pause(pauseMs);
    }
  }

  private remember(type: RequestType, fields: unknown, ack: unknown): void {
    if (type === "view") this.view = fields as View;
    if (type === "sign_out") this.signIns = {};
    if (type === "sign_on") this.signIns.player = { token: (ack as Ack<"sign_on">).token };
    if (type === "auth")
      this.signIns[(ack as Ack<"auth">).player === undefined ? "staff" : "player"] = fields as Fields<"auth">;
  }

  /** What the server no longer accepts is dropped, and a call that needed it is then refused. */
  private async resume(): Promise<void> {
    this.state = "resuming";
    const stands = (asked: Promise<unknown>) =>
      asked.then(
        () => true,
        (error: Error) => (isPassing(error) ? Promise.reject(error) : false),
      );
    try {
      for (const whose of ["staff", "player"] as const) {
        const fields = this.signIns[whose];
        if (fields && !(await stands(this.connection.request("auth", fields)))) delete this.signIns[whose];
      }
      if (this.view && !(await stands(this.connection.request("view", this.view)))) this.view = undefined;
      if (this.state === "resuming") this.state = "ready";
    } catch (error) {
      this.connection.reopen(error as Error);
    }
  }
}
