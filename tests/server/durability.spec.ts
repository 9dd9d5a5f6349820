import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { metric, readiness, runTo, soon, tickOf, voyage } from "../fixtures/probes";
import { adminToken, binary, expect, type Server, test } from "../fixtures/server";
import { complaint, fingerprint, output, report, sql } from "../fixtures/world-file";

const kills = Number(process.env.KILLS ?? 5);

/** All that a server has promised or shown, which no crash may take back. */
class Witness {
  readonly acknowledged = new Map<string, number>();
  readonly served = new Map<number, string>();
  ticks: { tick: number; at: number }[] = [];
  private sent = 0;

  /** Until the server dies. */
  async attend(server: Server): Promise<void> {
    this.ticks = [];
    const repeat = async (action: () => Promise<void>) => {
      try {
        for (;;) await Promise.all([action(), sleep(100)]);
      } catch (error) {
        if (!server.child.killed) throw error;
      }
    };
    await Promise.all([repeat(() => this.order(server)), repeat(() => this.read(server))]);
  }

  private async order(server: Server): Promise<void> {
    const { items } = await server.get("ships?limit=1000");
    const idle = items.filter(
      (ship: { role: string; state: string }) => ship.role === "merchant" && ship.state === "idle",
    );
    for (const ship of idle.slice(0, 4)) {
      const key = `order ${++this.sent}`;
      const response = await fetch(`${server.url}api/v1/intents`, {
        method: "POST",
        headers: { authorization: `Bearer ${adminToken}`, "idempotency-key": key },
        body: JSON.stringify({
          kind: "set_voyage",
          ship: ship.id,
          stops: [{ port: ship.home === 0 ? 1 : 0 }],
        }),
      });
      const answer = await response.json();
      if (response.ok) this.acknowledged.set(key, answer.tick);
    }
  }

  private async read(server: Server): Promise<void> {
    this.ticks.push({ tick: await tickOf(server), at: performance.now() });
    for (const event of (await server.get("events")).items) this.served.set(event.seq, event.text);
  }
}

test(`${kills} kills at random moments lose no acknowledged intent, no served event, and under a second`, async ({
  spindrift,
}) => {
  test.setTimeout(kills * 30_000);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const witness = new Witness();
  for (let kill = 0; kill < kills; ++kill) {
    // One start in each round is cut short too, while it creates or replays.
    const cutShort = spindrift.spawn(
      binary,
      "serve --port 0 --world world.db --islands 24 --seed 1".split(" "),
    );
    await sleep(random() * 80);
    await cutShort.stop("SIGKILL");

    const server = await spindrift.serve({ speed: 25 });
    const attending = witness.attend(server);
    await sleep(200 + random() * 1800);
    const killedAt = performance.now();
    await server.stop("SIGKILL");
    await attending;

    const { tick } = await report(spindrift, "verify world.db");
    for (const seen of witness.ticks)
      if (seen.at < killedAt - 1000) expect(tick).toBeGreaterThanOrEqual(seen.tick);
  }

  const journal: { key: string; tick: number }[] = sql(spindrift, "SELECT key, tick FROM intents");
  const texts = new Map(sql(spindrift, "SELECT seq, text FROM events").map(Object.values));
  expect(witness.acknowledged.size).toBeGreaterThan(kills / 2);
  for (const [key, tick] of witness.acknowledged)
    expect(journal.filter((row) => row.key === key)).toEqual([{ key, tick }]);
  expect([...witness.served].filter(([seq, text]) => texts.get(seq) !== text)).toEqual([]);
  expect(sql(spindrift, "SELECT seq FROM events WHERE kind = 'voyage_ordered'")).toHaveLength(journal.length);
  console.log(
    `${witness.acknowledged.size} acknowledged intents and ${witness.served.size} served events survived`,
  );
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  test(`${signal} leaves one file, with a checkpoint of the last tick`, async ({ spindrift }) => {
    const server = await spindrift.serve({ speed: 100 });
    await soon(() => tickOf(server)).toBeGreaterThan(100);
    await server.get("events");
    expect(await server.stop(signal)).toBe(0);
    expect(readdirSync(spindrift.folder)).toEqual(["world.db"]);
    expect(sql(spindrift, "SELECT max(tick) AS tick FROM checkpoints")).toEqual(
      sql(spindrift, "SELECT tick FROM head"),
    );
  });
}

test("a backup of a running world verifies and serves", async ({ spindrift }) => {
  const server = await spindrift.serve({ speed: 1000 });
  await soon(() => metric(server, "spindrift_store_durable_tick")).toBeGreaterThan(7000);
  await output(spindrift, "backup world.db copy.db");
  await output(spindrift, "verify world.db");
  expect(await complaint(spindrift, "backup world.db world.db")).toMatch(/already exists/);
  await server.stop();

  const { tick } = await report(spindrift, "verify copy.db");
  expect(tick).toBeGreaterThan(7000);
  expect(await tickOf(await spindrift.serve({ world: "copy.db", paused: true }))).toBe(tick);
});

test("a second writer says so and touches nothing, under any name for the file", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  symlinkSync("world.db", spindrift.path("alias.db"));
  const files = () => [
    readdirSync(spindrift.folder),
    fingerprint(spindrift),
    fingerprint(spindrift, "world.db-wal"),
  ];
  const before = files();
  for (const line of [
    "serve --port 0 --world world.db",
    "run --world alias.db",
    "prune world.db --keep-days 0",
  ]) {
    expect(await complaint(spindrift, line, 1)).toMatch(/in use by another/);
  }
  expect(files()).toEqual(before);
  await runTo(server, 100);
});

test("a reader left open makes the log grow, which shows, and it shrinks afterwards", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ islands: 60, speed: 1000 });
  const walBytes = () => metric(server, "spindrift_store_wal_bytes");
  const shell = spindrift.spawn("sqlite3", ["world.db"]);
  shell.child.stdin!.write("BEGIN; SELECT count(*) FROM events;\n");
  await expect.poll(walBytes, { intervals: [100], timeout: 90_000 }).toBeGreaterThan(10 << 20);
  expect(await readiness(server)).toBe("ready");
  await server.post("clock", { paused: true });
  shell.child.stdin!.end();
  await soon(walBytes).toBeLessThanOrEqual(8 << 20);
});

test("when nothing can be written the world holds, says why, acknowledges nothing, and goes on after", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const intent = await voyage(server);
  // A limit on the size of this one process's files stands in for a full disk.
  const limitFiles = (bytes: string) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  limitFiles("0");
  let status: number | undefined;
  const answered = server.post("intents", intent).then((response) => (status = response.status));
  await soon(() => readiness(server)).toMatch(/disk/);

  await server.post("clock", { paused: false, speed: 100 });
  await sleep(1000);
  expect(await tickOf(server)).toBe(0);
  expect(status).not.toBe(200);
  expect(sql(spindrift, "SELECT seq FROM intents")).toEqual([]);

  limitFiles("unlimited");
  await answered;
  await soon(() => readiness(server)).toBe("ready");
  await soon(() => tickOf(server)).toBeGreaterThan(100);
  expect(await server.stop()).toBe(0);
  expect(await report(spindrift, "verify world.db")).toMatchObject({ intents: 1 });
});
