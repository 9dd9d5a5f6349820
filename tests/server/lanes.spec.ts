import { soon } from "../fixtures/probes";
import { expect, type Server, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

const corner = { x: 150, y: 150 };
const entryAt = (server: Server, { x, y }: typeof corner) => server.get(`pilot?x=${x}&y=${y}`);

test("the pilot book's open exits and signposts walk from one port to the next", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const port = await server.get("ports/0");
  const ashore = await entryAt(server, port);
  expect(ashore).toMatchObject({ terrain: "land", title: `The island of ${port.name}`, signposts: [] });
  expect(ashore.exits.filter(({ open }) => open)).toEqual([]);

  const { waypoints } = await server.get(`route?x=${port.x}&y=${port.y}&port=23`);
  let entry = await entryAt(
    server,
    waypoints.find(({ by_lane }) => by_lane),
  );
  const goal = entry.signposts[0].port;
  for (let steps = 0; entry.port?.id !== goal.id; steps++) {
    expect(steps).toBeLessThan(60);
    const { direction, text } = entry.signposts
      .filter(({ port }) => port.id === goal.id)
      .sort((a, b) => a.distance - b.distance)[0];
    expect(text).toContain(goal.name);
    expect(entry.exits).toContainEqual(expect.objectContaining({ direction, open: true, lane: true }));
    const step = (more: string, less: string) =>
      100 * (+direction.includes(more) - +direction.includes(less));
    entry = await entryAt(server, { x: entry.x + step("east", "west"), y: entry.y + step("south", "north") });
  }
  expect(entry).toMatchObject({ terrain: "port", title: `${goal.name} roads` });
});

test("open water is told in several ways, and each cell always in the same", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const row = [];
  for (let x = 0; x < 3000; x += 100) row.push(await entryAt(server, { x, y: 0 }));
  const open = row.filter(({ terrain, region }) => terrain === "open_water" && region === row[0].region);
  expect(new Set(open.map(({ prose }) => prose)).size).toBeGreaterThan(2);
  expect(await entryAt(server, { x: 99, y: 99 })).toEqual(row[0]);
  await expect(server.get("pilot?x=5")).rejects.toThrow("y: must be given");
  await expect(server.get("route?x=5&y=5&to_x=9")).rejects.toThrow("to_y: must be given with to_x");
  await expect(server.get("pilot?x=-5&y=0")).rejects.toThrow("400");
});

test("a reweave reaches viewers, survives kill -9 and replays; one that fails changes nothing", async ({
  spindrift,
}) => {
  const world = spindrift.path("lanes.db");
  const server = await spindrift.serve({ world, paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 1000, h: 1000, lanes: true });
  const atCorner = () =>
    viewer.mirror
      .rows("lanes")
      .filter((run) => run.from_x === 150 && run.from_y === 150 && run.from_junction);

  const { x, y } = await server.get("ports/3");
  const before = await (await server.post("intents", { kind: "reweave", pins: [corner, { x, y }] })).json();
  expect(before.detail).toContain("no lane is on land: pin 2");
  expect(await server.get("lanes")).toMatchObject({ reweaves: 0, pins: [] });
  expect((await entryAt(server, corner)).signposts).toEqual([]);
  expect(atCorner()).toEqual([]);

  const plan = { pins: [{ ...corner, junction: true }], links: [{ from: { pin: 0 }, to: { port: 3 } }] };
  expect((await server.post("intents", { kind: "reweave", ...plan }, "")).status).toBe(401);
  expect((await server.post("intents", { kind: "reweave", ...plan })).status).toBe(200);
  await soon(() => atCorner().length).toBeGreaterThan(0);
  const junction = await entryAt(server, corner);
  expect(junction.terrain).toBe("junction");

  await server.stop("SIGKILL");
  const resumed = await spindrift.serve({ world, paused: true });
  expect(await resumed.get("lanes")).toMatchObject({ reweaves: 1, ...plan });
  expect(await entryAt(resumed, corner)).toEqual(junction);
  await resumed.stop();
  expect((await spindrift.run(["verify", world])).code).toBe(0);
});

test("locked ports keep their names, coasts and places under any seed", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const draft = async (body: object) => (await server.post("drafts", { islands: 24, ...body })).json();
  const kept = (await draft({ seed: "1" })).ports.filter(({ id }) => id % 2 === 0);
  const scenario = { ports: kept.map((port) => ({ ...port, locked: true })) };
  for (let seed = 2; seed < 22; seed++) {
    const { ports, detail } = await draft({ seed: String(seed), scenario });
    expect(
      ports?.filter(({ id }) => id % 2 === 0),
      detail,
    ).toEqual(kept);
  }
  const crowded = { ports: [{ id: 1, x: kept[0].x, y: kept[0].y }] };
  expect((await draft({ seed: "1", scenario: crowded })).detail).toContain("from port 0");
  const ashore = { lanes: { pins: [{ x: kept[0].x, y: kept[0].y }] } };
  expect((await draft({ seed: "1", scenario: ashore })).detail).toContain("no lane is on land");
});
