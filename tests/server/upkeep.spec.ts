import { statSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { Captain } from "../fixtures/players";
import { metric, runTo, soon, tickOf } from "../fixtures/probes";
import { adminToken, expect, type Spindrift, test } from "../fixtures/server";
import { momentOf, rewind } from "../fixtures/side-worlds";
import { act, appoint, objection, order, read } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { listing, output, report, sql } from "../fixtures/world-file";

const day = 1200;
const mib = 2 ** 20;

function worldBytes(spindrift: Spindrift): number {
  const sizeOf = (name: string) => statSync(spindrift.path(name), { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf("world.db") + sizeOf("world.db-wal");
}

test("backups are made on schedule, each a whole world, and only its own oldest are deleted", async ({
  spindrift,
}) => {
  const flags = { islands: 8, "backup-dir": "kept", "backup-every": "1s", "backup-keep": 2 };
  let server = await spindrift.serve(flags);
  await writeFile(spindrift.path("kept/world-mine.db"), "not a backup");
  const { token } = await appoint(server, "Ada", "admin");
  await soon(() => server.stderr.match(/backed up/g)?.length).toBeGreaterThan(2);
  await server.stop();
  const [older, newer, ...others] = listing(spindrift, "kept");
  expect(others).toEqual(["world-mine.db"]);
  await output(spindrift, `verify kept/${newer}`);

  server = await spindrift.serve({ ...flags, "backup-every": "1d" });
  expect((await read(server, "upkeep")).backups.files.map(({ file }) => file)).toEqual([newer, older]);
  const { file } = await act(server, "backups");
  expect(listing(spindrift, "kept")).toEqual([newer, file, "world-mine.db"]);
  await read(await spindrift.serve({ islands: 8, world: `kept/${file}` }), "staff", token);
});

test("a backup that is damaged or cannot be made is told of, and costs no sound one", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true, "backup-dir": "kept", "backup-keep": 1 });
  await soon(() => server.stderr).toContain("backed up");
  await order(server, { kind: "announce", text: "True" });
  const sound = listing(spindrift, "kept");
  sql(spindrift, "UPDATE events SET text = 'False' WHERE kind = 'announcement'");
  expect(await objection(server, "backups", {})).toMatch(/^503 no backup was kept: .*damaged/);
  expect(listing(spindrift, "kept")).toEqual(sound);
  await rm(spindrift.path("kept"), { recursive: true });
  expect(await objection(server, "backups", {})).toMatch(/^503 .*kept/);
  expect(await metric(server, "spindrift_backup_failures_total")).toBe(2);
  expect((await read(server, "upkeep")).backups.failure).toContain("kept");
});

test("a live world is pruned by age, journal and all, and what is left replays under its own rules", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true, "keep-days": 12 });
  const anne = await Captain.signOn(server, "Anne");
  await order(server, { kind: "set_rules", rules: { market: { spread: 0.3 } } });
  await order(server, { kind: "set_rules", rules: { market: { spread: 0.2 } } });
  await runTo(server, 2 * day);
  const left = await Viewer.join(server.socketUrl);
  const { side: leftBehind } = await rewind(left, server, 0);
  await runTo(server, 22 * day);
  const moment = await momentOf(server);
  await order(server, { kind: "announce", text: "Lately" });
  await runTo(server, 33 * day);

  await soon(() =>
    sql(spindrift, `SELECT count(*) AS n FROM events WHERE tick < ${21 * day} AND importance < 70`),
  ).toEqual([{ n: 0 }]);
  await soon(() => sql(spindrift, "SELECT intent ->> 'kind' AS kind FROM intents")).toEqual([
    { kind: "announce" },
  ]);
  expect(sql(spindrift, "SELECT count(*) AS n FROM rule_changes")).toEqual([{ n: 1 }]);
  expect((await server.get("events?kind=rules_changed")).items).toHaveLength(2);
  expect(await server.get("timeline")).toMatchObject({ first_tick: 20 * day, exact_from_tick: 20 * day });
  const viewer = await Viewer.join(server.socketUrl);
  expect(await momentOf(server, (await rewind(viewer, server, moment.tick)).side)).toEqual(moment);
  expect((await viewer.request({ type: "rewind", tick: day })).message).toContain(
    `runs from tick ${20 * day}`,
  );
  expect(await report(spindrift, "verify world.db")).toMatchObject({ from_tick: 20 * day, tick: 33 * day });
  expect((await anne.askForHelm()).status).toBe(200);

  await left.request({ type: "clock", paused: false });
  await soon(async () => (await server.get(`status?side=${leftBehind}`)).held).toContain("pruned");
});

