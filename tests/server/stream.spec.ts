// Seeded walks over views, speeds and moments of joining. After each, the world is stopped and what the viewer
// has decoded is compared with what the HTTP API says.
import { writeFile } from "node:fs/promises";
import type { View } from "@spindrift/client";
import { runTo, soon, tickOf } from "../fixtures/probes";
import { seeded } from "../fixtures/seeded";
import { expect, type Server, test } from "../fixtures/server";
import { type Form, Viewer } from "../fixtures/viewer";

/** The API gives positions to a tenth of a unit. */
const apiRounding = 0.051;

const within = (view: View, { x, y }: { x: number; y: number }) =>
  x >= view.x && x <= view.x + view.w && y >= view.y && y <= view.y + view.h;

async function runFor(server: Server, ticks: number, speed: number): Promise<number> {
  const until = (await tickOf(server)) + ticks;
  await runTo(server, until, speed);
  return until;
}

async function shipErrors(server: Server, viewer: Viewer, view: View): Promise<string[]> {
  const truth = new Map((await server.get("ships?limit=1000")).items.map((ship) => [ship.id, ship]));
  const seen = viewer.ships();
  const missing = [...truth.values()].filter((ship) => within(view, ship) && !seen.has(ship.id));
  const wrong = [...seen.values()].filter(({ id, x, y, role, state, quantum }) => {
    const ship = truth.get(id);
    if (!ship || ship.role !== role || ship.state !== state) return true;
    return Math.max(Math.abs(ship.x - x), Math.abs(ship.y - y)) > quantum + apiRounding;
  });
  return [
    ...missing.map(({ id }) => `${id} is missing`),
    ...wrong.map((ship) => `${JSON.stringify(ship)} is wrong`),
  ];
}

async function portErrors(server: Server, viewer: Viewer, view: View): Promise<number[]> {
  const seen = new Map(viewer.mirror.rows("ports").map((port) => [port.id, port]));
  return (await server.get("ports?limit=1000")).items
    .filter((port) => within(view, port) || seen.has(port.id))
    .filter(
      ({ id, name, population }) =>
        seen.get(id)?.name !== name || Math.abs(seen.get(id)!.population - population) > 1,
    )
    .map(({ id }) => id);
}

for (const [form, seed] of [
  ["binary", 1],
  ["json", 2],
] as [Form, number][]) {
  test(`a ${form} viewer holds the server's state within a quantum, wherever and whenever it looks`, async ({
    spindrift,
  }) => {
    const random = seeded(seed);
    const server = await spindrift.serve({ islands: 60, seed, paused: true });
    await runFor(server, 3000, 1000);
    const first = await Viewer.join(server.socketUrl, form);
    const { width, height } = first.mirror.description;
    let compared = 0;

    for (let round = 0; round < 8; round++) {
      const w = [900, 2400, 6000, 20_000][round % 4]!;
      const view = { x: random() * width - w / 2, y: random() * height - w / 3, w, h: w * 0.7 };
      const running = runFor(
        server,
        10 + Math.floor(random() * 10) * (round % 2 ? 1 : 30),
        round % 2 ? 2 : 20,
      );
      const latecomer = await Viewer.join(server.socketUrl, form);
      await Promise.all([first.look(view), latecomer.look(view)]);
      const tick = await running;
      for (const viewer of [first, latecomer]) {
        await expect.poll(() => viewer.mirror.tick).toBe(tick);
        await expect.poll(() => shipErrors(server, viewer, view), { intervals: [100] }).toEqual([]);
        if (round % 4 === 3) await expect.poll(() => portErrors(server, viewer, view)).toEqual([]);
        compared += viewer.ships().size;
      }
      latecomer.socket.close();
    }
    expect(compared).toBeGreaterThan(500);
  });
}

test("headings are by the compass, as a player's orders are", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 60, paused: true });
  await runFor(server, 3000, 1000);
  const viewer = await Viewer.join(server.socketUrl, "json");
  const underWay = () => viewer.mirror.rows("ships").filter(({ vx, vy }) => Math.hypot(vx, vy) > 2);
  await expect.poll(() => underWay().length).toBeGreaterThan(20);
  const bowFirst = underWay().filter(({ heading, vx, vy }) => {
    const radians = (heading * Math.PI) / 180;
    return (vx * Math.sin(radians) - vy * Math.cos(radians)) / Math.hypot(vx, vy) > 0.95;
  });
  // A few are set sideways by a storm or a neighbour.
  expect(bowFirst.length / underWay().length).toBeGreaterThan(0.8);
});

