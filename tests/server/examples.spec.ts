// The examples and the docs' own programs, compiled and run against the installed client.
import { spawnSync } from "node:child_process";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Captain, serveBargain } from "../fixtures/players";
import { soon, tickOf } from "../fixtures/probes";
import { test } from "../fixtures/project";
import { day, serveRealms } from "../fixtures/realms";
import { adminToken, expect, type Spindrift } from "../fixtures/server";
import { act, order, read } from "../fixtures/staff";

// Each of these is itself an error unless the line after it is one.
const mistakes = `
import type { Client, Mirror } from "@spindrift/client";
declare const sea: Client, mirror: Mirror;
// @ts-expect-error
await sea.order({ kind: "buy", good: "spice" });
// @ts-expect-error
await sea.get("harbours");
// @ts-expect-error
await sea.get("events", { min_importance: "high" });
// @ts-expect-error
await sea.post("clock/step", { days: 1 });
// @ts-expect-error
(await sea.request("helm")).purse;
// @ts-expect-error
mirror.rows("ships")[0].cargo;
`;

let start: (
  spindrift: Spindrift,
  name: string,
  args: string[],
  token?: string,
) => ReturnType<Spindrift["spawn"]>;

test.beforeAll(async ({ project }) => {
  for (const name of (await readdir("examples")).filter((name) => name.endsWith(".ts")))
    await copyFile(join("examples", name), join(project, name));
  for (const [, program, name] of (await readFile("docs/client.md", "utf8")).matchAll(
    /```ts\n(\/\/ (\S+\.ts).*?)```/gs,
  ))
    await writeFile(join(project, name!), program!);
  await writeFile(join(project, "mistakes.ts"), mistakes);
  const compilerOptions = {
    strict: true,
    module: "NodeNext",
    lib: ["ES2022"],
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  };
  await writeFile(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), { cwd: project, encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
  start = (spindrift, name, args, token = "") =>
    spindrift.spawn(process.execPath, [join(project, `${name}.js`), ...args], {
      SPINDRIFT_TOKEN: token,
      FORCE_COLOR: "0",
    });
});

test("the trader, in under 60 lines, finds the bargain in her book and returns by her token", async ({
  spindrift,
}) => {
  expect((await readFile("examples/trader.ts", "utf8")).split("\n").length).toBeLessThan(60);
  const server = await serveBargain(spindrift);
  const trader = start(spindrift, "trader", [server.url, "Anne"]);
  await soon(() => trader.stdout).toContain("bound for Timberless");
  await soon(async () => (await read(server, "players/0/helm")).stops).toHaveLength(2);
  await trader.stop();

  const again = start(spindrift, "trader", [server.url], /SPINDRIFT_TOKEN=(\S+)/.exec(trader.stdout)![1]);
  await act(server, "clock", { paused: false, speed: 20 });
  const purses = (told: string) => [...told.matchAll(/([\d.]+) gold/g)].map(([, gold]) => Number(gold));
  await soon(() => Math.max(...purses(again.stdout))).toBeGreaterThan(1.5 * purses(trader.stdout)[0]!);
  expect(await server.get("players")).toMatchObject({ items: [{ name: "Anne", helm: "captain" }] });
  expect(again.stderr).toBe("");
});

/** Unless this is set, the sea waits for her in port, so that the load on the machine does not count. */
const speed = Number(process.env.TRADER_SPEED ?? 0);

/** The day on which the trader first had each hull. */
async function tradersHulls(spindrift: Spindrift, seed: number, days: number, goal: string) {
  const flags = {
    world: `${seed}.db`,
    seed,
    islands: 60,
    paused: true,
    "player-mib-per-day": 1000,
    "request-rate": 10_000,
  };
  const server = await spindrift.serve(flags);
  const trader = start(spindrift, "trader", [server.url]);
  await soon(() => trader.stdout).toContain("SPINDRIFT_TOKEN");
  if (speed) await act(server, "clock", { paused: false, speed });
  const hulls: Record<string, number> = {};
  for (let waited = 0, tick = 0; tick < days * day && !hulls[goal];) {
    const { ship, port, passage, stops } = await read(server, "players/0/helm");
    if (ship) hulls[ship.hull_class] ??= Math.ceil(tick / day);
    if (speed) {
      await setTimeout(1000);
      tick = await tickOf(server);
    } else if (ship && !ship.repairing && !passage?.under_way && !(port && stops.length) && waited++ < 30) {
      await setTimeout(100);
    } else {
      ({ tick } = await act(server, "clock/step", { ticks: 100 }));
      waited = 0;
    }
  }
  expect(trader.stderr).toBe("");
  console.log(`Seed ${seed}: ${JSON.stringify(hulls)}, worth ${(await server.get("players/0")).worth}`);
  await Promise.all([trader.stop(), server.stop()]);
  return hulls;
}

test("on most seeds the trader has a brig within 30 days", async ({ spindrift }) => {
  const seeds = Array.from({ length: Number(process.env.TRADER_SEEDS ?? 3) }, (_, index) => index + 1);
  const longer = Number(process.env.TRADER_DAYS ?? 0);
  test.setTimeout((longer || 30) * (15_000 + (speed && 60_000 / speed)));
  const careers = await Promise.all(
    seeds.map((seed) => tradersHulls(spindrift, seed, longer || 30, longer ? "galleon" : "brig")),
  );
  expect(careers.filter(({ brig }) => brig && brig <= 30).length).toBeGreaterThan(seeds.length / 2);
  if (longer) expect(careers.filter(({ brig, galleon }) => galleon && galleon < 3 * brig!)).toEqual([]);
});

test("the ruler governs as a player, and leaves the realm to its council when she stops", async ({
  spindrift,
}) => {
  const { server, id } = await serveRealms(spindrift);
  const anne = await Captain.signOn(server, "Anne");
  const throneless = start(spindrift, "ruler", [server.url], anne.token);
  expect([await throneless.exited, throneless.stderr]).toEqual([
    1,
    expect.stringContaining("Anne has no throne"),
  ]);
  await order(server, { kind: "grant_throne", id: anne.id, realm: id });
  const before = await server.get(`realms/${id}`);
  expect(before.research.subject).toBeNull();
  const ruler = start(spindrift, "ruler", [server.url], anne.token);
  await soon(() => ruler.stdout).toContain("Day 0: start_research: done");
  await expect(async () => {
    await act(server, "clock/step", { ticks: day });
    await expect.poll(() => ruler.stdout, { timeout: 2000 }).toContain("set_budget: done");
  }).toPass({ timeout: 30_000 });
  await act(server, "clock/step", { ticks: 1 });
  const during = await server.get(`realms/${id}`);
  expect(during).toMatchObject({ ruler: { player: anne.id }, research: { subject: expect.any(String) } });
  expect(during.council_offices).toContainEqual({ office: "treasury", delegated: false });
  expect(during.budget.taxes).not.toEqual(before.budget.taxes);

  expect(await ruler.stop("SIGINT")).toBe(0);
  await act(server, "clock/step", { ticks: 1 });
  expect((await server.get(`realms/${id}`)).council_offices).toContainEqual({
    office: "treasury",
    delegated: true,
  });
});

test("the follower prints all the news once and in order, through a crash", async ({ spindrift }) => {
  let server = await spindrift.serve({ paused: true });
  const follower = start(spindrift, "follower", [server.url, "0"]);
  await order(server, { kind: "announce", text: "Before the crash" });
  await soon(() => follower.stdout).toContain("Before the crash");
  await server.stop("SIGKILL");
  server = await spindrift.serve({ paused: true, port: server.port });
  await act(server, "clock/step", { ticks: day });
  await order(server, { kind: "announce", text: "After the crash" });
  await soon(() => follower.stdout).toContain("After the crash");

  const { items } = await server.get("events?after=0&min_importance=40&limit=1000");
  const lines = follower.stdout.trimEnd().split("\n");
  expect(lines.map((line) => line.split("\t"))).toEqual(
    items.map(({ seq, text }: { seq: number; text: string }) => [`${seq}`, expect.any(String), text]),
  );
});

test("the programs in the docs do what it says of them", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const printed = async (name: string) => {
    const program = start(spindrift, name, [server.url], adminToken);
    expect([await program.exited, program.stderr]).toEqual([0, ""]);
    return program.stdout;
  };
  expect(await printed("first")).toMatch(/^Anne has \d+ grain aboard at Home\n$/);
  const { ship } = await server.get("players/0");
  expect(await printed("lookout")).toMatch(new RegExp(`^${ship.id} merchant [\\d.]+ [\\d.]+\n$`));
  expect(await printed("lockstep")).toMatch(/^(\d+ [\d.]+ [\d.]+\n){10}$/);
  expect(await server.get("status")).toMatchObject({ tick: 600, paused: true });
});
