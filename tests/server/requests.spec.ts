import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { ask, knock, runTo, soon } from "../fixtures/probes";
import { adminToken, expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

const deep = "[".repeat(5000) + "]".repeat(5000);

test("a bad request on the socket costs an error that names the cause, not the connection", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.request({ type: "auth", token: adminToken });
  const cases: [string | Buffer, RegExp][] = [
    ["hello", /not valid JSON/],
    ["", /not valid JSON/],
    ["[]", /type: .*object/],
    ['{"type":7}', /type: /],
    ['{"type":"dance"}', /type: must be one of view, auth, .*clock, step, intent/],
    ['{"type":"clock","id":{}}', /id: must be a number/],
    ['{"type":"clock"}', /speed, paused/],
    ['{"type":"clock","speed":0.1}', /speed: must be a number from 0.25 to 1000, not 0.1/],
    ['{"type":"clock","speed":"10"}', /speed: must be a number/],
    ['{"type":"clock","speed":1e999}', /too large/],
    ['{"type":"clock","speed":2,"speed":3}', /"speed" is given twice/],
    ['{"type":"clock","paused":1}', /paused: must be true or false/],
    ['{"type":"clock","pause_at":1.9}', /pause_at: must be a whole number/],
    ['{"type":"clock","sped":2}', /"sped" is not a field here; the fields are speed, paused/],
    ['{"type":"view","x":0,"y":0,"w":-1,"h":5}', /^w must be a number from 1/],
    ['{"type":"auth"}', /token: must be given/],
    ['{"type":"intent"}', /intent: must be given/],
    ['{"type":"intent","intent":{"kind":"fly"}}', /kind.*set_voyage/],
    ['{"type":"intent","intent":{"kind":"set_voyage","ship":4294967297}}', /intent.ship/],
    [`{"type":"clock","speed":${deep}}`, /nested more than 32 deep/],
    [Buffer.from("{}"), /text message/],
  ];
  const errors = () => viewer.messages.filter((message) => message.type === "error");
  for (const [index, [request]] of cases.entries()) {
    viewer.socket.send(request);
    await soon(errors).toHaveLength(index + 1);
  }
  expect(errors()).toMatchObject(
    cases.map(([, cause]) => ({ code: "bad_request", message: expect.stringMatching(cause) })),
  );
  expect(await viewer.request({ type: "clock", speed: 2 })).toMatchObject({ type: "ack", speed: 2 });
});

test("a breach of the WebSocket protocol gets its close code", async ({ spindrift }) => {
  const server = await spindrift.serve();
  const breaches = [
    { code: 1009, data: "x".repeat(65537), options: {} },
    { code: 1007, data: Buffer.from([0xff, 0xfe]), options: { binary: false } },
    { code: 1002, data: "{}", options: { mask: false } },
  ];
  for (const { code, data, options } of breaches) {
    const { socket } = await Viewer.join(server.socketUrl);
    socket.send(data, options);
    expect((await once(socket, "close"))[0]).toBe(code);
  }
  expect((await knock(server.socketUrl, {}, ["spindrift.v9"])).status).toBe(400);
});

