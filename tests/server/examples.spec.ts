// The examples and the docs' own programs, compiled and run against the installed client.
import { spawnSync } from "node:child_process";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { serveBargain } from "../fixtures/players";
import { soon } from "../fixtures/probes";
import { test } from "../fixtures/project";
import { day, serveRealms } from "../fixtures/realms";
import { adminToken, expect, type Spindrift } from "../fixtures/server";
import { act, order } from "../fixtures/staff";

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
  await soon(async () => (await server.get("events?kind=cargo_bought")).items).toHaveLength(1);
  await trader.stop();

  const again = start(spindrift, "trader", [server.url], /SPINDRIFT_TOKEN=(\S+)/.exec(trader.stdout)![1]);
  await act(server, "clock", { paused: false, speed: 20 });
  const purses = (told: string) => [...told.matchAll(/([\d.]+) gold/g)].map(([, gold]) => Number(gold));
  await soon(() => Math.max(...purses(again.stdout))).toBeGreaterThan(1.5 * purses(trader.stdout)[0]!);
  expect(await server.get("players")).toMatchObject({ items: [{ name: "Anne", helm: "captain" }] });
  expect(again.stderr).toBe("");
});

test("the ruler governs in the council's place, and gives the realm back", async ({ spindrift }) => {
  const { server, id } = await serveRealms(spindrift);
  await order(server, { kind: "set_council", realm: id, sits: true });
  const before = await server.get(`realms/${id}`);
  expect(before.research.subject).toBeNull();
  const ruler = start(spindrift, "ruler", [server.url, String(id)], adminToken);
  await soon(() => ruler.stdout).toContain("Day 0: start_research: done");
  await expect(async () => {
    await act(server, "clock/step", { ticks: day });
    await expect.poll(() => ruler.stdout, { timeout: 2000 }).toContain("set_budget: done");
  }).toPass({ timeout: 30_000 });
  await act(server, "clock/step", { ticks: 1 });
  const during = await server.get(`realms/${id}`);
  expect(during).toMatchObject({ council_sits: false, research: { subject: expect.any(String) } });
  expect(during.budget.taxes).not.toEqual(before.budget.taxes);

  expect(await ruler.stop("SIGINT")).toBe(0);
  await act(server, "clock/step", { ticks: 1 });
  expect(await server.get(`realms/${id}`)).toMatchObject({ council_sits: true });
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
  expect(await printed("first")).toMatch(/^Anne has \d+ wood aboard at Home\n$/);
  const { ship } = await server.get("players/0");
  expect(await printed("lookout")).toMatch(new RegExp(`^${ship.id} merchant [\\d.]+ [\\d.]+\n$`));
  expect(await printed("lockstep")).toMatch(/^(\d+ [\d.]+ [\d.]+\n){10}$/);
  expect(await server.get("status")).toMatchObject({ tick: 600, paused: true });
});
