// What a server and a relay do, and say, when NATS will not have them.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { certify } from "../fixtures/certificate";
import { Nats, test } from "../fixtures/nats";
import { freePort, metric, readiness, soon } from "../fixtures/probes";
import { expect } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

const tls = `tls { cert_file: "fullchain.pem", key_file: "privkey.pem" }`;
const account = (password: string, more = "") =>
  `authorization { users: [{ user: anne, password: "${password}" ${more} }] }`;

for (const list of ["tls://anne:secret@HERE", "nats://anne:secret@HERE,tls://HERE"]) {
  test(`${list} says nothing to a server that offers no TLS`, async ({ nats }) => {
    let heard = "";
    let hangUps = 0;
    const plain = createServer((socket) => {
      socket.on("data", (data) => (heard += data.toString()) && socket.end());
      socket.on("close", () => hangUps++).on("error", () => {});
      socket.write('INFO {"max_payload":1048576,"auth_required":true}\r\n');
    }).unref();
    await once(plain.listen(0, "127.0.0.1"), "listening");
    const here = `127.0.0.1:${(plain.address() as AddressInfo).port}`;

    const relay = await nats.relay({ nats: list.replaceAll("HERE", here) });
    await soon(() => hangUps).toBeGreaterThan(1);
    expect(heard).toBe("");
    expect(await readiness(relay)).toContain("offers no TLS");
    expect(relay.stderr).toMatch(new RegExp(`${here}.*offers no TLS`));
    plain.close();
  });
}

test("TLS needs a trusted certificate that names the host", async ({ spindrift, nats }) => {
  const trust = await certify(spindrift, "IP:127.0.0.1");
  await nats.start(`${tls}\n${account("p@ss/w%rd#")}`);
  const at = (host: string) => ({ nats: `tls://anne:p@ss/w%rd#@${host}:${nats.port}` });
  await spindrift.serve({ ...at("127.0.0.1"), paused: true }, trust);
  const relay = await nats.relay(at("127.0.0.1"), trust);
  const wary = await nats.relay(at("127.0.0.1"));
  const misled = await nats.relay(at("localhost"), trust);

  await soon(() => readiness(relay)).toBe("ready");
  await soon(() => wary.stderr).toMatch(/TLS failed.*self.signed certificate/);
  await soon(() => misled.stderr).toMatch(/TLS failed.*hostname mismatch/i);
  expect(await readiness(wary)).toBe("this relay cannot reach NATS: TLS failed");
  expect(spindrift.logs).not.toContain("p@ss");
});

test("a refused sign-in is named once, and tried until it is accepted", async ({ spindrift, nats }) => {
  const signedIn = { nats: nats.url.replace("//", "//anne:secret@") };
  await nats.start(account("another"));
  const authority = await spindrift.serve({ ...signedIn, paused: true });
  const relay = await nats.relay(signedIn);
  const refusedThenAccepted = async () => {
    await soon(() => readiness(relay)).toContain("refused the user, password or token");
    const errors = await metric(relay, "spindrift_nats_errors_total");
    await soon(() => metric(relay, "spindrift_nats_errors_total")).toBeGreaterThan(errors + 2);
    await nats.process.stop();
    await nats.start(account("secret"));
    await soon(() => readiness(relay)).toBe("ready");
  };

  await refusedThenAccepted();
  for (const { stderr } of [authority, relay]) expect(stderr.match(/refused the user/g)).toHaveLength(1);
  await nats.reload(account("another"));
  await refusedThenAccepted();
  expect(authority.stderr + relay.stderr).not.toContain("secret");
});

test("a forbidden subject is named, and taken up once it is allowed", async ({ spindrift, nats }) => {
  const signedIn = { nats: nats.url.replace("//", "//anne:secret@") };
  await nats.start(account("secret", `, permissions: { subscribe: { deny: "spindrift.v1.frame.*" } }`));
  await spindrift.serve({ ...signedIn, paused: true });
  const relay = await nats.relay(signedIn);
  await soon(() => relay.stderr).toMatch(/lacks a permission.*spindrift\.v1\.frame\.0/);
  expect(await readiness(relay)).toContain("lacks a permission");

  await nats.reload(account("secret"));
  await soon(() => readiness(relay)).toBe("ready");
});

test("messages are cut to the server's max_payload", async ({ spindrift, nats }) => {
  await nats.start("max_payload: 2048");
  const authority = await spindrift.serve({ nats: nats.url, paused: true });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");
  const ships = await authority.get("ships");
  expect(JSON.stringify(ships).length).toBeGreaterThan(2048);
  expect(await relay.get("ships")).toEqual(ships);
  const viewer = await Viewer.join(relay.socketUrl, "json");
  await soon(() => viewer.ships().size).toBeGreaterThan(20);
});

test("a publish that fails says why", async ({ nats }) => {
  await nats.start("max_payload: 8");
  const relay = await nats.relay();
  await soon(() => relay.stderr).toContain("cannot publish to NATS: its max_payload is too small");
  expect(await readiness(relay)).toContain("max_payload");
});

test("a relay that was told of one server of a cluster moves to another", async ({ spindrift, nats }) => {
  const [other, route] = [new Nats(spindrift, await freePort()), await freePort()];
  await nats.start(`cluster { name: sea, listen: "127.0.0.1:${route}" }`);
  await other.start(`cluster { name: sea, listen: "127.0.0.1:-1", routes: ["nats://127.0.0.1:${route}"] }`);
  await spindrift.serve({ nats: `nats://127.0.0.1:${await freePort()},${other.url}`, paused: true });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");

  await nats.process.stop("SIGKILL");
  await soon(() => relay.stderr).toMatch(/lost NATS[^]*connected to NATS/);
  await soon(async () => (await fetch(`${relay.url}api/v1/status`)).status).toBe(200);
});

test("a URL that can never work is refused without being repeated", async ({ spindrift }) => {
  const urls = ["port", "70000", "99999"].map((port) => `tls://anne:secret@127.0.0.1:${port}`);
  for (const url of [...urls, ","]) {
    const { code, stderr } = await spindrift.run(["relay", "--port", "0", "--nats", url]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("--nats: must be a URL")]);
    expect(stderr).not.toContain("secret");
  }
});
