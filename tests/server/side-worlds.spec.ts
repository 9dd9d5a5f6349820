import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { livedIn } from "../fixtures/history";
import { freePort, metric, runTo, soon, tickOf, voyage } from "../fixtures/probes";
import { expect, type Server, test } from "../fixtures/server";
import { momentOf, drill, drillStatus, rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";
import { complaint, output, report, sql } from "../fixtures/world-file";

const welcomes = (viewer: Viewer) => viewer.messages.filter(({ type }) => type === "welcome");
const sideWorlds = (server: Server) => metric(server, "spindrift_side_worlds");

test("a rewind has the digest that the sea had at that tick, whether it seeks or plays there", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  expect((await server.post("intents", await voyage(server))).status).toBe(200);
  const seen = [];
  for (const tick of [777, 6500, 7100]) {
    await runTo(server, tick);
    seen.push(await momentOf(server));
    expect((await server.post("players", { name: `Captain ${tick}` })).status).toBe(200);
  }
  const [recorded] = sql(spindrift, "SELECT tick, digest FROM checkpoints WHERE tick = 6000");
  await server.post("clock", { speed: 1, paused: false });

  const viewer = await Viewer.join(server.socketUrl);
  for (const moment of [recorded, ...seen]) {
    const { side } = await rewind(viewer, server, moment.tick);
    expect(await momentOf(server, side)).toEqual(moment);
  }
  const { side } = await rewind(viewer, server, 500);
  await viewer.request({ type: "clock", speed: 1000, paused: false, pause_at: 6500 });
  await soon(() => viewer.mirror.tick).toBe(6500);
  expect(await momentOf(server, side)).toEqual(seen[1]);
  expect(await server.get("status")).toMatchObject({ speed: 1, paused: false });
  expect(await sideWorlds(server)).toBe(1);

  await viewer.request({ type: "return" });
  await soon(() => viewer.mirror.tick).toBeGreaterThan(7100);
  expect(await viewer.request({ type: "clock", paused: true })).toMatchObject({ code: "unauthorized" });
  expect(await sideWorlds(server)).toBe(0);
});

test("a rewind knows nothing of its future, cannot be changed, and stops at the present", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const { token } = await (await server.post("players", { name: "Ines" })).json();
  await runTo(server, 12_000);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(12_000);
  const viewer = await Viewer.join(server.socketUrl);
  expect((await viewer.request({ type: "rewind", tick: 12_001 })).message).toContain("from tick 0 to 12000");

  const { side } = await rewind(viewer, server, 8000);
  const known = await server.get(`events?side=${side}`);
  expect(known).toEqual(await server.get("events?to_tick=7999"));
  expect(known).not.toEqual(await server.get("events"));
  expect((await server.get(`series?side=${side}`)).day.at(-1)).toBe(6);
  expect(await viewer.request({ type: "helm", player: 0 })).toMatchObject({ code: "unauthorized" });
  await viewer.request({ type: "auth", token });
  expect(await viewer.request({ type: "intent", intent: { kind: "steer" } })).toMatchObject({
    reason: "in_the_past",
  });

  await viewer.request({ type: "clock", speed: 1000, paused: false });
  await soon(() => server.get(`status?side=${side}`)).toMatchObject({
    tick: 12_000,
    held: expect.stringContaining("present"),
  });
  await runTo(server, 12_100);
  await soon(() => viewer.mirror.tick).toBe(12_100);
});

test("the timeline is marked with great events from all through the history", async ({ spindrift }) => {
  const server = await livedIn(spindrift, 60);
  const { marks } = await server.get("timeline");
  const { items: great } = await server.get("events?min_importance=70&limit=1000");
  expect(marks.length).toBeGreaterThan(1);
  expect(great).toEqual(expect.arrayContaining(marks));
  const stretch = 72_000 / 32 + 1;
  for (const { tick } of great)
    expect(marks.some((mark: { tick: number }) => Math.abs(mark.tick - tick) < stretch)).toBe(true);
});

test("of an older release's history, only the checkpoints are offered", async ({ spindrift }) => {
  await output(spindrift, "run --world world.db --islands 24 --seed 1 --days 7");
  sql(spindrift, "UPDATE checkpoints SET revision = 0");
  const server = await spindrift.serve({ paused: true });
  expect(await server.get("timeline")).toMatchObject({
    exact_from_tick: 8400,
    older_checkpoints: [0, 6000, 8400],
  });
  const viewer = await Viewer.join(server.socketUrl);
  const ack = await rewind(viewer, server, 7000);
  expect(ack).toMatchObject({ tick: 6000, exact: false });
  expect((await server.get(`status?side=${ack.side}`)).held).toContain("older release");
  expect(await complaint(spindrift, "branch world.db new.db --tick 7000")).toContain("at tick 6000");
  await output(spindrift, "branch world.db new.db --tick 6000");
});

