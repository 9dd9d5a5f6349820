import { once } from "node:events";
import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { digestOf, metric, readiness, runTo, soon, tickOf } from "../fixtures/probes";
import { adminToken, buildFolder, expect, sanitized, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

test("the digest at a tick is the same at any speed, with pauses, watched or not", async ({ spindrift }) => {
  const headless = await spindrift.run(["run", "--islands", "24", "--seed", "1", "--days", "2", "--json"]);
  const { tick, digest } = JSON.parse(headless.stdout);

  const runs = [0.5, 1, 3, 100].flatMap((speed) => [true, false].map((watched) => ({ speed, watched })));
  const digests = runs.map(async ({ speed, watched }) => {
    const server = await spindrift.serve({ world: `${speed}-${watched}.db`, paused: true });
    if (watched) {
      await Viewer.join(server.socketUrl, "json");
      await (await Viewer.join(server.socketUrl)).look({ x: 0, y: 0, w: 2400, h: 1500, port: 1, ship: 1 });
    }
    // A busy stretch of the second day is run at the speed under test, with a pause in it.
    const start = 1300;
    await runTo(server, start);
    await runTo(server, start + Math.ceil(speed * 5), speed);
    if (watched) await Promise.all(["ports", "ships", "ports/1"].map((path) => server.get(path)));
    await runTo(server, start + speed * 10, speed);
    await runTo(server, tick);
    return digestOf(server);
  });
  expect(await Promise.all(digests)).toEqual(runs.map(() => digest));
});

test("every viewer is told who changed the clock, and a pause stops the world", async ({ spindrift }) => {
  const server = await spindrift.serve();
  const [admin, watcher] = [await Viewer.join(server.socketUrl), await Viewer.join(server.socketUrl, "json")];
  expect(watcher.messages[0]).toMatchObject({
    type: "welcome",
    clock: { speed: 1, paused: false, by: null },
  });

  await admin.request({ type: "auth", token: adminToken, name: "Morwenna" });
  const { tick } = await admin.request({ type: "clock", paused: true });
  for (const viewer of [admin, watcher]) {
    await soon(() => viewer.messages).toContainEqual(
      expect.objectContaining({ type: "clock", paused: true, by: "Morwenna", tick }),
    );
  }
  watcher.messages.length = 0;
  await soon(() => watcher.messages).toContainEqual(
    expect.objectContaining({ type: "heartbeat", viewers: 2 }),
  );
  expect(await server.get("status")).toMatchObject({ tick, achieved_speed: 0 });

  await server.post("clock", { paused: false, speed: 0.25 });
  await soon(() => watcher.messages).toContainEqual(
    expect.objectContaining({ type: "clock", speed: 0.25, by: "admin" }),
  );
  await soon(() => server.get("status")).toMatchObject({ achieved_speed: 0.25 });
});

test("asked for more speed than it has, it shows what it achieves and still sends frames", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ islands: 3000, speed: 1000 });
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 1000, h: 1000 });
  await soon(() => viewer.frames).toBeGreaterThan(5);
  const [began, firstTick] = [performance.now(), await tickOf(server)];
  await soon(() => viewer.frames).toBeGreaterThan(25);

  const status = await server.get("status");
  const observed = (status.tick - firstTick) / ((performance.now() - began) / 50);
  expect(status.speed).toBe(1000);
  expect(status.achieved_speed).toBeLessThan(900);
  expect(status.achieved_speed / observed).toBeGreaterThan(0.5);
  expect(status.achieved_speed / observed).toBeLessThan(2);
});

test("after being suspended it catches up one second at most, and drops nobody", async ({ spindrift }) => {
  const server = await spindrift.serve({ speed: 10, timeout: 2 });
  const viewer = await Viewer.join(server.socketUrl);
  const [began, firstTick] = [performance.now(), await tickOf(server)];
  server.child.kill("SIGSTOP");
  const suspended = 3000;
  await setTimeout(suspended);
  server.child.kill("SIGCONT");
  const frames = viewer.frames;
  await soon(() => viewer.frames).toBeGreaterThan(frames + 5);

  const worldMilliseconds = (((await tickOf(server)) - firstTick) * 50) / 10;
  expect(worldMilliseconds).toBeLessThan(performance.now() - began - suspended + 1300);
});

test("moving the wall clock does not change the pace", async ({ spindrift }) => {
  test.skip(sanitized, "libfaketime and a sanitizer each call the other as they start");
  const offsetFile = spindrift.path("offset");
  const moveClock = async (offset: string) => {
    await writeFile(`${offsetFile}.new`, offset);
    await rename(`${offsetFile}.new`, offsetFile);
  };
  await moveClock("+0");
  const server = await spindrift.serve(
    { "status-every": 0.2 },
    {
      LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
      FAKETIME_TIMESTAMP_FILE: offsetFile,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    },
  );
  const [began, firstTick] = [performance.now(), await tickOf(server)];
  for (const years of [3, -3]) {
    await moveClock(`${years > 0 ? "+" : ""}${years}y`);
    const loggedYear = () => Number(server.stderr.trim().split("\n").at(-1)!.slice(0, 4));
    await soon(() => (loggedYear() - new Date().getUTCFullYear()) * Math.sign(years)).toBeGreaterThan(1);
    const tick = await tickOf(server);
    await soon(() => tickOf(server)).toBeGreaterThan(tick + 3);
  }
  expect(((await tickOf(server)) - firstTick) * 50).toBeLessThan(performance.now() - began + 1100);
  server.child.kill("SIGTERM");
  await once(server.child, "exit");
});

test("a tick that is stuck is named to probes and viewers, and the world goes on after", async ({
  spindrift,
}) => {
  test.skip(sanitized, "a sanitizer must be the first library to be loaded");
  const server = await spindrift.serve({}, { LD_PRELOAD: join(buildFolder, "liblate_wakes.so") });
  const viewer = await Viewer.join(server.socketUrl);
  const held = () => viewer.messages.filter(({ type }) => type === "heartbeat").at(-1)?.held ?? "";
  const stuck = /^the tick has been stuck for ([3-9]|\d\d+) s$/;

  await writeFile(spindrift.path("asleep"), "");
  await soon(() => readiness(server)).toMatch(stuck);
  const probes = await Promise.all(["readyz", "healthz"].map((probe) => fetch(server.url + probe)));
  expect(probes.map(({ status }) => status)).toEqual([503, 200]);
  expect(await metric(server, "spindrift_ready")).toBe(0);
  await soon(held).toMatch(stuck);
  const tick = await tickOf(server);

  await rm(spindrift.path("asleep"));
  await soon(() => readiness(server)).toBe("ready");
  await soon(() => viewer.mirror.tick).toBeGreaterThan(tick);
  await soon(held).toBe("");
});
