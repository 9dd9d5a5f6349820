import { ask, freePort, metric } from "../fixtures/probes";
import { adminToken, expect, type Server, test } from "../fixtures/server";
import { chunk, exchange, handshake, head } from "../fixtures/wire";

const admin = { Authorization: `Bearer ${adminToken}` };
const chunked = { "Transfer-Encoding": "chunked" };
const setClock = head("POST /api/v1/clock", { ...admin, ...chunked });
const health = head("GET /healthz");
const letters = (count: number) => "a".repeat(count);

async function statuses(server: Server, ...parts: (string | RegExp)[]): Promise<number[]> {
  return (await exchange(server, ...parts)).map((reply) => reply.status);
}

/** Each is answered once, and the connection is not trusted with the request that follows. */
async function expectRefusals(server: Server, status: number, cases: [string, RegExp][]): Promise<void> {
  for (const [request, cause] of cases) {
    expect
      .soft(await exchange(server, request + health), request.slice(0, 150))
      .toMatchObject([{ status, body: expect.stringMatching(cause) }]);
  }
}

for (const command of ["serve", "relay"]) {
  test(`no part of a request escapes the size limits, or stops ${command}`, async ({ spindrift }) => {
    const server = await (command === "serve"
      ? spindrift.serve({ paused: true })
      : spindrift.listen("relay", { nats: `nats://127.0.0.1:${await freePort()}` }));
    await expectRefusals(server, 413, [
      [`${setClock}0\r\nX: ${letters(70_000)}\r\n\r\n`, /trailers, may have 32768 bytes/],
      [`${setClock}0\r\n${letters(70_000)}: x\r\n\r\n`, /trailers/],
      [`${setClock}0\r\n${"X: y\r\n".repeat(10_000)}\r\n`, /trailers/],
      [setClock + chunk("x", `;${letters(1 << 20)}`), /chunk's header/],
      [setClock + "0".repeat(70_000), /chunk's header/],
      [setClock + chunk(" ", `;${letters(20_000)}`).repeat(30), /chunks' headers may have 524288/],
      [setClock + `${"0".repeat(20_000)}${chunk(" ")}`.repeat(30), /chunks' headers/],
      [setClock + chunk(letters(40_000)).repeat(2), /a body may have 65536/],
      [head(`GET /?${letters(20_000)}`, { X: letters(20_000) }), /URL and headers may have 32768/],
      [head("GET /", { X: letters(70_000) }), /URL and headers/],
    ]);
    expect(await statuses(server, health)).toEqual([200]);
    expect(await server.stop()).toBe(0);
  });
}

test("a request may fill the limits exactly, in chunks of any size", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const padded = (size: number) =>
    head("GET /healthz", { X: letters(size - head("GET /healthz", { X: "" }).length) });
  expect(await statuses(server, padded(32_768) + padded(32_768) + padded(32_769))).toEqual([200, 200, 413]);

  const body = '{"speed":3}'.padEnd(65_536);
  const crumbs = body.replace(/./g, (byte) => chunk(byte));
  const whole = chunk(body, ";note=1");
  expect(await statuses(server, `${setClock}${whole}0\r\n\r\n${setClock}${crumbs}0\r\n\r\n`)).toEqual([
    200, 200,
  ]);
});

test("a trailer is not a header", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const body = `${chunk('{"speed":7}')}0\r\n`;
  const signedLate = `${head("POST /api/v1/clock", chunked)}${body}Authorization: ${admin.Authorization}\r\n\r\n`;
  expect(await statuses(server, signedLate)).toEqual([401]);
  expect((await server.get("status")).speed).toBe(1);
  const trailers = "Origin: https://other.example\r\nConnection: close\r\n\r\n";
  expect(await statuses(server, setClock + body + trailers + health)).toEqual([200, 200]);
});

test("a request whose host or end is in doubt is refused, and its body is not run", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const coded = (coding: string, more = {}) => head("GET /healthz", { "Transfer-Encoding": coding, ...more });
  const noChunks = "0\r\n\r\n";
  await expectRefusals(server, 400, [
    [coded("gzip"), /Transfer-Encoding: must be chunked, not .*gzip/],
    [coded(""), /Transfer-Encoding/],
    [coded("chunked, gzip"), /Transfer-Encoding/],
    [coded("gzip, chunked") + noChunks, /Transfer-Encoding/],
    [coded("gzip", { "transfer-encoding": "chunked" }) + noChunks, /Transfer-Encoding/],
    [coded("identity", { "Content-Length": 0 }), /Transfer-Encoding/],
    [coded("chunked", { "Content-Length": 5 }) + noChunks, /Content-Length/],
    [coded("chunked").replace("1.1", "1.0") + noChunks, /needs HTTP\/1.1/],
    [head("GET /", { "Content-Length": 0, "content-length": 5 }), /Content-Length/],
    [head("GET /", { host: "other" }), /Host: must be given once, not 2/],
    [head("GET http://sea/", { host: "sea" }), /Host: must be given once, not 2/],
    [head("GET /", { Host: undefined }), /Host: must be given once, not 0/],
    [head("GET /", { Host: "sea, other" }), /Host: must be a name/],
    [head("GET /", { Host: "sea/other" }), /Host: must be a name/],
    [head("GET http://anne@sea/"), /target/],
    [head("GET ftp://sea/"), /target/],
    [head("GET healthz"), /target/],
  ]);
  expect(await statuses(server, "GET /healthz HTTP/1.0\r\n\r\n")).toEqual([200]);
  for (const Host of ["", "[::1]:80", "::1:80", "10.0.0.1.example", "sea_1"]) {
    expect.soft(await statuses(server, head("GET /healthz", { Host })), Host).toEqual([200]);
  }
});

test("one who waits to send a body is invited, unless it is too large", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const asking = (length: number) =>
    head("POST /api/v1/clock", { ...admin, Expect: "100-Continue", "Content-Length": length });
  expect(await statuses(server, asking(11), /^HTTP/, '{"speed":2}', health)).toEqual([100, 200, 200]);
  expect(await statuses(server, asking(70_000), /^HTTP/)).toEqual([413]);
  expect(await statuses(server, asking(11).replace("1.1", "1.0"), '{"speed":2}')).toEqual([200]);
});

