// The example in docker/, under a real nginx.
import { readFile, writeFile } from "node:fs/promises";
import { freePort, knock, soon } from "../fixtures/probes";
import { expect, type Server, type Spindrift, test } from "../fixtures/server";

const certificateRequest =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem -out fullchain.pem " +
  "-subj /CN=spindrift -addext subjectAltName=IP:127.0.0.1";

/** Only the addresses, the files and the length of the timeout differ from the example. */
async function startNginx(spindrift: Spindrift, server: Server): Promise<number> {
  const port = await freePort();
  expect(await spindrift.spawn("openssl", certificateRequest.split(" ")).exited).toBe(0);
  let site = await readFile("docker/nginx.conf", "utf8");
  for (const [example, here] of Object.entries({
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/spindrift": spindrift.folder,
    "127.0.0.1:8420": `127.0.0.1:${server.port}`,
    "proxy_read_timeout 60s": "proxy_read_timeout 4s",
  })) {
    expect(site).toContain(example);
    site = site.replaceAll(example, here);
  }
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  await writeFile(
    spindrift.path("nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${scratch.join(" ")}\n${site} }`,
  );
  spindrift.spawn("/usr/sbin/nginx", ["-p", spindrift.folder, "-c", "nginx.conf", "-e", "stderr"]);
  return port;
}

test("behind nginx, viewers of a paused world outlast its timeout, and each user has a limit", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true, "trusted-proxy": "127.0.0.1", "max-per-client": 1 });
  const port = await startNginx(spindrift, server);
  const ca = await readFile(spindrift.path("fullchain.pem"));
  const join = (localAddress: string, headers = {}) =>
    knock(`wss://127.0.0.1:${port}/ws`, { ca, localAddress, headers, origin: `https://127.0.0.1:${port}` });

  await expect(async () => expect((await join("127.0.0.2")).status).toBe(101)).toPass({ intervals: [50] });
  expect((await join("127.0.0.2", { "x-forwarded-for": "192.0.2.1" })).status).toBe(429);

  const { socket } = await join("127.0.0.3");
  const joined = performance.now();
  let lastHeard = joined;
  socket.on("message", () => (lastHeard = performance.now()));
  await soon(() => lastHeard - joined).toBeGreaterThan(4500);
  expect(await server.get("status")).toMatchObject({ viewers: 2, tick: 0 });
});