test("a world under a limit of size stays under it at 1000×, and one that is over it is brought down", async ({
  spindrift,
}) => {
  const seconds = Number(process.env.LIMIT_SECONDS ?? 0);
  const [islands, limit] = [Number(process.env.LIMIT_ISLANDS ?? 24), Number(process.env.LIMIT_MIB ?? 16)];
  test.setTimeout((seconds + 600) * 1000);
  let server = await spindrift.serve({ islands, speed: 1000, "max-world-mib": limit });
  const began = Date.now();
  let largest = 0;
  const hasRunEnough = async () =>
    Date.now() - began > seconds * 1000 && (await server.get("timeline")).first_tick > 60 * day;
  const watching = setInterval(() => (largest = Math.max(largest, worldBytes(spindrift))), 10);
  await expect
    .poll(hasRunEnough, { timeout: 0, intervals: [500] })
    .toBe(true)
    .finally(() => clearInterval(watching));
  const { first_tick, last_tick } = await server.get("timeline");
  if (seconds) console.log({ largestMib: largest / mib, fromDay: first_tick / day, toDay: last_tick / day });
  expect(largest).toBeLessThan(limit * mib);
  expect(await read(server, "upkeep")).toMatchObject({ warning: null, max_world_mib: limit });
  await server.stop("SIGKILL");
  await output(spindrift, "verify world.db");
  if (seconds) return;

  sql(spindrift, "CREATE TABLE ballast AS SELECT zeroblob(20 << 20); DROP TABLE ballast");
  expect(worldBytes(spindrift)).toBeGreaterThan(limit * mib);
  server = await spindrift.serve({ paused: true, "max-world-mib": limit });
  expect(worldBytes(spindrift)).toBeLessThan(limit * mib);
  expect(await tickOf(server)).toBeGreaterThanOrEqual(last_tick);
});

test("it warns of a disk that is short of room, and of a limit that cannot be kept", async ({
  spindrift,
}) => {
  const roomy = await spindrift.serve({ paused: true, world: "roomy.db", "disk-warning-mib": 0 });
  expect(await metric(roomy, "spindrift_disk_warning")).toBe(0);
  const short = await spindrift.serve({ paused: true, "disk-warning-mib": 2 ** 30 });
  const { warning, free_bytes } = await read(short, "upkeep");
  expect(warning).toContain(`${Math.floor(free_bytes / mib)} MiB free`);
  expect(await metric(short, "spindrift_disk_warning")).toBe(1);
  await soon(() => short.stderr).toMatch(/warning.* MiB free/);
  const large = await spindrift.serve({
    paused: true,
    world: "large.db",
    islands: 3000,
    "max-world-mib": 16,
    "disk-warning-mib": 0,
  });
  await soon(async () => (await read(large, "upkeep")).warning).toContain("--max-world-mib is too small");
});

test("--keep-clock resumes at the last speed and pause, and without it the flags rule", async ({
  spindrift,
}) => {
  const flags = { speed: 2, "keep-clock": true };
  let server = await spindrift.serve(flags);
  expect(await server.get("status")).toMatchObject({ speed: 2, paused: false });
  await runTo(server, (await tickOf(server)) + 1200, 500);
  await order(server, { kind: "announce", text: "All is on disk" });
  await server.stop("SIGKILL");
  server = await spindrift.serve(flags);
  expect(await server.get("status")).toMatchObject({ speed: 500, paused: true });
  await server.stop();
  server = await spindrift.serve({ speed: 3 });
  expect(await server.get("status")).toMatchObject({ speed: 3, paused: false });
});

test("side worlds are shared among addresses, and the staff always get one", async ({ spindrift }) => {
  const server = await spindrift.serve({
    paused: true,
    islands: 8,
    "side-worlds": 3,
    "side-worlds-per-client": 3,
  });
  const from = (host: number) => Viewer.join(server.socketUrl, "binary", { localAddress: `127.0.0.${host}` });
  const tryRewind = async (viewer: Viewer) =>
    (await viewer.request({ type: "rewind", tick: 0 })).message ?? "in";
  const hogs = [await from(2), await from(2), await from(2)];
  for (const hog of hogs) expect(await tryRewind(hog)).toBe("in");
  const turnedOut = () => hogs.map(({ messages }) => messages.some(({ type }) => type === "side_ended"));
  // A side world's viewers are counted a moment after it opens.
  await soon(() =>
    hogs.every(({ messages }) => messages.filter(({ type }) => type === "welcome").length === 2),
  ).toBe(true);

  expect(await tryRewind(await from(3))).toBe("in");
  await soon(turnedOut).toEqual([true, false, false]);
  expect(await tryRewind(await from(3))).toContain("--side-worlds");
  expect(await tryRewind(await from(4))).toBe("in");
  await soon(turnedOut).toEqual([true, true, false]);
  expect(await tryRewind(await from(5))).toContain("--side-worlds");
  const admin = await from(5);
  await admin.request({ type: "auth", token: adminToken });
  expect(await tryRewind(admin)).toBe("in");
  await soon(turnedOut).toEqual([true, true, true]);
});

test("one who has had her turn gives way to one who has had none, and too little memory names its flag", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({
    paused: true,
    islands: 8,
    "side-worlds": 1,
    "side-turn-seconds": 0,
  });
  const ask = async (localAddress: string, url = server.socketUrl) =>
    (await Viewer.join(url, "binary", { localAddress })).request({ type: "rewind", tick: 0 });
  expect(await ask("127.0.0.2")).toMatchObject({ type: "ack" });
  expect(await ask("127.0.0.2")).toMatchObject({ code: "unavailable" });
  expect(await ask("127.0.0.3")).toMatchObject({ type: "ack" });
  const small = await spindrift.serve({ paused: true, world: "small.db", "side-memory-mib": 1 });
  expect((await ask("127.0.0.2", small.socketUrl)).message).toMatch(/needs --side-memory-mib \d+, and has 1/);
});
