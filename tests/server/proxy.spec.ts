// The example in docker/, under a real nginx.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import { createSecureContext } from "node:tls";
import { certify } from "../fixtures/certificate";
import { test } from "../fixtures/nats";
import { freePort, knock, metric, readiness, runTo, soon } from "../fixtures/probes";
import { binary, expect, type Server, type Spindrift } from "../fixtures/server";
import { drill, momentOf, rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";
import { report } from "../fixtures/world-file";

async function adapt(file: string, changes: Record<string, string>): Promise<string> {
  let text = await readFile(file, "utf8");
  for (const [example, here] of Object.entries(changes)) {
    expect(text).toContain(example);
    text = text.replaceAll(example, here);
  }
  return text;
}

/** Only the addresses, the files, the one process and the length of the timeout differ from the example. */
async function startNginx(
  spindrift: Spindrift,
  server: Server,
  { name = "IP:127.0.0.1", timeout = 60 } = {},
) {
  const port = await freePort();
  const trust = await certify(spindrift, name);
  const site = await adapt("docker/nginx.conf", {
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/spindrift": spindrift.folder,
    "127.0.0.1:8420": `127.0.0.1:${server.port}`,
    "proxy_read_timeout 60s": `proxy_read_timeout ${timeout}s`,
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const main = await adapt("docker/nginx-main.conf", {
    "user www-data;": "daemon off; master_process off;",
    "/run/": "",
    "/var/log/nginx/error.log": "stderr",
    "/var/log/nginx/": "",
    "include /etc/nginx/conf.d/*.conf;": `${scratch.join(" ")}\n${site}`,
  });
  await writeFile(spindrift.path("nginx.conf"), main);
  spindrift.spawn("/usr/sbin/nginx", ["-p", spindrift.folder, "-c", "nginx.conf", "-e", "stderr"]);
  await soon(() => existsSync(spindrift.path("nginx.pid"))).toBe(true);
  return { port, trust, ca: await readFile(trust.SSL_CERT_FILE) };
}

test("behind nginx, viewers of a paused world outlast its timeout, and each user has a limit", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true, "trusted-proxy": "127.0.0.1", "max-per-client": 1 });
  const { port, ca } = await startNginx(spindrift, server, { timeout: 4 });
  const join = (localAddress: string, headers = {}) =>
    knock(`wss://127.0.0.1:${port}/ws`, { ca, localAddress, headers, origin: `https://127.0.0.1:${port}` });

  expect((await join("127.0.0.2")).status).toBe(101);
  expect((await join("127.0.0.2", { "x-forwarded-for": "192.0.2.1" })).status).toBe(429);

  const { socket } = await join("127.0.0.3");
  const joined = performance.now();
  let lastHeard = joined;
  socket.on("message", () => (lastHeard = performance.now()));
  await soon(() => lastHeard - joined).toBeGreaterThan(4500);
  expect(await server.get("status")).toMatchObject({ viewers: 2, tick: 0 });
});

test("one nginx worker carries more than the 383 viewers that Debian's limit allows", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true, islands: 12, "request-rate": 10_000 });
  const { port, ca } = await startNginx(spindrift, server);
  const secureContext = createSecureContext({ ca });
  const options = { secureContext } as Parameters<typeof knock>[1];
  for (let joined = 0; joined < 400; joined += 100) {
    const crowd = Array.from({ length: 100 }, () =>
      knock(`wss://127.0.0.1:${port}/ws`, options, ["spindrift.v1"]),
    );
    expect(new Set((await Promise.all(crowd)).map(({ status }) => status))).toEqual(new Set([101]));
  }
  await soon(() => metric(server, "spindrift_viewers")).toBe(400);
});

