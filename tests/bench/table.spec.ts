// Prints the table in docs/performance.md. BENCH_QUICK=1 shrinks everything, only to see that it runs.
import { readFile } from "node:fs/promises";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { metric, tickOf } from "../fixtures/probes";
import { buildFolder, expect, type Flags, type Server, type Spindrift, test } from "../fixtures/server";

const { days, vast, crowd, seconds } = process.env.BENCH_QUICK
  ? { days: 1, vast: 2000, crowd: 200, seconds: 2 }
  : { days: 30, vast: 10_000, crowd: 5000, seconds: 20 };

const rows: string[] = [];
const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const row = (measure: string, measured: string, target = "") =>
  rows.push(`| ${measure} | ${measured} | ${target} |`);

async function json(spindrift: Spindrift, line: string) {
  const { code, stdout, stderr } = await spindrift.run(`${line} --json`.split(" "));
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function loadtest(spindrift: Spindrift, server: Server, flags: string) {
  const report = await json(spindrift, `loadtest ${server.url} --seconds ${seconds} ${flags}`);
  expect(report.errors, report.first_error).toBe(0);
  return report;
}

async function benchmark(spindrift: Spindrift, name: string, env = {}) {
  const flags = [`--benchmark_filter=^${name}`, "--benchmark_format=json"];
  const run = spindrift.spawn(join(buildFolder, "benchmarks"), flags, env);
  expect(await run.exited, run.stderr).toBe(0);
  return JSON.parse(run.stdout).benchmarks[0];
}

/** The CPU time of one Google Benchmark, in microseconds. */
async function microseconds(spindrift: Spindrift, name: string, env = {}): Promise<number> {
  return (await benchmark(spindrift, name, env)).cpu_time;
}

/** A server whose sea has run for some days, and now runs at 1x. */
async function busyServer(spindrift: Spindrift, islands: number, flags: Flags = {}): Promise<Server> {
  const server = await spindrift.serve({ islands, paused: true, "max-connections": 100_000, ...flags });
  await server.post("clock", { speed: 1000, paused: false, pause_at: days * 1200 });
  await expect.poll(() => tickOf(server), { timeout: 0 }).toBe(days * 1200);
  await server.post("clock", { speed: 1, paused: false });
  return server;
}

async function peakMegabytes(server: Server): Promise<string> {
  const status = await readFile(`/proc/${server.child.pid}/status`, "utf8");
  return `${figure((Number(/VmHWM:\s*(\d+)/.exec(status)![1]) * 1024) / 1e6)} MB`;
}

async function streamRate(spindrift: Spindrift, server: Server, view: string): Promise<string> {
  const report = await loadtest(spindrift, server, `--viewers 50 --slow-share 0 --view ${view}`);
  return `${figure(report.bytes_per_viewer_second / 1000)} kB/s`;
}

/** How much each of some counters rises in a second, once the whole crowd has joined `host`. */
async function ratesUnderLoad(server: Server, names: string[], host = server): Promise<number[]> {
  const read = () => Promise.all(names.map((name) => metric(server, name)));
  await expect.poll(() => metric(host, "spindrift_viewers"), { timeout: 120_000 }).toBe(crowd);
  await setTimeout(1500);
  const [before, began] = [await read(), performance.now()];
  await setTimeout(seconds * 500);
  return (await read()).map(
    (after, index) => (after - before[index]!) / ((performance.now() - began) / 1000),
  );
}

const punctuality = (report: { on_time_share: number; late_ms: { p99: number } }) =>
  `${(report.on_time_share * 100).toFixed(2)}% of frames within 50 ms, 99% within ${report.late_ms.p99} ms`;

test.afterAll(() => {
  const machine = `${cpus().length} × ${cpus()[0]!.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(["", machine, "", "| Measure | Measured | Target |", "|---|---|---|", ...rows].join("\n"));
});

test("the simulation", async ({ spindrift }) => {
  const substep = async (islands: number) =>
    (await json(spindrift, `run --seed 1 --islands ${islands} --days ${days}`)).substep_us;
  const [usual, large] = [await substep(250), await substep(1000)];
  row("Mean substep, 250 islands", `${figure(usual.mean)} µs`, "52 µs");
  row("Mean substep, 1,000 islands", `${figure(large.mean)} µs`, "250 µs");
  row("Worst substep, 1,000 islands", `${figure(large.max / 1000)} ms`, "5 ms");
  const cost = await benchmark(spindrift, "cost_per_island");
  row(
    "Cost per island, 10,000 against 250",
    `${figure(cost.against_250)}×, while a substep of 250 took ${figure(cost.substep_at_250 * 1e6)} µs`,
    "2×",
  );
  row(
    "Generating 10,000 islands",
    `${figure((await microseconds(spindrift, "generate/islands:10000")) / 1e6)} s`,
    "5 s",
  );
});

test("large seas", async ({ spindrift }) => {
  const large = await busyServer(spindrift, 1000);
  row("Peak memory, serving 1,000 islands", await peakMegabytes(large), "70 MB");
  await large.stop();
  const largest = await busyServer(spindrift, vast, { world: "vast.db" });
  row(`Peak memory, serving ${figure(vast)} islands`, await peakMegabytes(largest), "500 MB");
  row(
    `Stream of one cluster of ${figure(vast)} islands`,
    await streamRate(spindrift, largest, "cluster"),
    "3 kB/s",
  );
});

test("the stream and the clock", async ({ spindrift }) => {
  const server = await busyServer(spindrift, 250);
  row("Stream of one cluster of 250 islands", await streamRate(spindrift, server, "cluster"), "3 kB/s");
  row("Stream of all 250 islands", await streamRate(spindrift, server, "whole"), "9 kB/s");
  for (const speed of [500, 1000]) {
    await server.post("clock", { speed });
    const report = await loadtest(spindrift, server, "--viewers 50");
    const measured = `${figure(report.achieved_speed)}×; ${punctuality(report)}`;
    row(`Speed with 50 viewers, asked for ${speed}×`, measured, speed === 500 ? "500×" : "");
  }
});

test("a crowd", async ({ spindrift }) => {
  const server = await busyServer(spindrift, 250);
  const [report, [cpu = 0, frames = 0, bytes = 0]] = await Promise.all([
    loadtest(spindrift, server, `--viewers ${crowd}`),
    ratesUnderLoad(server, [
      "process_cpu_seconds_total",
      "spindrift_frames_sent_total",
      "spindrift_sent_bytes_total",
    ]),
  ]);
  const size = Math.round(bytes / frames);
  const bare = await microseconds(spindrift, "bare_write", { BARE_VIEWERS: crowd, BARE_BYTES: size });
  const each = (cpu / frames) * 1e6;
  row(
    `${figure(crowd)} viewers`,
    `${punctuality(report)}; speed ${report.achieved_speed}×`,
    "99% within 50 ms",
  );
  row("Their stream, each", `${figure(report.bytes_per_viewer_second / 1000)} kB/s`);
  row("Peak memory with them", await peakMegabytes(server));
  row("Server CPU per viewer and frame", `${figure(each)} µs, ${figure(each / bare)}× a bare write`, "2×");
  row(`A bare Beast write of the same ${size} bytes`, `${figure(bare)} µs`);
  if (process.env.BENCH_QUICK) return;
  row(
    "The most viewers that hold",
    figure((await loadtest(spindrift, server, `--viewers ${crowd} --find-most`)).viewers),
  );
});

test("a crowd on a relay", async ({ spindrift }) => {
  const broker = spindrift.spawn("/usr/sbin/nats-server", ["-a", "127.0.0.1", "-p", "-1"]);
  await expect.poll(() => broker.stderr).toContain("Server is ready");
  const nats = `nats://${/connections on (\S+)/.exec(broker.stderr)![1]}`;
  const authority = await busyServer(spindrift, 250, { nats });
  const relay = await spindrift.listen("relay", { nats });
  await expect.poll(() => metric(relay, "spindrift_ready")).toBe(1);

  const counters = ["process_cpu_seconds_total", "spindrift_nats_sent_bytes_total"];
  const [report, [cpu = 0, bytes = 0]] = await Promise.all([
    loadtest(spindrift, relay, `--viewers ${crowd}`),
    ratesUnderLoad(authority, counters, relay),
  ]);
  row(`${figure(crowd)} viewers on a relay`, punctuality(report));
  row("The authority meanwhile", `${figure(cpu * 100)}% of a core, ${figure(bytes / 1000)} kB/s to NATS`);
});
