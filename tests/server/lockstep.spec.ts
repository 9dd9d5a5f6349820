// What a program needs of the server: a socket with no frames, and a clock that it can step.
import { setTimeout } from "node:timers/promises";
import { test } from "../fixtures/nats";
import { serveBargain } from "../fixtures/players";
import { digestOf, knock, readiness, soon, tickOf } from "../fixtures/probes";
import { adminToken, expect } from "../fixtures/server";
import { momentOf, rewind } from "../fixtures/side-worlds";
import { act, appoint, objection, read } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";

const deedsIn = ({ items }: { items: { name: string; deed: string }[] }) =>
  items.map(({ name, deed }) => `${name} ${deed}`).reverse();

for (const way of ["directly", "through a relay"]) {
  test(`a socket with no frames hears all else, and its player keeps her helm, ${way}`, async ({
    spindrift,
    nats,
  }) => {
    await nats.start();
    let server = await serveBargain(spindrift, { paused: false, nats: nats.url, "away-seconds": 1 });
    if (way !== "directly") server = await nats.relay();
    await soon(() => readiness(server)).toBe("ready");
    const url = `${server.socketUrl}?frames=false`;
    const [anne, mary] = [await Viewer.join(url), await Viewer.join(url, "json")];
    const watcher = await Viewer.join(`${server.socketUrl}?frames=true&cache=%`);
    for (const [name, viewer] of Object.entries({ anne, mary })) {
      await viewer.request({ type: "sign_on", name });
      await viewer.request({ type: "intent", intent: { kind: "hand_over", to: "captain" } });
    }

    mary.socket.close();
    await soon(() => server.get("players/1")).toMatchObject({ helm: "mate" });
    await setTimeout(1000);
    expect(await server.get("players/0")).toMatchObject({ helm: "captain" });
    await server.post("clock", { speed: 2 });
    for (const type of ["heartbeat", "clock"])
      await soon(() => anne.messages).toContainEqual(expect.objectContaining({ type }));
    expect([anne.frames, mary.frames, watcher.frames > 5]).toEqual([0, 0, true]);

    expect(await anne.look({ x: 0, y: 0, w: 0, h: 0 })).toMatchObject({ code: "bad_request" });
    await anne.look({ x: 0, y: 0, w: 2000, h: 2000 });
    await soon(() => [anne.ships().size > 0, anne.mirror.rows("helm").length > 0]).toEqual([true, true]);
    expect((await knock(`${server.socketUrl}?frames=no`)).status).toBe(400);
  });

  test(`steps reach the same world as a run, and are on disk when answered, ${way}`, async ({
    spindrift,
    nats,
  }) => {
    const headless = await spindrift.run(["run", "--islands", "24", "--seed", "1", "--days", "2", "--json"]);
    const { tick, digest } = JSON.parse(headless.stdout);
    await nats.start();
    const authority = await spindrift.serve({ paused: true, speed: 0.25, nats: nats.url });
    const server = way === "directly" ? authority : await nats.relay();
    await soon(() => readiness(server)).toBe("ready");
    const [admin, watcher] = [await Viewer.join(server.socketUrl), await Viewer.join(server.socketUrl)];
    await admin.request({ type: "auth", token: (await appoint(server, "Ada", "admin")).token });

    const stood = { paused: true, speed: 0.25 };
    expect(await admin.request({ type: "step", ticks: 1 })).toMatchObject({ ...stood, tick: 1, by: "Ada" });
    expect(await act(server, "clock/step", { ticks: 99 })).toMatchObject({ ...stood, tick: 100 });
    await soon(() => watcher.mirror.tick).toBe(100);
    await act(server, "clock/step", { to_tick: 200 });
    await act(server, "clock", { paused: true });
    await act(server, "clock/step", { to_tick: tick });
    const chronicle = await server.get("events");
    expect(await act(server, "clock/step", { to_tick: tick })).toMatchObject({ tick });
    await authority.stop("SIGKILL");

    const resumed = await spindrift.serve({ paused: true });
    expect(await momentOf(resumed)).toEqual({ tick, digest });
    expect(chronicle.items.length).toBeGreaterThan(0);
    expect(await resumed.get("events")).toEqual(chronicle);
    expect(deedsIn(await read(resumed, "audit")).slice(1)).toEqual([
      "Ada began to step the clock, at tick 0",
      "admin began to step the clock, at tick 1",
      "admin set the clock: paused=true",
      "admin began to step the clock, at tick 200",
    ]);
  });
}

test("a step says what is wrong with it", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 2, paused: true });
  await act(server, "clock/step", { ticks: 5 });
  const refusal = (body: object) => objection(server, "clock/step", body);
  for (const body of [{}, { ticks: 1, to_tick: 6 }])
    expect(await refusal(body)).toBe("400 give one of ticks and to_tick");
  for (const ticks of [0, 1.5, 12_001])
    expect(await refusal({ ticks })).toBe(`400 ticks: must be a whole number from 1 to 12000, not ${ticks}`);
  expect(await refusal({ to_tick: 4 })).toBe("400 to_tick: must be a whole number from 5 to 12005, not 4");
  expect(await tickOf(server)).toBe(5);
  await act(server, "clock", { paused: false });
  expect(await refusal({ ticks: 1 })).toMatch(/^422 only a paused world/);
});

test("a long step keeps out another, and a change of the clock or a stop cuts it short", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ islands: 1500, paused: true });
  const first = objection(server, "clock/step", { ticks: 12_000 });
  await soon(() => tickOf(server)).toBeGreaterThan(0);
  expect(await objection(server, "clock/step", { ticks: 1 })).toBe("503 a step to tick 12000 is under way");
  const { tick } = await act(server, "clock", { paused: true });
  expect(await first).toBe(`422 the step stopped at tick ${tick}: the clock was changed`);
  await soon(async () => deedsIn(await read(server, "audit"))[0]).toBe(
    "admin began to step the clock, at tick 0",
  );

  const second = objection(server, "clock/step", { ticks: 12_000 });
  await soon(() => tickOf(server)).toBeGreaterThan(tick);
  // The time that a step is allowed runs on while the server is suspended.
  server.child.kill("SIGSTOP");
  await setTimeout(10_000);
  server.child.kill("SIGCONT");
  expect(await second).toMatch(/^422 the step stopped at tick \d+: a step may take 10 seconds$/);

  const reached = await tickOf(server);
  const third = objection(server, "clock/step", { ticks: 12_000 });
  await soon(() => tickOf(server)).toBeGreaterThan(reached);
  expect(await server.stop()).toBe(0);
  expect(await third).toMatch(/^422 the step stopped at tick \d+: this world is closing$/);
});

test("an admin steps her rewind as far as the present, and the live sea stays", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  await act(server, "clock/step", { ticks: 50 });
  const digest = await digestOf(server);
  await act(server, "clock/step", { ticks: 50 });
  const viewer = await Viewer.join(`${server.socketUrl}?frames=false`);
  const { side } = await rewind(viewer, server, 10);
  expect(await viewer.request({ type: "step", ticks: 1 })).toMatchObject({ code: "unauthorized" });
  await viewer.request({ type: "auth", token: adminToken });
  await viewer.request({ type: "step", to_tick: 50 });
  expect(await momentOf(server, side)).toEqual({ tick: 50, digest });
  expect(await viewer.request({ type: "step", ticks: 500 })).toMatchObject({
    reason: "cut_short",
    message: "the step stopped at tick 100: this has caught up with the present",
  });
  expect([await tickOf(server), (await read(server, "audit")).items.length, viewer.frames]).toEqual([
    100, 1, 0,
  ]);
});
