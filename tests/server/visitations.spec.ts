import { writeFile } from "node:fs/promises";
import { cast, goAshore, sevenDays, stepTicks } from "../fixtures/ashore";
import { Captain } from "../fixtures/players";
import { digestOf, runTo, soon } from "../fixtures/probes";
import { expect, type Spindrift, test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";

const small = { islands: 12, paused: true };

test("a visitation survives kill -9, ends as it would have, and replays", async ({ spindrift }) => {
  async function visit(world: string, killed: boolean) {
    let server = await spindrift.serve({ ...small, world });
    await goAshore(server, 2);
    await cast(server, 2, "rain", 240, 340);
    await runTo(server, 200 * stepTicks + 7);
    expect((await cast(server, 2, "food", 700, 300)).status).toBe(200);
    if (killed) {
      const before = await server.get("ports/2/visitation");
      await server.stop("SIGKILL");
      server = await spindrift.serve({ ...small, world });
      expect(await server.get("ports/2/visitation")).toEqual(before);
    }
    await runTo(server, sevenDays);
    const record = await server.get("ports/2/visitation");
    await server.stop();
    return record;
  }
  const record = await visit("killed.db", true);
  expect(record).toMatchObject({ ended: true, step: 560, power: 5, summary: { casts: 2 } });
  expect(record).toEqual(await visit("steady.db", false));
  expect(await spindrift.run(["verify", "killed.db"])).toMatchObject({ code: 0 });
});

test("a finished visitation stays readable and unchanged after the world has let it go", async ({
  spindrift,
}) => {
  await writeFile(spindrift.path("rules.json"), JSON.stringify({ visitations: { rest_days: 1 } }));
  const server = await spindrift.serve({ ...small, rules: "rules.json" });
  for (const port of [2, 5]) await goAshore(server, port);
  await cast(server, 2, "rain", 240, 340);
  expect((await server.get("visitations/running")).items).toHaveLength(2);
  await runTo(server, sevenDays);
  const record = await server.get("ports/2/visitation");
  await runTo(server, sevenDays + 1500);

  await expect(server.get("ports/2/visitation")).rejects.toThrow("404");
  await soon(() => server.get("visitations?limit=1")).toMatchObject({ items: [{ id: 1 }], next: "1" });
  expect(await server.get("visitations?limit=1&cursor=1")).toMatchObject({ items: [{ id: 0 }], next: null });
  expect((await server.get("visitations?port=2")).items).toMatchObject([{ legacy: record.legacy }]);
  expect(await server.get("visitations/0")).toEqual(record);

  const viewer = await Viewer.join(server.socketUrl);
  const listedAt = async (tick: number) =>
    (await server.get(`visitations?side=${(await rewind(viewer, server, tick)).side}`)).items.length;
  expect([await listedAt(sevenDays - 1), await listedAt(sevenDays)]).toEqual([0, 2]);

  const { items } = await server.get("events?port=2&kind=visitation_began,miracle,visitation_ended");
  expect(items.map(({ text }: { text: string }) => text)).toEqual([
    expect.stringMatching(/^After seven days, \d+ islanders at/),
    expect.stringMatching(/^Rain fell from a clear sky at .+, before 12 witnesses/),
    expect.stringContaining("went ashore"),
  ]);
  const modifiers = (await server.get("ports/2")).modifiers.map(({ name }: { name: string }) => name);
  expect(modifiers).toContain(`belief_in_${record.legacy.prevailing}`);
});

test("the name of a player who goes ashore leads to her page", async ({ spindrift }) => {
  const server = await spindrift.serve(small);
  const anne = await Captain.signOn(server, "Anne");
  expect(await anne.order({ kind: "begin_visitation", port: 2 })).toBe("200");
  await soon(() => server.get("events?kind=visitation_began")).toMatchObject({ items: [{}] });
  const [{ text, links }] = (await server.get("events?kind=visitation_began")).items;
  const link = links.find(
    ({ start, end }: { start: number; end: number }) => text.slice(start, end) === "Anne",
  );
  await soon(() => server.get(`people/${link.person}`)).toMatchObject({ name: "Anne" });
});

test("a refused cast says why, and changes nothing", async ({ spindrift }) => {
  const server = await spindrift.serve(small);
  await goAshore(server, 2);
  for (const miracle of ["rain", "rain", "rain", "food"]) await cast(server, 2, miracle, 240, 340);
  const before = await digestOf(server);
  const refusals: [object, RegExp][] = [
    [{ miracle: "rain" }, /only 1 left/],
    [{ x: 1001 }, /^x: .*0 to 1,000/],
    [{ y: undefined }, /^y: .*0 to 640/],
    [{ miracle: undefined }, /rain or food/],
    [{ miracle: "frogs" }, /rain, food/],
    [{ port: 3 }, /not being visited/],
  ];
  for (const [change, reason] of refusals) {
    const response = await server.post("intents", {
      kind: "cast",
      port: 2,
      miracle: "food",
      x: 1,
      y: 1,
      ...change,
    });
    expect((await response.json()).detail).toMatch(reason);
  }
  expect(await digestOf(server)).toEqual(before);
});

test("a player may go ashore, and then nobody else casts", async ({ spindrift }) => {
  const server = await spindrift.serve(small);
  const signOn = async (name: string) => (await (await server.post("players", { name })).json()).token;
  const [anne, bart] = [await signOn("Anne"), await signOn("Bart")];
  expect((await server.post("intents", { kind: "begin_visitation", port: 2 }, anne)).status).toBe(200);
  const { player } = await server.get("visitations/0");

  const rain = { kind: "cast", port: 2, miracle: "rain", x: 240, y: 340 };
  for (const refused of [await server.post("intents", rain, bart), await server.post("intents", rain)])
    expect((await refused.json()).detail).toContain("only the visitor may cast");
  expect((await server.post("intents", { ...rain, player }, bart)).status).toBe(403);
  expect((await server.post("intents", rain, anne)).status).toBe(200);
  expect(await server.get("visitations/0")).toMatchObject({ visitor: "Anne", power: 6 });
});

test("anyone may watch, and the stream adds up to the record", async ({ spindrift }) => {
  const server = await spindrift.serve(small);
  await goAshore(server, 2);
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 100, h: 100, visitation: 2 });
  const intent = { kind: "cast", port: 2, miracle: "rain", x: 240, y: 340 };
  expect(await viewer.request({ type: "intent", intent })).toMatchObject({ code: "unauthorized" });
  await cast(server, 2, "rain", 380, 340);
  await runTo(server, 120 * stepTicks, 100);

  const { mirror } = viewer;
  const record = await server.get("ports/2/visitation");
  await soon(() => ({
    ...Object.fromEntries(mirror.rows("countryside").map(({ name, value }) => [name, value])),
    people: mirror
      .rows("islanders")
      .map((body) => ({ ...body, ...(mirror.rows("minds")[body.id]!.value as object) })),
  })).toEqual({ ...record, deeds: undefined, digest: undefined });
  expect(mirror.rows("visitations")).toMatchObject([{ port: 2, ended: false }]);
});

