import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { connect } from "node:net";
import { ask, knock, metric, soon } from "../fixtures/probes";
import { expect, sanitized, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";
import { sql } from "../fixtures/world-file";

test("limits are per user behind a trusted proxy, and nobody else can claim an address", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ "trusted-proxy": "127.0.0.2/31", "max-per-client": 2 });
  const join = async (localAddress: string, forwarded: string) =>
    (await knock(server.socketUrl, { localAddress, headers: { "x-forwarded-for": forwarded } })).status;
  const cases: [string, string, number][] = [
    ["127.0.0.2", "192.0.2.1", 101],
    ["127.0.0.3", "192.0.2.1:5000, 127.0.0.2", 101],
    ["127.0.0.2", "192.0.2.99, 192.0.2.1", 429],
    ["127.0.0.2", "192.0.2.2", 101],
    ["127.0.0.2", "2001:db8::1", 101],
    ["127.0.0.2", "2001:db8::2", 101],
    ["127.0.0.2", "2001:db8::3", 429],
    ["127.0.0.4", "192.0.2.3", 101],
    ["127.0.0.4", "192.0.2.4", 101],
    ["127.0.0.4", "192.0.2.5", 429],
  ];
  for (const [from, forwarded, status] of cases) expect(await join(from, forwarded), forwarded).toBe(status);
});

test("a full server says so, still answers probes, and takes viewers again once one leaves", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ "max-connections": 2 });
  const [first, second] = [await Viewer.join(server.socketUrl), await Viewer.join(server.socketUrl)];
  expect((await knock(server.socketUrl)).status).toBe(503);
  expect(await ask(server.url)).toMatchObject({
    status: 503,
    body: expect.stringContaining("2 connections"),
  });
  expect((await ask(`${server.url}healthz`)).status).toBe(200);

  first.socket.close();
  await soon(async () => (await knock(server.socketUrl)).status).toBe(101);
  expect(await second.look({ x: 0, y: 0, w: 500, h: 500 })).toMatchObject({ type: "ack" });
});

test("one who asks too fast is refused, and the others are not", async ({ spindrift }) => {
  const server = await spindrift.serve({ "request-rate": 2 });
  const status = async (localAddress: string) =>
    (await ask(`${server.url}api/v1/status`, { localAddress })).status;
  const burst = await Promise.all(Array.from({ length: 40 }, () => status("127.0.0.2")));
  expect(new Set(burst)).toEqual(new Set([200, 429]));
  expect(await status("127.0.0.3")).toBe(200);

  const [hasty, patient] = [await Viewer.join(server.socketUrl), await Viewer.join(server.socketUrl)];
  const view = { x: 0, y: 0, w: 500, h: 500 };
  for (let id = 0; id < 400; id++) hasty.socket.send(JSON.stringify({ type: "view", id, ...view }));
  const answers = () => hasty.messages.filter((message) => "id" in message);
  await soon(() => answers().length).toBe(400);
  expect(new Set(answers().map(({ type, code }) => code ?? type))).toEqual(
    new Set(["ack", "too_many_requests"]),
  );
  expect(await patient.look(view)).toMatchObject({ type: "ack" });
});

test("a query is stopped after a second, and one who keeps sending them is refused, alone", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  sql(
    spindrift,
    `DROP TABLE visitations;
     CREATE VIEW visitations AS WITH RECURSIVE endless(id) AS (SELECT 0 UNION ALL SELECT id FROM endless)
       SELECT id, 0 AS port, json_object('ends_tick', id) AS heading FROM endless WHERE id < 0`,
  );
  const query = (path: string, localAddress: string) => ask(`${server.url}api/v1/${path}`, { localAddress });
  expect(await query("visitations", "127.0.0.2")).toMatchObject({
    status: 422,
    body: expect.stringContaining("query_too_costly"),
  });
  await expect
    .poll(async () => (await query("visitations", "127.0.0.2")).status, { intervals: [0], timeout: 90_000 })
    .toBe(429);
  expect((await query("events", "127.0.0.3")).status).toBe(200);
});

test("a request that never ends is cut off", async ({ spindrift }) => {
  const server = await spindrift.serve({ timeout: 1 });
  const socket = connect(server.port, "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\nHost: ");
  await once(socket.resume(), "close");
  await soon(() => metric(server, "spindrift_connections")).toBe(1);
});

test("out of file descriptors it waits without spinning, and accepts again when some are free", async ({
  spindrift,
}) => {
  test.skip(sanitized, "UBSan opens a pipe to check a pointer, and calls the pointer bad if it cannot");
  const server = await spindrift.serve();
  const viewer = await Viewer.join(server.socketUrl);
  const pid = String(server.child.pid);
  const limit = (await readdir(`/proc/${pid}/fd`)).length + 8;
  expect(await spindrift.spawn("prlimit", ["--pid", pid, `--nofile=${limit}`]).exited).toBe(0);
  const cpuBefore = await metric(server, "spindrift_network_cpu_seconds_total");

  const crowd = Array.from({ length: 30 }, () => connect(server.port, "127.0.0.1"));
  await soon(() => server.stderr).toContain("cannot accept connections: Too many open files");
  const frames = viewer.frames;
  await soon(() => viewer.frames).toBeGreaterThan(frames + 10);
  for (const socket of crowd) socket.destroy();

  expect((await Viewer.join(server.socketUrl)).messages[0]).toMatchObject({ type: "welcome" });
  expect((await metric(server, "spindrift_network_cpu_seconds_total")) - cpuBefore).toBeLessThan(0.1);
});

test("a second server on a busy port says so and touches nothing", async ({ spindrift }) => {
  const first = await spindrift.serve();
  const second = await spindrift.run(["serve", "--world", "second.db", "--port", String(first.port)]);
  expect(second).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(`port ${first.port}: .*in use`),
  });
  expect((await readdir(spindrift.folder)).filter((name) => name.includes("second"))).toEqual([]);
});
