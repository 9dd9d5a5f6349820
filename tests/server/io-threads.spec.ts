import { once } from "node:events";
import { test } from "../fixtures/nats";
import { knock, metric, readiness, runTo, soon } from "../fixtures/probes";
import { expect, type Server } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";

const threads = [0, 1, 2];
const viewersByThread = (server: Server) =>
  Promise.all(threads.map((thread) => metric(server, `spindrift_io_thread_viewers{thread="${thread}"}`)));

async function joinInTurn(server: Server, count: number): Promise<Viewer[]> {
  const viewers = [];
  while (viewers.length < count)
    viewers.push(await Viewer.join(server.socketUrl, viewers.length % 2 ? "json" : "binary"));
  return viewers;
}

for (const kind of ["server", "relay"]) {
  test(`a ${kind}'s threads share its viewers evenly, show them one sea, and count as one`, async ({
    spindrift,
    nats,
  }) => {
    const flags = { "io-threads": threads.length };
    await nats.start();
    const authority = await spindrift.serve({ nats: nats.url, paused: true, ...flags });
    const server = kind === "relay" ? await nats.relay(flags) : authority;
    await soon(() => readiness(server)).toBe("ready");
    const viewers = await joinInTurn(server, 9);
    expect(await viewersByThread(server)).toEqual([3, 3, 3]);

    await runTo(authority, 200, 25);
    const picture = (viewer: Viewer) => JSON.stringify([...viewer.ships().keys()].sort());
    for (const viewer of viewers) await soon(() => viewer.mirror.tick).toBe(200);
    await soon(() => viewers[0]!.ships().size).toBeGreaterThan(20);
    await soon(() => new Set(viewers.map(picture)).size).toBe(1);
    const framesSeen = () => viewers.reduce((sum, viewer) => sum + viewer.frames, 0);
    await soon(async () => (await metric(server, "spindrift_frames_sent_total")) - framesSeen()).toBe(0);
    expect(await metric(server, "spindrift_viewers")).toBe(9);
    await soon(async () => (await server.get("status")).viewers).toBe(9);

    await soon(async () => (await authority.get("timeline")).last_tick).toBe(200);
    await rewind(viewers[2]!, server, 100);
    await soon(() => viewers[2]!.mirror.tick).toBe(100);

    for (const leaving of [1, 4]) viewers[leaving]!.socket.close();
    await soon(() => viewersByThread(server)).toEqual([3, 1, 3]);
    const staying = [viewers[0]!, viewers[2]!, ...(await joinInTurn(server, 2))];
    expect(await viewersByThread(server)).toEqual([3, 3, 3]);

    const closes = staying.map(async ({ socket }) => (await once(socket, "close"))[0]);
    expect(await server.stop()).toBe(0);
    expect(await Promise.all(closes)).toEqual([1001, 1001, 1001, 1001]);
  });
}

test("a client's limit of connections holds over all the threads", async ({ spindrift }) => {
  const server = await spindrift.serve({ "io-threads": threads.length, "max-per-client": 4 });
  const join = () => knock(server.socketUrl, { localAddress: "127.0.0.2" });
  const knocks = await Promise.all(Array.from({ length: 12 }, join));
  const admitted = knocks.filter(({ status }) => status === 101);
  expect(admitted).toHaveLength(4);
  for (const { socket } of admitted) socket.close();
  for (let again = 0; again < 4; again++) await soon(async () => (await join()).status).toBe(101);
  expect((await join()).status).toBe(429);
});