test("a saved moment lives on as the sea did, or otherwise under other rules", async ({ spindrift }) => {
  const server = await livedIn(spindrift, 4);
  const { digest } = await momentOf(server);
  await writeFile(
    spindrift.path("calm.json"),
    JSON.stringify({ weather: { storms_per_island_day: 0 }, sailing: { wind_effect: 0 } }),
  );
  await output(spindrift, "branch world.db calm.db --day 3 --rules calm.json");
  expect(await (await server.post("branches", { name: "same", tick: 3600 })).json()).toEqual({
    file: "same.db",
    tick: 3600,
  });

  expect(await report(spindrift, "run --world same.db --days 1")).toMatchObject({ tick: 4800, digest });
  expect((await report(spindrift, "run --world calm.db --days 1")).digest).not.toBe(digest);
  await output(spindrift, "verify calm.db");

  expect((await server.post("branches", { name: "mine" }, "")).status).toBe(401);
  for (const name of ["world", "../outside", ""])
    expect((await server.post("branches", { name })).status).toBe(400);
  expect(await complaint(spindrift, "branch world.db same.db")).toContain("already exists");
  expect(await complaint(spindrift, "branch world.db late.db --day 5")).toContain("to 4800");
  expect((await readdir(spindrift.folder)).filter((name) => /late|partial/.test(name))).toEqual([]);
});

test("drills with kills, prizes, bounties and a sinking leave the sea as it would have been", async ({
  spindrift,
}) => {
  const token = "a-player's-token";
  const start = async (world: string) => {
    const server = await spindrift.serve({ world, paused: true, "away-seconds": 3600 });
    const signOn = {
      kind: "sign_on",
      name: "Ines",
      token_hash: createHash("sha256").update(token).digest("hex"),
    };
    expect((await server.post("intents", signOn)).status).toBe(200);
    return server;
  };
  const [drilled, control] = [await start("drilled.db"), await start("control.db")];
  const expectAlike = async (tick: number) => {
    for (const server of [drilled, control]) {
      if ((await tickOf(server)) < tick) await runTo(server, tick);
      await soon(async () => (await server.get("timeline")).last_tick).toBe(tick);
    }
    // The digest covers the ledger and the players.
    expect(await momentOf(drilled)).toEqual(await momentOf(control));
    for (const query of ["SELECT * FROM events", "SELECT tick, intent FROM intents"])
      expect(sql(spindrift, query, "drilled.db")).toEqual(sql(spindrift, query, "control.db"));
  };

  await drilled.post("clock", { paused: false, pause_at: 3000 });
  const viewer = await Viewer.join(drilled.socketUrl);
  await viewer.request({ type: "auth", token });
  const fights = [];
  for (const seed of [1, 2, 3, 4]) {
    fights.push(...(await drill(viewer, { seed, scenario: "pirate_pack", tier: 1, hull_class: "brig" })));
    fights.push(...(await drill(viewer, { seed, scenario: "navy_patrol", tier: 6, hull_class: "sloop" })));
  }
  for (const figure of ["kills", "prizes", "bounty_gold"])
    expect(
      fights.some(({ figures }) => figures[figure] > 0),
      figure,
    ).toBe(true);
  expect(fights.map(({ ending }) => ending)).toContain("sunk");
  await drilled.post("clock", { speed: 1000 });
  await soon(() => tickOf(drilled)).toBe(3000);
  await expectAlike(3000);

  const waves = await drill(viewer, { mode: "waves" });
  await drill(viewer, { mode: "waves", first_wave: 15 });
  await drill(viewer, { mode: "waves", hull_class: "sloop", guns: 0 });
  await viewer.request({ type: "return" });
  expect((await viewer.request({ type: "helm" })).player.furthest_wave).toBe(waves.length);
  for (const { round } of waves)
    await control.post("intents", { kind: "record_wave", player: 0, wave: round });
  await expectAlike(4000);
});