for (const [name, host, stranger] of [
  ["IP:127.0.0.1", "127.0.0.1", "localhost"],
  ["DNS:localhost", "localhost", "127.0.0.1"],
]) {
  test(`sail and loadtest go through TLS if they trust a certificate for ${name}`, async ({ spindrift }) => {
    const server = await spindrift.serve();
    const { port, trust } = await startNginx(spindrift, server, { name });

    const sailor = spindrift.spawn(binary, ["sail", `https://${host}:${port}`, "--name", "Anne"], trust);
    sailor.child.stdin!.end("market\n");
    expect([await sailor.exited, sailor.stderr]).toEqual([0, ""]);
    expect((await server.get("players")).items).toMatchObject([{ name: "Anne" }]);

    const loadtest = (url: string, env = {}) =>
      spindrift.run(["loadtest", url, "--viewers", "5", "--seconds", "1", "--json"], env);
    const report = JSON.parse((await loadtest(`WSS://${host}:${port}/ws`, trust)).stdout);
    expect(report).toMatchObject({ connected: 5, disconnected: 0, errors: 0 });
    expect(report.frames).toBeGreaterThan(0);

    for (const [url, env, code, cause] of [
      [`https://${host}:${port}`, {}, 1, /not trusted: self.signed/],
      [`https://${stranger}:${port}`, trust, 1, /not trusted: .*mismatch/],
      [`https://127.0.0.1:${server.port}`, trust, 1, /TLS failed/],
      [`https://${host}:${port + 65536}`, trust, 2, /URL: must be/],
      [`https://anne:secret@${host}:${port}`, trust, 2, /must not hold a user or a password/],
    ] as const) {
      expect(await loadtest(url, env)).toMatchObject({ code, stderr: expect.stringMatching(cause) });
    }
  });
}

for (const way of ["nginx", "nginx and a relay"]) {
  test(`through ${way} a player trades, rewinds, drills, and comes back to her helm`, async ({
    spindrift,
    nats,
  }) => {
    const direct = way === "nginx";
    const proxied = { "trusted-proxy": "127.0.0.1" };
    if (!direct) await nats.start();
    const authority = await spindrift.serve({ paused: true, ...(direct ? proxied : { nats: nats.url }) });
    const upstream = direct ? authority : await nats.relay(proxied);
    await soon(() => readiness(upstream)).toBe("ready");
    const { port, ca } = await startNginx(spindrift, upstream);
    const site = `https://127.0.0.1:${port}`;
    const call = async (path: string, token = "", body?: object) => {
      const headers = {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const sent = request(`${site}/api/v1/${path}`, { ca, headers, method: body ? "POST" : "GET" });
      const [response] = await once(sent.end(JSON.stringify(body)), "response");
      return (await json(response)) as Record<string, unknown>;
    };
    const viewer = await Viewer.join(`wss://127.0.0.1:${port}/ws`, "binary", { ca, origin: site });
    const order = (intent: object) => viewer.request({ type: "intent", intent });
    const ship = () => viewer.mirror.rows("helm").find(({ name }) => name === "ship")?.value;

    const { token, player, ship: id } = await viewer.request({ type: "sign_on", name: "Anne" });
    const helm = await call(`players/${player}/helm`, token);
    const { good } = (helm.port as { market: { good: string; most_to_buy: number }[] }).market.find(
      ({ most_to_buy }) => most_to_buy >= 2,
    )!;
    expect(await order({ kind: "buy", good, quantity: 1 })).toMatchObject({ type: "ack" });
    expect(await call("intents", token, { kind: "buy", good, quantity: 1 })).toMatchObject({ tick: 0 });
    await soon(ship).toMatchObject({ id, hold_used: 2 });

    await runTo(authority, 300);
    const moment = await momentOf(authority);
    await runTo(authority, 600);
    await soon(async () => (await call("timeline")).last_tick).toBe(600);
    const { side } = await rewind(viewer, authority, 300);
    expect(await momentOf(authority, side)).toEqual(moment);
    expect(await call(`status?side=${side}`)).toMatchObject({ tick: 300 });
    await soon(() => [viewer.mirror.tick, viewer.ships().has(id)]).toEqual([300, true]);
    expect(await order({ kind: "sell", good })).toMatchObject({ reason: "in_the_past" });

    expect(await drill(viewer, { seed: "7" })).toEqual([await report(spindrift, "drill --seed 7")]);

    await viewer.request({ type: "return" });
    await soon(() => viewer.mirror.tick).toBe(600);
    const { message, ...answer } = await order({ kind: "aim", at: "rig" });
    expect(answer, message).toMatchObject({ type: "ack", tick: 600 });
    await soon(ship).toMatchObject({ id, aim: "rig" });
    await soon(() => metric(authority, "spindrift_side_worlds")).toBe(0);
  });
}