async function visit(spindrift: Spindrift, ...flags: string[]) {
  const { code, stdout, stderr } = await spindrift.run(["visit", "--seed", "2401", "--json", ...flags]);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("spindrift visit gives one digest for one seed and list of casts", async ({ spindrift }) => {
  const rains = [0, 10, 20, 30].flatMap((step) => ["--cast", `rain,240,340,${step}`]);
  const report = await visit(spindrift, ...rains);
  expect(report).toMatchObject({ seed: "2401", step: 560, power: 0, casts: 4, refused: [] });
  expect((await visit(spindrift, ...rains, "--seed", "2402")).digest).not.toBe(report.digest);
  expect(await visit(spindrift, ...rains, "--cast", "Food, 500, 405, 40")).toEqual({
    ...report,
    refused: [{ miracle: "food", step: 40, reason: expect.stringContaining("none left") }],
  });
  expect((await spindrift.run(["visit", "--seed", "2401", ...rains])).stdout).toContain(report.digest);
});

test("spindrift visit takes patches as people save them, and clamps their figures", async ({ spindrift }) => {
  const person = {
    id: 0,
    history: "Helped",
    pos: [240, 340],
    thirst: 7,
    traits: { piety: 0.45 },
    trust: { 3: 1 },
  };
  const patches = {
    people: [person],
    villages: [{ id: 1, food: 500 }],
    well_water: 999,
    casts: [{ miracle: "rain", x: 240, y: 340 }],
  };
  await writeFile(
    spindrift.path("start.json"),
    `\ufeff// One helped person\r\n${JSON.stringify(patches)}\r\n`,
  );
  const report = await visit(spindrift, "--patches", "start.json", "--steps", "0", "--people");
  expect(report).toMatchObject({ well_water: 300, power: 6, hamlets: [{}, { food: 100 }] });
  expect(report.people[0]).toMatchObject({ x: 240, thirst: 1, belief: "care", traits: { piety: 0.45 } });
});

test("spindrift visit names what is wrong with its input", async ({ spindrift }) => {
  const faults: [string, string, RegExp][] = [
    ["--cast", "rain", /MIRACLE,X,Y/],
    ["--cast", "snow,1,1", /allowed: rain, food/],
    ["--cast", "rain,nan,1", /x must be a number from 0 to 1000/],
    ["--cast", "rain,1,1,560", /step must be a whole number from 0 to 559/],
    ["--patches", '{"people": [{"id": 24}]}', /people\[0\]\.id must be a whole number from 0 to 23/],
    ["--patches", '{"people": [{"id": 1, "trust": {"x": 1}}]}', /a key of people\[0\]\.trust/],
    ["--patches", '{"people": [{"id": 1, "belief": "care"}]}', /unknown key "belief"/],
  ];
  for (const [flag, text, message] of faults) {
    await writeFile(spindrift.path("bad.json"), text);
    const { code, stderr } = await spindrift.run(["visit", flag, flag === "--cast" ? text : "bad.json"]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  }
});