test("a drill on the socket gives the report that the command does, and obeys only its own helm", async ({
  spindrift,
}) => {
  const server = await spindrift.serve();
  const viewer = await Viewer.join(server.socketUrl);
  const order = (intent: object) => viewer.request({ type: "intent", intent });
  expect(await drill(viewer, { seed: "9007199254740993", scenario: "ambush" })).toEqual([
    await report(spindrift, "drill --seed 9007199254740993 --scenario ambush"),
  ]);
  expect(await order({ kind: "steer" })).toMatchObject({ reason: "not_in_a_drill" });

  await viewer.request({
    type: "drill",
    setup: { mode: "sparring", helm: "you", tier: 1 },
    port: 3,
    paused: true,
  });
  await soon(() => viewer.mirror.rows("helm").length).toBeGreaterThan(0);
  expect(await order({ kind: "buy", good: "food" })).toMatchObject({ reason: "not_in_a_drill" });
  expect(await order({ kind: "attack", target: (await drillStatus(viewer)).opponents[0].id })).toMatchObject({
    type: "ack",
  });
  await viewer.request({ type: "clock", paused: false, speed: 20 });
  await expect.poll(async () => (await drillStatus(viewer)).round).toBeGreaterThan(1);
  const { phase, reports } = await viewer.request({ type: "drill_quit" });
  expect(phase).toBe("over");
  expect(reports[0].figures.you.attacking.broadsides).toBeGreaterThan(0);
  expect((await viewer.request({ type: "drill", setup: { tier: 0 } })).message).toContain("tier");
});

test("side worlds are capped, give way to the live tick, and end when they are left", async ({
  spindrift,
}) => {
  const server = await livedIn(spindrift, 1, { "side-worlds": 2 });
  const viewers = await Promise.all([0, 1, 2].map(() => Viewer.join(server.socketUrl)));
  const threads = async () => {
    const folder = `/proc/${server.child.pid}/task`;
    const stats = (await readdir(folder)).map((id) => readFile(`${folder}/${id}/stat`, "utf8"));
    const niceness = (await Promise.all(stats)).map((stat) => Number(stat.split(") ")[1].split(" ")[16]));
    return niceness.filter((nice) => nice > niceness[0]).length;
  };
  const before = await threads();
  await rewind(viewers[0], server, 100);
  await viewers[1].request({ type: "drill", paused: true });
  expect(await threads()).toBe(before + 2);
  expect(await viewers[2].request({ type: "drill" })).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("try again"),
  });
  const { side } = await rewind(viewers[0], server, 200);

  await soon(() => viewers[0].mirror.tick).toBe(200);
  viewers[0].socket.close();
  await soon(() => sideWorlds(server)).toBe(1);
  expect((await fetch(`${server.url}api/v1/ports?side=${side}`)).status).toBe(404);
  await rewind(viewers[2], server, 300);
  expect(await server.stop()).toBe(0);
});

test("memory, one client's share and idleness each have a limit", async ({ spindrift }) => {
  const limits = { "side-memory-mib": 4, "side-worlds-per-client": 1, "side-idle-seconds": 2 };
  const server = await spindrift.serve({ islands: 60, ...limits });
  const viewer = await Viewer.join(server.socketUrl);
  expect((await viewer.request({ type: "rewind", tick: 0 })).message).toContain("too large");
  await viewer.request({ type: "drill", setup: { mode: "sparring" } });
  await soon(() => viewer.messages.find(({ type }) => type === "side_ended")?.message).toContain(
    "left alone",
  );
  await soon(() => welcomes(viewer).at(-1)!.world_id).toBe((await server.get("status")).world_id);

  const other = await spindrift.serve({ world: "other.db", "side-worlds-per-client": 1 });
  const [first, second] = [await Viewer.join(other.socketUrl), await Viewer.join(other.socketUrl)];
  await first.request({ type: "drill" });
  expect((await second.request({ type: "drill" })).message).toContain("your address");
});

test("a viewer behind a relay can rewind, drill and return", async ({ spindrift }) => {
  const port = await freePort();
  const bus = spindrift.spawn("/usr/sbin/nats-server", ["-a", "127.0.0.1", "-p", String(port)]);
  await soon(() => bus.stderr).toContain("Server is ready");
  const nats = `nats://127.0.0.1:${port}`;
  await livedIn(spindrift, 1, { nats });
  const relay = await spindrift.listen("relay", { nats });
  const viewer = await Viewer.join(relay.socketUrl);
  await rewind(viewer, relay, 700);
  await soon(() => [viewer.mirror.tick, viewer.ships().size > 0]).toEqual([700, true]);
  expect(await drill(viewer, {})).toHaveLength(1);
  await viewer.request({ type: "return" });
  await soon(() => viewer.mirror.tick).toBe(1200);
});
