// Prints the table of network threads in docs/performance.md.
import { setTimeout } from "node:timers/promises";
import { metric } from "../fixtures/probes";
import { expect, test } from "../fixtures/server";

const { crowd, seconds } = process.env.BENCH_QUICK ? { crowd: 100, seconds: 2 } : { crowd: 1000, seconds: 6 };

for (const threads of [1, 4]) {
  test(`${crowd} viewers on ${threads} network threads`, async ({ spindrift }) => {
    const server = await spindrift.serve({ islands: 250 }, { SPINDRIFT_IO_THREADS: String(threads) });
    const load = spindrift.run(
      `loadtest ${server.url} --viewers ${crowd} --seconds ${seconds + 2}`.split(" "),
    );
    await expect.poll(() => metric(server, "spindrift_viewers")).toBe(crowd);
    await setTimeout(1000);
    const ofEach = Array.from(
      { length: threads > 1 ? threads : 0 },
      (_, thread) => `io_thread_cpu_seconds_total{thread="${thread}"}`,
    );
    const names = ["frames_sent_total", "network_cpu_seconds_total", ...ofEach];
    const read = () => Promise.all(names.map((name) => metric(server, `spindrift_${name}`)));
    const before = await read();
    await setTimeout(seconds * 1000);
    const [frames = 0, cpu = 0, ...own] = (await read()).map((after, index) => after - before[index]!);
    const shares = own.map((one) => `${Math.round((one / cpu) * 100)}%`).join(", ");
    console.log(`| ${threads} | ${((cpu / frames) * 1e6).toFixed(1)} µs | ${shares} |`);
    await load;
  });
}
