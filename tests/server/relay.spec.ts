import { once } from "node:events";
import WebSocket from "ws";
import { test } from "../fixtures/nats";
import { metric, readiness, runTo, soon, tickOf, voyage } from "../fixtures/probes";
import { adminToken, expect, type Server } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

/** Runs the world on, and then finds that each viewer holds just what a direct one does. */
async function expectToAgree(authority: Server, direct: Viewer, viewers: Viewer[]): Promise<void> {
  await authority.post("clock", { paused: true });
  const tick = (await tickOf(authority)) + 200;
  await runTo(authority, tick, 25);
  const picture = (viewer: Viewer) =>
    JSON.stringify([viewer.mirror.tick, [...viewer.ships()].sort(([a], [b]) => a - b)]);
  await soon(() => direct.mirror.tick).toBe(tick);
  await soon(() => direct.ships().size).toBeGreaterThan(20);
  for (const viewer of viewers) await soon(() => picture(viewer) === picture(direct)).toBe(true);
}

test("relays show what the authority does, and heal when a relay, NATS or the authority is killed", async ({
  spindrift,
  nats,
}) => {
  await nats.start();
  let authority = await spindrift.serve({ nats: nats.url, paused: true });
  let direct = await Viewer.join(authority.socketUrl);
  const relays = [await nats.relay(), await nats.relay()];
  const viewers = await Promise.all(relays.map((relay) => Viewer.join(relay.socketUrl)));
  const [admin] = viewers as [Viewer];
  await admin.request({ type: "auth", token: adminToken });
  const order = { type: "intent", key: "once", intent: await voyage(relays[0]!) };
  expect(await admin.request(order)).toMatchObject({ type: "ack", tick: 0 });
  await expectToAgree(authority, direct, viewers);
  expect(await relays[1]!.get("status")).toEqual({ ...(await authority.get("status")), viewers: 3 });

  await test.step("a relay", async () => {
    await relays[1]!.stop("SIGKILL");
    relays[1] = await nats.relay();
    viewers[1] = await Viewer.join(relays[1].socketUrl);
    await expectToAgree(authority, direct, viewers);
  });

  await test.step("NATS", async () => {
    await nats.process.stop("SIGKILL");
    await soon(() => readiness(relays[0]!)).toContain("cannot reach NATS");
    expect(await admin.request({ type: "clock", speed: 2 })).toMatchObject({ code: "unavailable" });
    await expectToAgree(authority, direct, []);
    expect(await readiness(authority)).toBe("ready");
    await nats.start();
    await expectToAgree(authority, direct, viewers);
  });

  await test.step("the authority", async () => {
    const served = (await relays[0]!.get("events?limit=1000")).items;
    await authority.stop("SIGKILL");
    await soon(() => readiness(relays[0]!)).toContain("hears nothing from the authority");
    authority = await spindrift.serve({ nats: nats.url, paused: true });
    direct = await Viewer.join(authority.socketUrl);
    await expectToAgree(authority, direct, viewers);
    expect(admin.messages.filter(({ type }) => type === "welcome")).toHaveLength(2);
    expect(await admin.request(order)).toMatchObject({ type: "ack", tick: 0 });
    expect((await relays[1]!.get("events?limit=1000")).items).toEqual(expect.arrayContaining(served));
    await soon(async () => (await authority.get("status")).viewers).toBe(3);
  });

  expect(await Promise.all([authority, ...relays].map((server) => server.stop()))).toEqual([0, 0, 0]);
});

test("they may start in any order, and the authority alone checks rights", async ({ spindrift, nats }) => {
  const relay = await nats.relay();
  const joining = Viewer.join(relay.socketUrl, "json");
  const authority = await spindrift.serve({ nats: nats.url });
  await nats.start();
  const viewer = await joining;

  expect(await viewer.request({ type: "clock", paused: true })).toMatchObject({ code: "unauthorized" });
  expect((await relay.post("clock", { paused: true }, "wrong")).status).toBe(401);
  expect((await relay.post("clock", { speed: 3 })).status).toBe(200);
  // A script need not wait for one answer before its next request.
  const piped = [
    { type: "auth", token: adminToken },
    { type: "clock", speed: 4 },
  ];
  expect(await Promise.all(piped.map((request) => viewer.request(request)))).toMatchObject([
    { type: "ack" },
    { type: "ack" },
  ]);
  await soon(() => viewer.messages).toContainEqual(expect.objectContaining({ type: "clock", speed: 4 }));
  expect(authority.stderr).toContain("set the clock: speed=4");
  expect(await (await fetch(relay.url)).text()).toBe(await (await fetch(authority.url)).text());
});

test("a relay takes only what its viewers watch, once, however large", async ({ spindrift, nats }) => {
  await nats.start();
  const authority = await spindrift.serve({ nats: nats.url, islands: 1500, paused: true });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");
  const idle = await metric(relay, "spindrift_nats_subscriptions");

  const [direct, first] = [
    await Viewer.join(authority.socketUrl, "json"),
    await Viewer.join(relay.socketUrl, "json"),
  ];
  await soon(() => first.ships().size).toBeGreaterThan(1500);
  // On a slow machine so many keyframes take several frames.
  await soon(() => first.bytes).toBeGreaterThan(2 ** 20);
  await soon(() => direct.ships().size - first.ships().size).toBe(0);
  expect(await relay.get("ships?limit=1000")).toEqual(await authority.get("ships?limit=1000"));
  direct.socket.close();

  const crowd = [
    first,
    ...(await Promise.all(Array.from({ length: 10 }, () => Viewer.join(relay.socketUrl)))),
  ];
  await Promise.all(crowd.map((viewer) => viewer.look({ x: 500, y: 500, w: 100, h: 100 })));
  // One tile, hot and cold, with the weather and the news.
  await soon(() => metric(authority, "spindrift_channels")).toBe(4);
  await soon(() => metric(relay, "spindrift_nats_subscriptions")).toBe(idle + 4);
});

