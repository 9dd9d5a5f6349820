// Prints the figures in docs/rewind.md.
import { setTimeout } from "node:timers/promises";
import { metric, runTo, soon } from "../fixtures/probes";
import { test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";

const days = process.env.BENCH_QUICK ? 20 : 100;
const cap = 8;

test("seeks, and the live tick with side worlds at their cap", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 250, paused: true, "side-worlds-per-client": cap });
  for (let day = 5; day <= days; day += 5) await runTo(server, day * 1200);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(days * 1200);
  await server.post("clock", { speed: 1, paused: false });
  const read = (...names: string[]) => Promise.all(names.map((name) => metric(server, name)));
  const framesOnTime = async () => {
    const names = ['spindrift_frame_late_seconds_bucket{le="0.025"}', "spindrift_frame_late_seconds_count"];
    const before = await read(...names);
    await setTimeout(8000);
    const [onTime, all] = (await read(...names)).map((count, index) => count - before[index]);
    return `${onTime} of ${all}`;
  };
  const alone = await framesOnTime();

  // The tick before a checkpoint has the longest replay.
  const viewers = await Promise.all(Array.from({ length: cap }, () => Viewer.join(server.socketUrl)));
  const [memory, cpu] = await read("process_resident_memory_bytes", "process_cpu_seconds_total");
  const seeks = [];
  for (const [index, viewer] of viewers.entries()) {
    const began = performance.now();
    await rewind(viewer, server, (days - 5 * (index % 4)) * 1200 - 1);
    seeks.push(performance.now() - began);
  }
  const [memoryAfter, cpuAfter] = await read("process_resident_memory_bytes", "process_cpu_seconds_total");
  for (const viewer of viewers) await viewer.request({ type: "rewind", tick: 0, speed: 1000 });
  console.log(`| Longest of ${cap} worst-case seeks | ${Math.round(Math.max(...seeks))} ms |
| CPU time of each | ${Math.round(((cpuAfter - cpu) / cap) * 1000)} ms |
| Memory of each rewind | ${((memoryAfter - memory) / cap / 2 ** 20).toFixed(1)} MiB |
| Live frames within 25 ms, with no side world | ${alone} |
| And with ${cap} rewinds running at 1000× | ${await framesOnTime()} |`);
});
