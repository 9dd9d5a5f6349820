// Prints the table of fairness in docs/performance.md. Its two seas are slow to make, so they are kept in
// build/bench-seas until that is deleted.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { loadavg } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import WebSocket from "ws";
import { digestOf, metric, tickOf } from "../fixtures/probes";
import { expect, type Flags, type Server, type Spindrift, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

const { islands, players, seconds } = process.env.BENCH_QUICK
  ? { islands: 2000, players: 100, seconds: 2 }
  : { islands: 20_000, players: 2000, seconds: 8 };
const checkpointTick = 2400;
const keptFolder = resolve("build/bench-seas");

const rows: string[] = [];
const row = (load: string, measured: string, target = "") =>
  rows.push(`| ${load} | ${measured} | ${target} |`);
const ms = (value: number) => `${Math.round(value)} ms`;
const p99 = (values: number[]) => [...values].sort((a, b) => a - b)[Math.floor(values.length * 0.99)]!;

test.afterAll(() => {
  const head = ["", `Load average ${loadavg()[0]}`, "", "| Load | Measured | Target |", "|---|---|---|"];
  console.log([...head, ...rows].join("\n"));
});

/** Serves a paused copy of a sea whose players all began at port 0, and gives their tokens. */
async function serveKept(spindrift: Spindrift, size: number, crowd: number, tick: number) {
  const kept = join(keptFolder, `${size}-${crowd}`);
  const flags: Flags = { islands: size, paused: true, "max-players": crowd, "request-rate": 100_000 };
  if (existsSync(`${kept}.json`)) {
    await copyFile(`${kept}.db`, spindrift.path("world.db"));
  } else {
    const maker = await spindrift.serve(flags);
    await maker.post("clock", { speed: 1000, paused: false, pause_at: tick });
    await expect.poll(() => tickOf(maker), { timeout: 0 }).toBe(tick);
    const tokens = [];
    for (let player = 0; player < crowd; player++)
      tokens.push((await (await maker.post("players", { name: `Captain ${player}`, port: 0 })).json()).token);
    expect(await maker.stop()).toBe(0);
    await mkdir(keptFolder, { recursive: true });
    await copyFile(spindrift.path("world.db"), `${kept}.db`);
    await writeFile(`${kept}.json`, JSON.stringify(tokens));
  }
  const tokens: string[] = JSON.parse(await readFile(`${kept}.json`, "utf8"));
  return { server: await spindrift.serve(flags), tokens };
}

const checkpoint = (server: Server) =>
  expect.poll(() => metric(server, "spindrift_store_checkpoint_tick"), { timeout: 0 }).toBe(checkpointTick);

/** A socket that decodes no frames, so that thousands of them cost the benchmark little. */
class Hand {
  private readonly waiting = new Map<number, (type: string) => void>();
  private asked = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data: Buffer, isBinary) => {
      if (isBinary || data.subarray(0, 16).includes('"frame"')) return;
      const { id, type } = JSON.parse(data.toString());
      this.waiting.get(id)?.(type);
      this.waiting.delete(id);
    });
  }

  static async join(server: Server, protocols = ["spindrift.v1"]): Promise<Hand> {
    const socket = new WebSocket(`${server.socketUrl}?frames=false`, protocols, { maxPayload: 0 });
    await once(socket, "message");
    return new Hand(socket);
  }

  /** Resolves with "ack" or "error". */
  ask(request: object): Promise<string> {
    this.socket.send(JSON.stringify({ id: ++this.asked, ...request }));
    return new Promise((answered) => this.waiting.set(this.asked, answered));
  }
}

/** Calls `act` so many times a second, whether or not it has been answered. */
async function repeat(perSecond: number, act: (turn: number) => void): Promise<void> {
  const began = performance.now();
  for (let turn = 0; turn < perSecond * seconds; turn++) {
    const early = began + (turn * 1000) / perSecond - performance.now();
    if (early > 0) await setTimeout(early);
    act(turn);
  }
}