test("a bad request over HTTP gets problem details that name the cause", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const cases: [string, string, number, RegExp, string?][] = [
    ["GET", "api/v1/ports?limit=1001", 400, /limit: must be a whole number from 1 to 1000/],
    ["GET", "api/v1/ports?cursor=abc", 400, /cursor: /],
    ["GET", "api/v1/ports?limit=1&limit=2", 400, /"limit" is given twice/],
    ["GET", "api/v1/ports?%ff%00=1", 400, /is not a field here; the fields are limit/],
    ["GET", "api/v1/events?q=100%", 400, /%25/],
    ["GET", "api/v1/events?kind=picnic", 400, /picnic.*famine/],
    ["GET", "api/v1/ports/24", 404, /island 24 is a wild isle/],
    ["GET", "api/v1/ports/99", 404, /the ports are 0 to 23/],
    ["GET", "api/v1/ports/-1", 400, /id: must be a whole number/],
    ["GET", "api/v1/ships/4294967297", 400, /id: must be a whole number/],
    ["GET", "api/v1/ships/99999", 404, /99999/],
    ["GET", "api/v2/status", 404, /\/api\/v1 lists them/],
    ["GET", "nowhere", 404, /nowhere/],
    ["GET", "ws", 400, /WebSocket/],
    ["GET", `api/v1/events?q=${"a".repeat(40_000)}`, 413, /URL and headers/],
    ["GET", "api/v1/clock", 405, /POST/],
    ["DELETE", "healthz", 405, /GET/],
    ["POST", "api/v1/clock", 400, /not valid JSON/, "speed=2"],
    ["POST", "api/v1/clock", 400, /must be a JSON object/, "2"],
    ["POST", "api/v1/clock", 400, /speed: must be a number from 0.25 to 1000/, '{"speed":1001}'],
    ["POST", "api/v1/clock?token=x", 400, /Authorization/, '{"speed":1}'],
    ["POST", "api/v1/clock", 400, /nested/, deep],
    ["POST", "api/v1/clock", 413, /65536 bytes/, " ".repeat(200_000)],
    ["POST", "api/v1/intents", 422, /ship/, '{"kind":"set_voyage","ship":99999,"stops":[]}'],
  ];
  for (const [method, path, status, cause, body] of cases) {
    const response = await ask(
      server.url + path,
      { method, headers: { authorization: `Bearer ${adminToken}` } },
      body,
    );
    expect.soft(response.headers["content-type"], path).toBe("application/problem+json");
    expect.soft({ ...JSON.parse(response.body), sent: response.status }, path).toMatchObject({
      status,
      sent: status,
      detail: expect.stringMatching(cause),
    });
  }
  expect(await text(connect(server.port, "127.0.0.1").end("ahoy there\r\n\r\n"))).toMatch(/^HTTP\/1.1 400 /);
});

test("bad flags exit 2 and name the flag and what is allowed", async ({ spindrift }) => {
  const cases: [string[], RegExp][] = [
    [["serve", "--speed", "0"], /--speed: .*0.25 to 1000/],
    [["serve", "--port", "70000"], /--port: .*65535/],
    [["serve", "--admin-token", "two words"], /--admin-token: .*no spaces/],
    [["serve", "--trusted-proxy", "10.0.0.0/40"], /--trusted-proxy: .*10.0.0.0\/8/],
    [["serve", "--port", "0", "--nats", "http://127.0.0.1:1"], /--nats: .*nats:\/\//],
    [
      ["serve", "--port", "0", "--nats", "nats://127.0.0.1:1", "--nats-subject", "a.>"],
      /--nats-subject: .*letters/,
    ],
    [["relay"], /--nats: must be given/],
    [["loadtest", "ftp://127.0.0.1"], /URL: must be http/],
  ];
  for (const [args, cause] of cases) {
    expect
      .soft(await spindrift.run(args))
      .toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
  }
});

test("following the cursor gives every item once", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  await runTo(server, 12_000);
  // The chronicle follows the world by a moment, and stopping makes it whole.
  await server.stop();
  const resumed = await spindrift.serve({ paused: true });
  for (const list of ["ports", "ships", "events"]) {
    const whole = (await resumed.get(`${list}?limit=1000`)).items;
    const paged = [];
    for (let cursor = ""; cursor !== null && paged.length < whole.length;) {
      const page = await resumed.get(`${list}?limit=10&cursor=${cursor}`);
      paged.push(...page.items);
      cursor = page.next;
    }
    expect(whole.length).toBeGreaterThan(10);
    expect(paged).toEqual(whole);
  }
});

test("the page is compressed, cached by its tag and under a strict policy", async ({ spindrift }) => {
  const server = await spindrift.serve();
  const plain = await ask(server.url, { headers: { "accept-encoding": "gzip;q=0" } });
  expect(plain.body).toMatch(/^<!doctype html>/i);
  expect(plain.headers["content-security-policy"]).toMatch(/^default-src 'self';/);
  expect(plain.headers["content-security-policy"]).not.toContain("unsafe");

  const packed = await fetch(server.url);
  expect(packed.headers.get("content-encoding")).toBe("gzip");
  expect(await packed.text()).toBe(plain.body);
  expect(await ask(server.url, { headers: { "if-none-match": plain.headers.etag! } })).toMatchObject({
    status: 304,
    body: "",
  });
  expect(await ask(server.url, { method: "HEAD" })).toMatchObject({
    headers: { "content-length": plain.headers["content-length"] },
    body: "",
  });
});
