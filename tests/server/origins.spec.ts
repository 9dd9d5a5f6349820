import { ask, knock, soon } from "../fixtures/probes";
import { expect, type Server, test } from "../fixtures/server";

const allowOrigin = "access-control-allow-origin";

function preflight(server: Server, origin: string, host = "sea") {
  const headers = { origin, host, "access-control-request-method": "POST" };
  return ask(`${server.url}api/v1/players`, { method: "OPTIONS", headers });
}

test("an origin matches however it is spelt, and no other does", async ({ spindrift }) => {
  const allowed = [
    "https://sea.example:443",
    "HTTP://Plain.Example:80/",
    "https://port.example:8443",
    "http://[0:0::1]:81",
    "http://10.0.0.1.example:80",
    "app://chart",
  ];
  const server = await spindrift.serve({ paused: true, "allow-origin": allowed.join(",") });
  const pages = {
    "https://sea.example": true,
    "http://plain.example": true,
    "https://port.example:8443": true,
    "http://[::1]:81": true,
    "http://10.0.0.1.example": true,
    "app://chart": true,
    "http://sea.example": false,
    "http://sea.example:443": false,
    "https://port.example": false,
    "https://sea.example.other.example": false,
    "https://sea.example@other.example": false,
    null: false,
  };
  for (const [origin, welcome] of Object.entries(pages)) {
    const { status, headers } = await preflight(server, origin);
    expect.soft([status, headers[allowOrigin]], origin).toEqual(welcome ? [204, origin] : [403, undefined]);
    expect.soft((await knock(server.socketUrl, { origin })).status, origin).toBe(welcome ? 101 : 403);
  }
  // As a proxy may write the server's own name.
  expect((await preflight(server, "https://own.example", "own.example:443")).status).toBe(204);
});

test("an allowed page can read every answer, and a cache keeps them apart", async ({ spindrift }) => {
  const origin = "https://sea.example";
  const server = await spindrift.serve({ paused: true, "allow-origin": origin });
  const cases: [string, number, string?][] = [
    ["", 200],
    ["api/v1/status", 200],
    ["api/v1/digest", 401],
    ["api/v1/players", 200, '{"name":"Anne"}'],
    ["api/v1/players", 413, " ".repeat(70_000)],
  ];
  for (const [path, status, body] of cases) {
    const method = body ? "POST" : "GET";
    expect.soft(await ask(server.url + path, { method, headers: { origin } }, body), path).toMatchObject({
      status,
      headers: { [allowOrigin]: origin, vary: expect.stringContaining("Origin") },
    });
  }
  const { headers } = await ask(server.url, { headers: { origin: "https://other.example" } });
  expect([headers[allowOrigin], headers.vary]).toEqual([undefined, "Accept-Encoding, Origin"]);
});

test("a star allows every page, and an entry that can match none is warned of", async ({ spindrift }) => {
  const useless = [
    "sea.example",
    "https://sea.example/game",
    "https://*.example",
    "https://sea.example:65979",
  ];
  const server = await spindrift.serve({ paused: true, "allow-origin": useless.join(",") });
  for (const entry of useless) await soon(() => server.stderr).toContain(`"${entry}" matches no page`);
  expect((await preflight(server, "https://sea.example")).status).toBe(403);

  const open = await spindrift.serve({ world: "open.db", paused: true, "allow-origin": "*" });
  expect((await preflight(open, "https://sea.example")).status).toBe(204);
});