/** The milliseconds for which the thread that has lately run most has run: under these loads, the tick's. */
async function tickThreadClock(server: Server): Promise<() => number> {
  const tasks = `/proc/${server.child.pid}/task`;
  const clockOf = (task: string) => () =>
    Number(readFileSync(`${tasks}/${task}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  const clocks = readdirSync(tasks)
    .filter((task) => Number(task) !== server.child.pid)
    .map(clockOf);
  const before = clocks.map((clock) => clock());
  await setTimeout(500);
  const ran = clocks.map((clock, index) => clock() - before[index]!);
  return clocks[ran.indexOf(Math.max(...ran))]!;
}

/**
 * Starts the world, and gives a way to learn what a bystander finds while a load goes on. Each figure is also given
 * in the tick thread's CPU time, which other work on the machine does not stretch.
 */
async function standBy(server: Server) {
  await server.post("clock", { speed: 1, paused: false });
  const cpu = await tickThreadClock(server);
  return async (load: () => Promise<unknown>) => {
    const [waits, cpuWaits]: [number[], number[]] = [[], []];
    const [from, began, cpuBegan] = [await tickOf(server), performance.now(), cpu()];
    let loaded = true;
    const done = load().finally(() => (loaded = false));
    while (loaded) {
      const [asked, cpuAsked] = [performance.now(), cpu()];
      await (await fetch(`${server.url}api/v1/ports/1`)).arrayBuffer();
      waits.push(performance.now() - asked);
      cpuWaits.push(cpu() - cpuAsked);
      await setTimeout(10);
    }
    await done;
    const ticks = (await tickOf(server)) - from;
    const speed = (ticks * 50) / (performance.now() - began);
    return {
      reads: `longest read ${ms(Math.max(...waits))} (${ms(Math.max(...cpuWaits))} of CPU)`,
      speed: `${speed.toFixed(2)}× (${ms((cpu() - cpuBegan) / ticks)} of CPU a tick)`,
    };
  };
}

const aim = (turn: number) => ({ kind: "aim", at: turn % 2 ? "hull" : "rig" });
const steer = (turn: number) => ({ kind: "steer", heading: (turn * 37) % 360 });
// One that gives no view is sent no frames, though her helm is still encoded.
const crowds = [
  { doing: "moored and sent no frames", order: aim, looks: false },
  { doing: "moored and watching the port", order: aim, looks: true },
  { doing: "steering and watching the port", order: steer, looks: true },
];
for (const { doing, order, looks } of crowds) {
  test(`a crowd of players ${doing}`, async ({ spindrift }) => {
    const { server, tokens } = await serveKept(spindrift, 250, players, 1200);
    const { x, y } = await server.get("ports/0");
    const hands: Hand[] = [];
    for (let first = 0; first < players; first += 100) {
      const joining = tokens.slice(first, first + 100).map(async (token) => {
        const hand = await Hand.join(server);
        await hand.ask({ type: "auth", token });
        if (looks) await hand.ask({ type: "view", x: x - 400, y: y - 250, w: 800, h: 500 });
        return hand;
      });
      hands.push(...(await Promise.all(joining)));
    }
    const witness = await Viewer.join(`${server.socketUrl}?frames=false`);
    await witness.request({ type: "auth", token: tokens[0] });
    await witness.look({ x: 0, y: 0, w: 1, h: 1 });
    const helms = new Set();
    witness.onFrame = () =>
      witness.mirror.each("helm", ({ name, value }) => name === "tick" && helms.add(value));
    await expect.poll(() => helms.size).toBe(1);
    const bystander = await standBy(server);
    helms.clear();

    const waits: number[] = [];
    let refused = 0;
    const answers: Promise<void>[] = [];
    const { speed } = await bystander(() =>
      repeat(players, (turn) => {
        const asked = performance.now();
        const answer = hands[turn % players]!.ask({ type: "intent", intent: order(turn) });
        answers.push(
          answer.then((type) => {
            waits.push(performance.now() - asked);
            if (type !== "ack") refused++;
          }),
        );
      }),
    );
    const renewals = Math.max(0, helms.size - 1);
    await Promise.all(answers);
    row(
      `${players} players at one port, ${doing}, an order a second each`,
      `${refused} refused, p99 ${ms(p99(waits))}; ${speed}; a helm is renewed ${renewals} times in ${seconds} s`,
      "None refused, p99 under 200 ms",
    );
    for (const hand of hands) hand.socket.terminate();
  });
}

type Bystander = Awaited<ReturnType<typeof standBy>>;
type Size = { width: number; height: number };

async function doChores(server: Server, bystander: Bystander) {
  const chores = {
    "a checkpoint": () => checkpoint(server),
    "a digest": () => digestOf(server),
    "a reweave": async () => expect((await server.post("intents", { kind: "reweave" })).status).toBe(200),
    "none of them": () => setTimeout(2000),
  };
  const busiest = () => metric(server, "spindrift_busiest_beat_cpu_seconds").catch(() => NaN);
  for (const [name, chore] of Object.entries(chores)) {
    let most = 0;
    const { reads } = await bystander(async () => {
      // The gauge looks back over two seconds.
      let busy = true;
      const done = chore().then(() => setTimeout(200).then(() => (busy = false)));
      while (busy) most = Math.max(most, await setTimeout(200).then(busiest));
      await done;
    });
    row(`${islands} islands: ${name}`, `Busiest beat ${ms(most * 1000)}; ${reads}`, "Under 50 ms");
    await setTimeout(2000);
  }
}

async function jumpAbout(server: Server, bystander: Bystander, { width, height }: Size) {
  const hands = [await Hand.join(server, []), await Hand.join(server, [])];
  // The widest views of levels 1 and 2 in turn, so that no jump keeps a tile.
  const jump = (hand: Hand, turn: number) => {
    const side = turn % 2 ? 49_000 : 24_000;
    const [x, y] = [(turn * 0.37) % 1, (turn * 0.61) % 1];
    const corner = { x: x * Math.max(0, width - side), y: y * Math.max(0, height - side) };
    void hand.ask({ type: "view", ...corner, w: side, h: side });
  };
  const sent = await metric(server, "spindrift_sent_bytes_total");
  const { reads, speed } = await bystander(() =>
    repeat(10, (turn) => hands.forEach((hand, index) => jump(hand, turn + 100 * index))),
  );
  const rate = ((await metric(server, "spindrift_sent_bytes_total")) - sent) / seconds / 1e6;
  row(
    `${islands} islands; two JSON viewers jump a wide view ten times a second`,
    `${speed}; they are sent ${rate.toFixed(0)} MB/s; another's ${reads}`,
    "1×",
  );
  for (const hand of hands) hand.socket.terminate();
}

async function travelFar(server: Server, bystander: Bystander, { width, height }: Size, tokens: string[]) {
  const { x, y } = await server.get("ports/0");
  const point = { x: x < width / 2 ? width - 100 : 100, y: y < height / 2 ? height - 100 : 100 };
  const hands = await Promise.all(tokens.map(() => Hand.join(server)));
  for (const [index, hand] of hands.entries()) await hand.ask({ type: "auth", token: tokens[index] });
  let obeyed = 0;
  const travel = async (hand: Hand) => {
    if ((await hand.ask({ type: "intent", intent: { kind: "travel", point } })) === "ack") obeyed++;
  };
  const { reads, speed } = await bystander(() => repeat(25, () => hands.forEach(travel)));
  expect(obeyed).toBeGreaterThan(0);
  row(
    `${islands} islands; three players each send 25 cross-sea \`travel\`s a second`,
    `Another's ${reads}; ${speed}; ${Math.round(obeyed / seconds)} obeyed a second`,
    "Under 100 ms",
  );
}

test("a vast sea", async ({ spindrift }) => {
  const { server, tokens } = await serveKept(spindrift, islands, 3, checkpointTick - 60);
  const size = (await Viewer.join(`${server.socketUrl}?frames=false`)).mirror.description;
  const bystander = await standBy(server);
  await doChores(server, bystander);
  await jumpAbout(server, bystander, size);
  await travelFar(server, bystander, size, tokens);
});

test("a scenario that multiplies", async ({ spindrift }) => {
  const effects = Array.from({ length: 300 }, () => ({ stat: "output", amount: 0 }));
  const modifiers = Array.from({ length: 1000 }, (_, index) => ({ name: `m${index}`, effects }));
  await writeFile(spindrift.path("heavy.json"), JSON.stringify({ every_port: { modifiers } }));
  const began = performance.now();
  const { code, stderr } = await spindrift.run(
    "run --islands 1000 --days 1 --scenario heavy.json".split(" "),
  );
  expect(code, stderr).toBe(2);
  row(
    "A scenario that gives 1,000 ports 1,000 modifiers of 300 effects",
    `Refused in ${ms(performance.now() - began)}`,
    "Refused at once",
  );
});
