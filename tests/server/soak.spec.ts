// The long form: SOAK_DAYS=10000 SOAK_ISLANDS=250 npx playwright test --project=server soak
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { everyItem } from "../fixtures/legends";
import { metric, tickOf } from "../fixtures/probes";
import { expect, sanitized, type Server, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";
import { output, report, sql } from "../fixtures/world-file";

const days = Number(process.env.SOAK_DAYS ?? 200);
const islands = Number(process.env.SOAK_ISLANDS ?? 24);
const span = Math.min(200, days / 5);
const settled = Math.min(500, days / 2);
const raceEnds = days - 7;

function pinToOneCore(pid: number): void {
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]!;
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", core, String(pid)]);
}

const shipsAfloat = async (server: Server) => (await everyItem(server, "ships")).length;

/** Runs on to a day with viewers coming and going, and gives the means over that stretch. */
async function sailTo(server: Server, day: number, speed = 1000) {
  const work = async () => [await metric(server, "spindrift_substep_seconds_total"), await tickOf(server)];
  const before = await work();
  const memory = [];
  await server.post("clock", { speed, paused: false, pause_at: day * 1200 });
  for (let round = 0; (await tickOf(server)) < day * 1200; ++round) {
    const viewers = await Promise.all([
      Viewer.join(server.socketUrl, "binary"),
      Viewer.join(server.socketUrl, "json"),
    ]);
    await viewers[0].look({ x: (round * 700) % 4000, y: (round * 300) % 3000, w: 2000, h: 1400 });
    await sleep(400);
    memory.push(await metric(server, "process_resident_memory_bytes"));
    for (const viewer of viewers) viewer.socket.close();
  }
  const after = await work();
  return {
    megabytes: memory.reduce((sum, bytes) => sum + bytes) / memory.length / 1e6,
    substep_us: ((after[0] - before[0]) / (after[1] - before[1])) * 1e6,
  };
}

test(`${days} days at ${islands} islands leave memory flat and the restart short`, async ({ spindrift }) => {
  test.setTimeout(120_000 + days * islands * 4);
  const server = await spindrift.serve({ islands, paused: true });
  await sailTo(server, settled - span / 2);
  await output(spindrift, "branch world.db young.db");
  const early = await sailTo(server, settled + span / 2);
  await sailTo(server, raceEnds - span);

  // A machine's speed drifts, so the early days are timed again now, sharing one core with the last.
  const twin = await spindrift.serve({ world: "young.db", islands, paused: true });
  for (const { child } of [server, twin]) pinToOneCore(child.pid!);
  const [young, late] = await Promise.all([sailTo(twin, settled + span / 2), sailTo(server, raceEnds)]);
  const ships = { young: await shipsAfloat(twin), late: await shipsAfloat(server) };
  await twin.stop();

  // A racing sea keeps fewer checkpoints, so it slows, and stops just short of one to have the most to replay.
  await sailTo(server, days - 1, 100);
  await expect.poll(() => metric(server, "spindrift_store_durable_tick")).toBe((days - 1) * 1200);
  const file_megabytes = (await metric(server, "spindrift_store_file_bytes")) / 1e6;
  await server.stop("SIGKILL");

  const began = performance.now();
  const resumed = await spindrift.serve({ islands, paused: true });
  const restart_ms = performance.now() - began;
  console.log({ early, young, late, ships, restart_ms, file_megabytes });
  expect(await tickOf(resumed)).toBe((days - 1) * 1200);
  expect(resumed.stderr).toContain(`replayed ticks ${Math.floor((days - 1) / 5) * 6000} to`);
  await report(spindrift, `verify world.db --from-day ${days - 20}`);
  expect(
    sql(spindrift, "SELECT DISTINCT kind FROM events WHERE kind IN ('ship_launched', 'ship_lost')"),
  ).toHaveLength(2);

  // A sanitizer keeps freed memory, and times mean something only over a long run.
  if (!sanitized) expect(late.megabytes).toBeLessThan(early.megabytes * 1.1);
  if (process.env.SOAK_DAYS) {
    expect(restart_ms).toBeLessThan(2000);
    // The first fails if the sea has slowed with age, and the second also if it has only grown.
    expect(late.substep_us / ships.late).toBeLessThan((young.substep_us / ships.young) * 1.1);
    expect(late.substep_us).toBeLessThan(young.substep_us * 1.1);
  }
});
