// The example in docker/, under a real nginx.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createSecureContext } from "node:tls";
import { certify } from "../fixtures/certificate";
import { freePort, knock, metric, soon } from "../fixtures/probes";
import { binary, expect, type Server, type Spindrift, test } from "../fixtures/server";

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
