// The client's session, as its socket and its server come and go.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { Client, type ClientOptions, type Mirror } from "@spindrift/client";
import { serveBargain } from "../fixtures/players";
import { freePort, soon, tickOf } from "../fixtures/probes";
import { adminToken, test as base, expect, type Server } from "../fixtures/server";
import { act, order } from "../fixtures/staff";

const test = base.extend<{ join: (url: string, options?: ClientOptions) => Promise<Client> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  join: async ({}, use) => {
    const clients: Client[] = [];
    await use(async (url, options) => {
      clients.push(await Client.connect(url, options));
      return clients.at(-1)!;
    });
    for (const client of clients) client.close();
  },
});

/** A way to the server that can break just as an ack comes back. */
async function badLine(server: Server) {
  const line = { url: "", acksToLose: 0 };
  const listener = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (bytes) => {
      if (line.acksToLose === 0 || !bytes.includes('"ack"') || !bytes.includes('"tick"'))
        return near.write(bytes);
      line.acksToLose--;
      far.destroy();
    });
    for (const end of [near, far])
      end.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  line.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return line;
}

test("an order whose answer is lost is applied once, and a bare step is not sent twice", async ({
  spindrift,
  join,
}) => {
  const server = await serveBargain(spindrift);
  const line = await badLine(server);
  let losses = 0;
  const sea = await join(line.url, { token: adminToken, frames: false, onLost: () => losses++ });
  const { player } = await sea.request("sign_on", { name: "Anne" });

  line.acksToLose = 2;
  expect(await sea.order({ kind: "buy", player, good: "wood", quantity: 5 })).toMatchObject({ tick: 0 });
  expect(losses).toBe(2);
  expect((await sea.get(`players/${player}/helm`)).cargo).toMatchObject([{ good: "wood", quantity: 5 }]);

  line.acksToLose = 1;
  await expect(sea.request("step", { ticks: 10 })).rejects.toMatchObject({ code: "unavailable" });
  expect(await tickOf(server)).toBe(10);
  line.acksToLose = 1;
  expect(await sea.request("step", { to_tick: 30 })).toMatchObject({ tick: 30 });
  expect(losses).toBe(4);
});

test("after a crash it is the same player with the same view, and a key still holds", async ({
  spindrift,
  join,
}) => {
  const server = await serveBargain(spindrift);
  let mirror: Mirror | undefined;
  const sea = await join(server.url, { frames: false, onFrame: (held) => (mirror = held) });
  await sea.request("sign_on", { name: "Anne" });
  await sea.request("view", { x: 0, y: 0, w: 900, h: 900, port: 1 });
  const purchase = { kind: "buy", good: "wood", quantity: 5 } as const;
  await sea.order(purchase, "the first lot");

  await server.stop("SIGKILL");
  mirror = undefined;
  const orders = Promise.all([sea.order(purchase, "the first lot"), sea.order(purchase)]);
  await serveBargain(spindrift, { port: server.port });
  await orders;
  expect((await sea.request("helm")).cargo).toMatchObject([{ good: "wood", quantity: 10 }]);
  await soon(() => mirror?.rows("members")).toContainEqual(expect.objectContaining({ value: "Timberless" }));
});

test("an order is never carried over into another world", async ({ spindrift, join }) => {
  const server = await serveBargain(spindrift);
  const sea = await join(server.url, { token: adminToken, frames: false });
  await server.stop();
  const outcome = sea.order({ kind: "announce", text: "For the old sea" }).catch((error) => error);
  const other = await serveBargain(spindrift, { port: server.port, world: "other.db" });
  expect(await outcome).toMatchObject({ code: "refused", reason: "other_world" });
  await sea.order({ kind: "announce", text: "For the new sea" });
  expect((await other.get("about")).announcements).toMatchObject([{ text: "For the new sea" }]);
});

test("it slows down for the socket's rate, and reads the chronicle from now on", async ({
  spindrift,
  join,
}) => {
  const server = await serveBargain(spindrift);
  const sea = await join(server.url, { token: adminToken, frames: false });
  const announce = (text: string) => sea.order({ kind: "announce", text });
  await announce("Too early");
  const chronicle = sea.chronicle();
  let first: string | undefined;
  void chronicle.next().then(({ value }) => (first = value?.text));
  await expect(async () => {
    await announce("In time");
    expect(first).toContain("In time");
  }).toPass();

  const texts = Array.from({ length: 130 }, (_, index) => `Notice ${index}.`);
  await Promise.all(texts.map(announce));
  const told: string[] = [];
  for await (const { text } of sea.chronicle({ after: 0 })) {
    told.push(...(/Notice \d+\./.exec(text) ?? []));
    if (told.length === texts.length) sea.close();
  }
  expect(told.sort()).toEqual(texts.sort());
});

test("each failure names its cause", async ({ spindrift, join }) => {
  await expect(join("localhost:8420")).rejects.toThrow(
    'begins with http:// or https://, unlike "localhost:8420"',
  );
  const nobody = `http://127.0.0.1:${await freePort()}`;
  await expect(join(nobody)).rejects.toThrow(`cannot connect to ${nobody}: `);
  const server = await serveBargain(spindrift);
  await expect(join(server.url, { token: "wrong" })).rejects.toMatchObject({ code: "unauthorized" });

  const sea = await join(server.url, { patienceMs: 300 });
  await sea.request("sign_on", { name: "Anne" });
  await expect(sea.order({ kind: "buy", good: "wood", quantity: 1000 })).rejects.toMatchObject({
    code: "refused",
    reason: expect.stringMatching(/^\w+$/),
    message: expect.stringMatching(/^quantity: /),
  });
  await expect(sea.get("ships/999")).rejects.toMatchObject({ code: "not_found" });
  await server.stop();
  await expect(sea.request("helm")).rejects.toMatchObject({ code: "unavailable" });
  sea.close();
  await expect(sea.get("status")).rejects.toThrow("this client has been closed");
});

test("a token that was voided meanwhile leaves a watcher", async ({ spindrift, join }) => {
  const server = await serveBargain(spindrift);
  const line = await badLine(server);
  const sea = await join(line.url, { frames: false });
  const { player } = await sea.request("sign_on", { name: "Anne" });
  await act(server, `players/${player}/token`);
  await order(server, { kind: "announce", text: "Still here" });
  line.acksToLose = 1;
  expect((await sea.request("about")).announcements).toMatchObject([{ text: "Still here" }]);
  expect(line.acksToLose).toBe(0);
  await expect(sea.request("helm")).rejects.toMatchObject({ code: "unauthorized" });
});
