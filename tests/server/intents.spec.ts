import { once } from "node:events";
import { firstOf } from "../fixtures/history";
import { ask, metric, readiness, runTo, soon, tickOf, voyage } from "../fixtures/probes";
import { adminToken, expect, type Server, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

async function signIn(server: Server): Promise<Viewer> {
  const admin = await Viewer.join(server.socketUrl);
  await admin.request({ type: "auth", token: adminToken });
  return admin;
}

test("an intent resent under its key is applied once, on any connection and after a crash", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const request = { type: "intent", key: "first voyage", intent: await voyage(server) };
  const lingering = await signIn(server);
  const { tick } = await lingering.request(request);
  await server.post("clock", { paused: false });
  await soon(() => tickOf(server)).toBeGreaterThan(tick);
  expect(await (await signIn(server)).request(request)).toMatchObject({ type: "ack", tick });

  await server.stop("SIGKILL");
  const resumed = await spindrift.serve();
  const headers = { authorization: `Bearer ${adminToken}`, "idempotency-key": request.key };
  const again = await ask(
    `${resumed.url}api/v1/intents`,
    { method: "POST", headers },
    JSON.stringify(request.intent),
  );
  expect(JSON.parse(again.body)).toEqual({ tick });
  expect((await resumed.get("events?kind=voyage_ordered")).items).toHaveLength(1);
});

test("a refused intent names its reason", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const intent = { ...(await voyage(server)), stops: [{ port: 500 }] };
  expect(await (await signIn(server)).request({ type: "intent", intent })).toMatchObject({
    code: "refused",
    reason: "unknown_port",
    message: expect.stringContaining("port"),
  });
});

test("a ship that is lost before the store has caught up is answered for once it has", async ({
  spindrift,
}) => {
  const loss = await firstOf(await spindrift.serve({ paused: true, world: "oracle.db" }), "ship_lost");
  const server = await spindrift.serve({ paused: true });
  await runTo(server, loss.tick - 1);
  const locker = spindrift.spawn("sqlite3", ["-cmd", ".timeout 10000", "world.db"]);
  locker.child.stdin!.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await soon(() => locker.stdout).toContain("locked");
  await runTo(server, loss.tick + 1);
  const [lost, unknown] = [loss.ship, 999_999].map((id) => fetch(`${server.url}api/v1/ships/${id}`));
  await server.get(`ships/${loss.ship}/log`);
  locker.child.stdin!.end("ROLLBACK;\n");
  expect(await (await lost!).json()).toMatchObject({ loss: { text: loss.text } });
  expect((await unknown!).status).toBe(404);
});

test("while the store is stalled, ticks and frames go on and nothing is acknowledged", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const admin = await signIn(server);
  const intent = await voyage(server);
  const locker = spindrift.spawn("sqlite3", ["-cmd", ".timeout 10000", "world.db"]);
  locker.child.stdin!.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await soon(() => locker.stdout).toContain("locked");

  let acknowledged = false;
  const answer = admin.request({ type: "intent", intent }).finally(() => (acknowledged = true));
  await admin.request({ type: "clock", paused: false });
  await soon(() => readiness(server)).toMatch(/the store is \d+ s behind/);
  await soon(() => metric(server, "spindrift_store_lag_seconds")).toBeGreaterThan(5);
  const [frames, tick] = [admin.frames, admin.mirror.tick];
  await soon(() => admin.frames).toBeGreaterThan(frames + 2);
  expect(admin.mirror.tick).toBeGreaterThan(tick);
  expect(acknowledged).toBe(false);

  locker.child.stdin!.end("ROLLBACK;\n");
  expect(await answer).toMatchObject({ type: "ack", tick: 0 });
  await soon(() => readiness(server)).toBe("ready");
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  test(`${signal} saves the world and closes sockets properly`, async ({ spindrift }) => {
    const server = await spindrift.serve({ speed: 50 });
    const viewer = await Viewer.join(server.socketUrl);
    await soon(() => viewer.frames).toBeGreaterThan(2);
    const closed = once(viewer.socket, "close");
    expect(await server.stop(signal)).toBe(0);
    expect((await closed)[0]).toBe(1001);

    const resumed = await spindrift.serve({ paused: true });
    const tick = await tickOf(resumed);
    expect(tick).toBeGreaterThanOrEqual(viewer.mirror.tick);
    expect(server.stderr).toContain(`saved the world at tick ${tick}`);
    expect(await metric(resumed, "spindrift_store_checkpoint_tick")).toBe(tick);
  });
}
