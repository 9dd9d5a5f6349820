import { ask, knock, soon, voyage } from "../fixtures/probes";
import { adminToken, expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

test("anyone but the admin may only watch, on the socket and over HTTP alike", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const intent = await voyage(server);
  const viewer = await Viewer.join(server.socketUrl);
  for (const request of [
    { type: "clock", paused: false },
    { type: "intent", intent },
    { type: "auth", token: `${adminToken}x` },
    { type: "clock", paused: false },
  ]) {
    expect(await viewer.request(request)).toMatchObject({ type: "error", code: "unauthorized" });
  }
  for (const token of ["", adminToken.slice(0, -1)]) {
    expect((await server.post("clock", { paused: false }, token)).status).toBe(401);
    expect((await server.post("intents", intent, token)).status).toBe(401);
  }
  expect((await fetch(`${server.url}api/v1/digest?token=${adminToken}`)).status).toBe(401);
  expect(await server.get("status")).toMatchObject({ paused: true, by: null });
  expect((await server.post("intents", intent)).status).toBe(200);
});

test("without a token it makes one, and prints it in a link but never in the log", async ({ spindrift }) => {
  const server = await spindrift.serve({ "admin-token": undefined });
  await soon(() => server.stdout).toMatch(/#admin=\w{32}\n/);
  const token = /#admin=(\w+)/.exec(server.stdout)![1]!;
  expect((await server.post("clock", { speed: 3 }, token)).status).toBe(200);
  expect((await server.post("clock", { speed: 3 }, "a-mistyped-token")).status).toBe(401);
  await (await Viewer.join(server.socketUrl)).request({ type: "auth", token });
  await server.stop();

  expect(server.stderr).toMatch(/"admin" at 127.0.0.1 set the clock: speed=3/);
  expect(server.stderr).toMatch(/a wrong token came from 127.0.0.1/);
  expect(server.stderr).not.toMatch(new RegExp(`${token}|mistyped`));
});

test("wrong tokens slow that client down, but not others or an admin already signed in", async ({
  spindrift,
}) => {
  const server = await spindrift.serve();
  const admin = await Viewer.join(server.socketUrl);
  await admin.request({ type: "auth", token: adminToken });

  const attempts = await Promise.all(
    Array.from({ length: 30 }, () => server.post("clock", { speed: 2 }, "wrong")),
  );
  expect(attempts.filter(({ status }) => status === 429).length).toBeGreaterThan(10);
  expect(await admin.request({ type: "clock", speed: 2 })).toMatchObject({ type: "ack" });
  const elsewhere = {
    method: "POST",
    localAddress: "127.0.0.2",
    headers: { authorization: `Bearer ${adminToken}` },
  };
  expect((await ask(`${server.url}api/v1/clock`, elsewhere, '{"speed":2}')).status).toBe(200);
  await soon(async () => (await server.post("clock", { speed: 2 })).status).toBe(200);
});

test("another site's page can neither open the socket nor write, unless it is allowed", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ "allow-origin": "https://Friend.example/" });
  const origins = {
    [server.url.slice(0, -1)]: true,
    "https://friend.example": true,
    "https://stranger.example": false,
    [`http://127.0.0.1:${server.port + 1}`]: false,
    null: false,
  };
  for (const [origin, allowed] of Object.entries(origins)) {
    expect((await knock(server.socketUrl, { origin })).status, origin).toBe(allowed ? 101 : 403);
    const headers = { origin, authorization: `Bearer ${adminToken}` };
    const write = await ask(`${server.url}api/v1/clock`, { method: "POST", headers }, '{"speed":2}');
    expect(write.status, origin).toBe(allowed ? 200 : 403);
  }
});

for (const format of ["text", "json"]) {
  test(`a name stays text in the ${format} log`, async ({ spindrift }) => {
    const server = await spindrift.serve({ "log-format": format, "status-every": 0.1 });
    const admin = await Viewer.join(server.socketUrl);
    await admin.request({ type: "auth", token: adminToken, name: 'Zoë"\nerror {} %s \u001b[2J\u009b' });
    await soon(() => server.stderr).toMatch(/signed in[^]*status: day .* 1 viewers.* ready/);
    await server.stop();

    const lines = server.stderr.trim().split("\n");
    expect(lines.join("")).not.toMatch(/\p{Cc}/u);
    const entries = lines.map((line) =>
      format === "json" ? Object.values(JSON.parse(line)).join(" ") : line,
    );
    for (const entry of entries) expect(entry).toMatch(/^\d{4}-\d\d-\d\dT[\d:.]+Z info /);
    expect(entries).toContainEqual(expect.stringMatching(/"Zoë.*error \{\} %s .* at 127.0.0.1 signed in$/));
  });
}