test("a target may be a whole URL, whose host overrules Host", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  for (const site of ["http://sea", "HTTPS://[::1]:8420", "http://10.0.0.1.example"]) {
    const [page, ports] = await exchange(
      server,
      head(`GET ${site}`),
      head(`GET ${site}/api/v1/ports?limit=2`),
    );
    expect(page!.body).toMatch(/^<!doctype html>/i);
    expect(JSON.parse(ports!.body).items).toHaveLength(2);
  }
  const from = (Origin: string) => head("GET http://named:81/ws", { ...handshake, Origin });
  expect(await statuses(server, from("http://sea"), from("http://named:81"))).toEqual([403, 101]);
});

test("a query is read as browsers and curl send it", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const unescaped = Buffer.from("[é]{|}^`#?=").toString("latin1");
  const [odd, ...others] = await exchange(
    server,
    head(`GET /api/v1/ports?&&limit=${unescaped}+%2B%2541%26&cursor&`),
    head("GET /healthz?100%"),
    head("GET /api/v1/status?"),
  );
  expect(JSON.parse(odd!.body).detail).toContain(`not "${unescaped} +%41&"`);
  expect(others).toMatchObject([{ status: 200 }, { status: 200 }]);
});

test("every response has the date", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const began = Date.now() - 1000;
  for (const request of [health, head("GET /api/v1/status"), head("GET /ws", handshake), "ahoy\r\n\r\n"]) {
    const date = (await exchange(server, request))[0]!.headers.date;
    expect(new Date(date!).toUTCString()).toBe(date);
    expect(Date.parse(date!)).toBeGreaterThanOrEqual(began);
    expect(Date.parse(date!)).toBeLessThanOrEqual(Date.now());
  }
});

test("If-None-Match takes a star, a list and a tag that has lost its W/", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const etag = (await ask(server.url)).headers.etag!;
  const cases: [string, string, number][] = [
    ["/", "*", 304],
    ["/", `"other", ${etag}`, 304],
    ["/", etag.slice(2), 304],
    ["/", '"other"', 200],
    ["/api/v1/status", "*", 304],
    ["/api/v1/status", etag, 200],
    ["/nowhere", "*", 404],
  ];
  for (const [path, held, status] of cases) {
    const request = head(`GET ${path}`, { "If-None-Match": held });
    expect.soft(await statuses(server, request, health), request).toEqual([status, 200]);
  }
});

test("a refused handshake names its cause, and is counted as what it was", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const cases: [Record<string, string | undefined>, number, RegExp][] = [
    [{ "Sec-WebSocket-Key": undefined }, 400, /Sec-WebSocket-Key/],
    [{ "Sec-WebSocket-Key": letters(25) }, 400, /Sec-WebSocket-Key/],
    [{ "Sec-WebSocket-Version": undefined }, 400, /Sec-WebSocket-Version/],
    [{ Host: undefined }, 400, /Host/],
    [{ "Sec-WebSocket-Version": "8" }, 426, /"upgrade_required".*must be 13/],
  ];
  for (const [change, status, cause] of cases) {
    const headers = status === 426 ? { "sec-websocket-version": "13" } : {};
    expect
      .soft(await exchange(server, head("GET /ws", { ...handshake, ...change })))
      .toMatchObject([{ status, headers, body: expect.stringMatching(cause) }]);
  }
  expect(await statuses(server, head("GET /ws", handshake))).toEqual([101]);
  const count = (status: number) => metric(server, `spindrift_http_responses_total{status="${status}"}`);
  expect([await count(101), await count(400), await count(426)]).toEqual([1, 4, 1]);
});

test("an Upgrade header does not lift the rate limit from the other routes", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true, "request-rate": 1 });
  expect(await statuses(server, head("GET /healthz", handshake).repeat(200))).toContain(429);
});

test("the lengths that OpenAPI states are in characters", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const { paths } = await server.get("openapi.json");
  const statusOf = async (query: string) => (await ask(`${server.url}api/v1/${query}`)).status;
  for (const route of ["events", "search"]) {
    const { parameters } = paths[`/api/v1/${route}`].get;
    const { maxLength } = parameters.find(({ name }: { name?: string }) => name === "q").schema;
    for (const letter of ["a", "é", "🌊"].map(encodeURIComponent)) {
      expect.soft(await statusOf(`${route}?q=${letter.repeat(maxLength)}`)).toBe(200);
      expect.soft(await statusOf(`${route}?q=${letter.repeat(maxLength + 1)}`)).toBe(400);
    }
    expect.soft(await statusOf(`${route}?q=${"%80".repeat(5000)}`)).toBe(400);
  }

  // The intent is refused once its key has passed.
  const intent = { kind: "set_voyage", ship: 99_999, stops: [] };
  for (const [length, status] of [
    [200, 422],
    [201, 400],
  ] as const) {
    const key = "é".repeat(length);
    expect.soft((await server.post("intents", { intent, key })).status).toBe(status);
    const body = JSON.stringify(intent);
    const fields = { "Idempotency-Key": Buffer.from(key).toString("latin1"), "Content-Length": body.length };
    expect
      .soft(await statuses(server, head("POST /api/v1/intents", { ...admin, ...fields }), body))
      .toEqual([status]);
  }
});