test("both forms decode to the same rows, in every kind of channel", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 40, paused: true });
  await runFor(server, 20_000, 1000);
  const ship = (await server.get("ships?limit=1000")).items.findLast(
    ({ role, state }) => role === "merchant" && state === "sailing",
  );
  const view = {
    x: 0,
    y: 0,
    w: 9000,
    h: 9000,
    overlay: "price_of_food",
    links: "trade",
    ship: ship.id,
    port_beliefs: 3,
  };
  const viewers = [
    await Viewer.join(server.socketUrl, "binary"),
    await Viewer.join(server.socketUrl, "json"),
  ];
  await Promise.all(viewers.map((viewer) => viewer.look(view)));
  await runFor(server, 60, 2);

  const tablesOf = ({ mirror }: Viewer) =>
    Object.fromEntries(
      mirror.description.tables.map(({ name }) => [
        name,
        mirror.rows(name as "ships").sort((a, b) => a.id - b.id),
      ]),
    );
  await expect(() => expect(tablesOf(viewers[0]!)).toEqual(tablesOf(viewers[1]!))).toPass();
  const filled = Object.entries(tablesOf(viewers[0]!)).flatMap(([name, rows]) => (rows.length ? [name] : []));
  expect(filled).toEqual(
    expect.arrayContaining(["ships", "ports", "readings", "links", "news", "members", "beliefs"]),
  );
});

test("the inspected port is streamed as its route gives it", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 100, h: 100, port: 5 });
  await runFor(server, 2400, 100);
  const members = () =>
    Object.fromEntries(viewer.mirror.rows("members").map(({ name, value }) => [name, value]));
  await expect.poll(members).toEqual(await server.get("ports/5"));
});

test("a storm is listed, found and streamed while it blows, and keeps its page and log afterwards", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  while ((await server.get("storms")).items.length === 0) await runFor(server, 300, 1000);
  const [{ id, name, until }] = (await server.get("storms")).items;
  const { items: found } = await server.get(`search?q=${encodeURIComponent(name)}`);
  expect(found).toContainEqual(expect.objectContaining({ kind: "storm", id, name }));

  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 100, h: 100, storm: id });
  await runFor(server, 100, 100);
  const members = () =>
    Object.fromEntries(viewer.mirror.rows("members").map(({ name, value }) => [name, value]));
  await expect.poll(members).toEqual(await server.get(`storms/${id}`));

  await runTo(server, until + 100);
  await soon(async () => (await server.get(`storms/${id}`)).state).toBe("blown_out");
  expect((await server.get("storms")).items.map((storm) => storm.id)).not.toContain(id);
  expect((await server.get(`storms/${id}/log`)).items.at(-1).text).toContain(name);
  await expect(server.get("storms/9999")).rejects.toThrow(/404.*id: no storm 9999/);
});

test("a very wide view of a great sea gets landmarks in place of ships", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 2000, paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  await expect.poll(() => viewer.mirror.rows("landmarks").length).toBe(2000);
  expect(viewer.ships().size).toBe(0);

  const [{ x, y }] = viewer.mirror.rows("landmarks");
  await viewer.look({ x: x - 500, y: y - 500, w: 1000, h: 1000 });
  await expect.poll(() => viewer.ships().size).toBeGreaterThan(0);
  await expect.poll(() => viewer.mirror.rows("landmarks")).toEqual([]);
});

test("ships are reckoned rightly as the tick passes 2³²", async ({ spindrift }) => {
  await writeFile(spindrift.path("late.json"), JSON.stringify({ tick: 2 ** 32 - 300 }));
  const server = await spindrift.serve({ scenario: "late.json", paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  const tick = await runFor(server, 600, 20);
  await expect.poll(() => viewer.mirror.tick).toBe(tick);
  expect(tick).toBeGreaterThan(2 ** 32);
  expect(await shipErrors(server, viewer, { x: 0, y: 0, w: 1e5, h: 1e5 })).toEqual([]);
});

test("a bad view is refused by field, with what is allowed", async ({ spindrift }) => {
  const server = await spindrift.serve();
  const viewer = await Viewer.join(server.socketUrl);
  const refusals: [object, RegExp][] = [
    [{ x: "west" }, /x must be a number from/],
    [{ w: 0 }, /w must be a number from 1 to/],
    [{ h: 1e12 }, /h must be a number from 1 to/],
    [{ overlay: "hoards" }, /overlay must be one of: wealth, /],
    [{ links: 3 }, /links must be one of: alliances, /],
    [{ port: 27 }, /port must be an id from 0 to 26/],
    [{ ship: 1.5 }, /ship must be an id/],
  ];
  for (const [fault, message] of refusals) {
    const reply = await viewer.look({ x: 0, y: 0, w: 100, h: 100, ...fault });
    expect(reply).toMatchObject({
      type: "error",
      code: "bad_request",
      message: expect.stringMatching(message),
    });
  }
});
