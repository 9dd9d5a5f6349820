// Measures the viewer on the default sea and prints the figures. Nothing here passes or fails on time.
import type { Page } from "@playwright/test";
import type { War } from "@spindrift/client";
import { expect, test } from "../fixtures/browser";
import { chartOf, pageBytes } from "../fixtures/chart";
import { runTo, tickOf } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { atWar, prize, serveRivals, until } from "../fixtures/rivals";
import type { Server, Spindrift } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

const sampleMs = 8000;
const heapMinutes = Number(process.env.HEAP_MINUTES ?? 2);

const report = (measure: string, figure: string) => console.log(`${measure.padEnd(44)} ${figure}`);

/** At day 30, running at 1×. */
async function seaOf(spindrift: Spindrift): Promise<Server> {
  const server = await spindrift.serve({ islands: 250, paused: true });
  await runTo(server, 36_000);
  await server.post("clock", { speed: 1, paused: false });
  return server;
}

/** The CPU time is the page's own thread's, so it holds on a busy machine where the rate does not. */
async function frameRate(page: Page): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const [frames, elapsedMs] = await page.evaluate(async (duration) => {
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < duration; count++) await new Promise(requestAnimationFrame);
    return [count, performance.now() - start];
  }, sampleMs);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const cpuMs = metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  return `${((frames * 1000) / elapsedMs).toFixed(1)}, at ${(cpuMs / frames).toFixed(1)} ms of CPU each`;
}

test("frame rate and page size", async ({ spindrift, watch }) => {
  const server = await seaOf(spindrift);
  const { x, y, id } = (await server.get("ports?limit=1000")).items.sort(
    (a, b) => b.population - a.population,
  )[0];
  const ship = (await server.get("ships?limit=1000")).items.findLast(({ state }) => state === "sailing");
  const page = await watch(server);
  report("Page, compressed", `${((await pageBytes(page)) / 1000).toFixed(0)} kB`);
  for (const [scene, address] of Object.entries({
    "whole sea": "at=9800,6950,15000",
    "whole sea, overlay and links": "at=9800,6950,15000&overlay=food&links=trade",
    "one cluster": `at=${x},${y},1500`,
    "one harbour, inspected": `at=${x},${y},330&port=${id}`,
    "following a ship": `ship=${ship.id}&follow=1&at=${ship.x},${ship.y},800`,
  })) {
    await page.goto(`${server.url}#${address}`);
    await page.waitForTimeout(3000);
    await expect(chartOf(page)).toHaveAttribute("aria-busy", "false");
    report(`Frames a second: ${scene}`, await frameRate(page));
  }
});

test("frame rate in a fleet action", async ({ spindrift, watch }) => {
  const rules = { squadrons: { fighting_odds: 0, port_supply: 100 } };
  const { server, realm, foe } = await serveRivals(spindrift, atWar, rules, {}, 10);
  const warPath = `wars/${(await server.get("wars")).items[0].id}`;
  await until<War>(server, warPath, ({ defending }) => defending.believed_score !== null);
  await command(server, { kind: "send_squadron", realm: foe, task: "guard", port: prize, warships: 12 });
  await runTo(server, (await tickOf(server)) + day / 4);
  await command(server, { kind: "send_squadron", realm, task: "blockade", port: prize, warships: 12 });
  await until<War>(server, warPath, ({ battles }) => battles.length, 40);

  const fighting = async () =>
    (await server.get("ships?limit=1000")).items.filter(({ state }) => state === "chasing");
  const [{ id, x, y }] = await fighting();
  const page = await watch(server, `ship=${id}&follow=1&at=${x},${y},900`);
  await expect(chartOf(page)).toHaveAttribute("aria-busy", "false");
  await server.post("clock", { speed: 1, paused: false });
  await page.waitForTimeout(1000);
  const rate = await frameRate(page);
  const engaged = (await fighting()).length;
  expect(engaged, "The action outlasts the sample").toBeGreaterThan(6);
  report(`Frames a second: ${engaged} ships in action`, rate);
});

test("bytes to a viewer", async ({ spindrift }) => {
  const server = await seaOf(spindrift);
  const ports = (await server.get("ports?limit=1000")).items.filter((_, index) => index % 25 === 0);
  const viewers = await Promise.all([null, ...ports].map(() => Viewer.join(server.socketUrl)));
  await Promise.all(
    ports.map(({ x, y }, index) => viewers[index + 1]!.look({ x: x - 1200, y: y - 750, w: 2400, h: 1500 })),
  );
  const ticks = async (count: number) => {
    const until = viewers[0]!.mirror.tick + count;
    await expect
      .poll(() => viewers[0]!.mirror.tick, { intervals: [20], timeout: 120_000 })
      .toBeGreaterThanOrEqual(until);
  };
  await expect.poll(() => viewers[0]!.frames).toBeGreaterThan(0);
  await ticks(40);
  const before = viewers.map(({ bytes }) => bytes);
  await ticks(400);
  const [whole, ...clusters] = viewers.map(({ bytes }, index) => (bytes - before[index]!) / 20 / 1000);
  report("Stream: whole sea", `${whole!.toFixed(1)} kB/s`);
  report("Stream: heaviest of ten 2400 × 1500 views", `${Math.max(...clusters).toFixed(2)} kB/s`);
});

test("heap under the director", async ({ spindrift, watch }) => {
  const page = await watch(await seaOf(spindrift), "director=1");
  const devtools = await page.context().newCDPSession(page);
  for (let sample = 1; sample <= 6; sample++) {
    await page.waitForTimeout((heapMinutes * 60_000) / 6);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    report(
      `Heap after ${((heapMinutes * sample) / 6).toFixed(1)} minutes`,
      `${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes`,
    );
  }
});
