import { once } from "node:events";
import { knock, metric, soon, tickOf } from "../fixtures/probes";
import { expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

// The JSON form of a fast sea fills a socket's buffers in a moment.
const busySea = { islands: 250, speed: 20 };

test("a viewer that falls behind skips to a keyframe, and nobody else does", async ({ spindrift }) => {
  const server = await spindrift.serve(busySea);
  const [slow, prompt] = [
    await Viewer.join(server.socketUrl, "json"),
    await Viewer.join(server.socketUrl, "json"),
  ];
  slow.socket.pause();
  await soon(() => prompt.frames).toBeGreaterThan(45);
  slow.socket.resume();
  await soon(() => metric(server, "spindrift_resyncs_total")).toBe(1);

  const { tick } = await (await server.post("clock", { paused: true })).json();
  await soon(() => [slow.mirror.tick, prompt.mirror.tick]).toEqual([tick, tick]);
  const ids = (viewer: Viewer) => [...viewer.ships().keys()].sort();
  await soon(() => String(ids(slow)) === String(ids(prompt))).toBe(true);
  expect(ids(slow).length).toBeGreaterThan(250);
  expect(slow.frames).toBeLessThan(prompt.frames - 20);
});

test("one that stops reading in mid-keyframe while it still sends is dropped, alone", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ islands: 1000, timeout: 2 });
  const prompt = await Viewer.join(server.socketUrl);
  const { socket } = await knock(server.socketUrl);
  socket.pause();
  const chatter = setInterval(() => socket.send('{"type":"view","x":0,"y":0,"w":99999,"h":99999}'), 50);
  await once(socket, "close");
  clearInterval(chatter);

  await soon(() => server.stderr).toContain("it has stopped reading");
  expect(await metric(server, "spindrift_viewers_dropped_total")).toBe(1);
  expect(await metric(server, "spindrift_resyncs_total")).toBe(0);
  expect(await prompt.look({ x: 0, y: 0, w: 500, h: 500 })).toMatchObject({ type: "ack" });
});

test("answers to one that floods without reading do not pile up", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 1000 });
  const { socket } = await knock(server.socketUrl);
  socket.pause();
  for (let id = 0; id < 5000; id++) socket.send(`{"type":"view","id":${id}}`);
  await soon(() => server.stderr).toContain("it asks without reading the answers");
  await soon(() => metric(server, "spindrift_viewers")).toBe(0);
});

test("a viewer that only answers pings stays up to date, and one that does not is dropped", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ timeout: 2 });
  const background = await Viewer.join(server.socketUrl);
  let pings = 0;
  background.socket.on("ping", () => pings++);
  const { socket: deaf } = await knock(server.socketUrl, { autoPong: false });
  await once(deaf, "close");
  await soon(() => pings).toBeGreaterThan(4);

  const tick = await tickOf(server);
  await soon(() => background.mirror.tick).toBeGreaterThan(tick);
  expect(await metric(server, "spindrift_viewers")).toBe(1);
});

test("a channel is encoded while anyone watches it, however many do", async ({ spindrift }) => {
  const server = await spindrift.serve();
  const viewers = [await Viewer.join(server.socketUrl)];
  await soon(() => viewers[0]!.ships().size).toBeGreaterThan(0);
  await soon(() => metric(server, "spindrift_channels")).toBeGreaterThan(0);
  const channels = await metric(server, "spindrift_channels");
  for (let more = 0; more < 10; more++) viewers.push(await Viewer.join(server.socketUrl));
  await soon(() => viewers.every((viewer) => viewer.frames > 2)).toBe(true);
  expect(await metric(server, "spindrift_channels")).toBe(channels);

  for (const viewer of viewers) viewer.socket.close();
  await soon(() => metric(server, "spindrift_channels")).toBe(0);
});

test("the load test reports what its viewers saw", async ({ spindrift }) => {
  const server = await spindrift.serve({ speed: 3 });
  const { stdout } = await spindrift.run([
    "loadtest",
    server.url,
    "--viewers",
    "120",
    "--seconds",
    "1",
    "--json",
  ]);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    connected: 120,
    slow_readers: 1,
    decoding: 2,
    disconnected: 0,
    errors: 0,
    speed: 3,
  });
  expect(report.frames).toBeGreaterThan(120);
  expect(report.frames).toBeLessThan(await metric(server, "spindrift_frames_sent_total"));

  await server.stop();
  expect(await spindrift.run(["loadtest", server.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("cannot reach"),
  });
});