test("a relay that falls behind catches up, by deltas if it can and by keyframes if not", async ({
  spindrift,
  nats,
}) => {
  await nats.start();
  const authority = await spindrift.serve({ nats: nats.url, speed: 10 });
  const relay = await nats.relay();
  const direct = await Viewer.join(authority.socketUrl);
  const [binary, json] = [await Viewer.join(relay.socketUrl), await Viewer.join(relay.socketUrl, "json")];
  await soon(() => Math.min(binary.ships().size, json.ships().size)).toBeGreaterThan(0);
  const suspendRelay = async (until = async () => {}) => {
    await authority.post("clock", { paused: false });
    relay.child.kill("SIGSTOP");
    await until();
    const frames = direct.frames;
    await soon(() => direct.frames).toBeGreaterThan(frames + 8);
    relay.child.kill("SIGCONT");
    await expectToAgree(authority, direct, [binary]);
    await soon(() => json.mirror.tick).toBe(direct.mirror.tick);
    expect([...json.ships().keys()].sort()).toEqual([...direct.ships().keys()].sort());
  };

  await suspendRelay();
  expect(await metric(relay, "spindrift_resyncs_total")).toBe(0);
  await suspendRelay(() => soon(() => metric(authority, "spindrift_relays")).toBe(0));
  expect(await metric(relay, "spindrift_resyncs_total")).toBeGreaterThan(0);
});

test("a player signs on through a relay, and only she is sent her helm", async ({ spindrift, nats }) => {
  await nats.start();
  await spindrift.serve({ paused: true, nats: nats.url });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");
  const [player, watcher] = [await Viewer.join(relay.socketUrl), await Viewer.join(relay.socketUrl)];
  await player.request({ type: "sign_on", name: "Anne" });
  const intent = { kind: "aim", at: "rig" };
  expect(await player.request({ type: "intent", intent })).toMatchObject({ type: "ack" });
  await soon(() => player.mirror.rows("helm").find(({ name }) => name === "ship")?.value).toMatchObject({
    aim: "rig",
  });
  expect(watcher.mirror.rows("helm")).toEqual([]);
});

test("a relay with no authority keeps those who answer pings, and takes up their requests later", async ({
  spindrift,
  nats,
}) => {
  await nats.start();
  const relay = await nats.relay({ timeout: 2 });
  const arrive = async (requests: number, autoPong = true) => {
    const socket = new WebSocket(relay.socketUrl, { autoPong });
    const seen = { socket, pings: 0, pongs: 0, types: [] as string[] };
    socket.on("ping", () => seen.pings++).on("pong", () => seen.pongs++);
    socket.on("message", (data) => seen.types.push(JSON.parse(String(data)).type));
    await once(socket, "open");
    for (let id = 0; id < requests; id++)
      socket.send(JSON.stringify({ type: "auth", token: adminToken, id }));
    return seen;
  };
  const [quiet, eager, hasty] = [await arrive(0), await arrive(1), await arrive(10)];
  const [deaf, leaver] = [await arrive(0, false), await arrive(0)];

  leaver.socket.close(1000);
  expect((await once(leaver.socket, "close"))[0]).toBe(1000);
  eager.socket.ping();
  await soon(() => eager.pongs).toBe(1);
  await soon(() => deaf.socket.readyState).toBe(WebSocket.CLOSED);
  // Three would have been the last.
  await soon(() => Math.min(quiet.pings, eager.pings, hasty.pings)).toBeGreaterThan(3);
  expect(await metric(relay, "spindrift_viewers_dropped_total")).toBe(1);

  await spindrift.serve({ nats: nats.url, paused: true });
  await soon(() => hasty.types.filter((type) => type === "ack")).toHaveLength(10);
  await soon(() => eager.types).toContain("ack");
  for (const { types } of [quiet, eager, hasty]) await soon(() => types[0]).toBe("welcome");
});

test("heartbeats outlive the authority and NATS, and say why nothing moves", async ({ spindrift, nats }) => {
  await nats.start();
  const authority = await spindrift.serve({ nats: nats.url });
  const viewer = await Viewer.join((await nats.relay()).socketUrl);
  const last = (type: string) => viewer.messages.filter((message) => message.type === type).at(-1);

  await nats.process.stop("SIGKILL");
  await soon(() => last("heartbeat")).toMatchObject({
    held: expect.stringContaining("cannot reach NATS"),
    achieved_speed: 0,
  });
  expect(last("clock")?.held).toContain("cannot reach NATS");
  await nats.start();
  await soon(() => last("clock")?.held).toBeNull();

  await authority.stop("SIGKILL");
  await soon(() => last("heartbeat")?.held ?? "").toContain("hears nothing from the authority");
});
