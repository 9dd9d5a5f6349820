import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { runTo, voyage } from "../fixtures/probes";
import { expect, type Spindrift, test } from "../fixtures/server";
import { complaint, fingerprint, output, report, sql } from "../fixtures/world-file";

const sea = "run --islands 12 --seed 5";
const kept = `${sea} --world world.db`;

async function digestAfter(spindrift: Spindrift, days: number): Promise<string> {
  return (await report(spindrift, `${sea} --days ${days}`)).digest;
}

test("a world run in stages is the world run at once", async ({ spindrift }) => {
  await report(spindrift, `${kept} --days 3`);
  await report(spindrift, "run --world world.db --days 4");
  const { digest } = await report(spindrift, `${kept} --days 6`);
  expect(digest).toBe(await digestAfter(spindrift, 13));
  expect(await report(spindrift, "verify world.db")).toMatchObject({
    from_tick: 0,
    tick: 15600,
    digest,
    digests: 5,
  });
  expect(await report(spindrift, "verify world.db --from-day 11")).toMatchObject({
    from_tick: 12000,
    digest,
  });
});

test("flags that contradict the file are refused, and those that agree are not", async ({ spindrift }) => {
  writeFileSync(spindrift.path("a.json"), '{"market": {"spread": 0.2}}');
  writeFileSync(spindrift.path("b.json"), '{"market": {"spread": 0.3}}');
  writeFileSync(spindrift.path("scene.json"), '{"every_port": {"gold": 5}}');
  await report(spindrift, `${kept} --days 0 --rules a.json`);
  const before = fingerprint(spindrift);
  expect(await complaint(spindrift, `${kept} --seed 6`)).toMatch(/seed is 5.*--seed is 6/);
  expect(await complaint(spindrift, `${kept} --islands 13`)).toMatch(/12 islands.*--islands is 13/);
  expect(await complaint(spindrift, `${kept} --rules b.json`)).toMatch(/market.spread is 0.2, not 0.3/);
  expect(await complaint(spindrift, `${kept} --scenario scene.json`)).toMatch(/--scenario scene.json/);
  expect(await complaint(spindrift, `${kept} --csv ./world.db`)).toMatch(/overwrite/);
  expect(fingerprint(spindrift)).toBe(before);
  expect(await complaint(spindrift, `${kept} --csv world.db-wal`)).toMatch(/overwrite/);
  await report(spindrift, `${kept} --days 1 --rules a.json`);
});

test("a damaged newest checkpoint costs only a replay from an older one", async ({ spindrift }) => {
  await report(spindrift, `${kept} --days 12`);
  sql(
    spindrift,
    "UPDATE checkpoints SET state = substr(state, 1, 900) || zeroblob(40) || substr(state, 941) WHERE tick = 14400",
  );
  expect(await complaint(spindrift, "verify world.db", 1)).toMatch(/tick 14400 is damaged/);
  const { stdout, stderr } = await spindrift.run([...kept.split(" "), "--days", "1", "--json"]);
  expect(stderr).toMatch(/tick 14400 is damaged/);
  expect(JSON.parse(stdout).digest).toBe(await digestAfter(spindrift, 13));
});

test("a file that cannot be resumed is refused and left as it is", async ({ spindrift }) => {
  await report(spindrift, `${kept} --days 1`);
  const whole = readFileSync(spindrift.path("world.db"));
  const change = (statement: string) => () => sql(spindrift, statement, "odd.db");
  const replace = (bytes: string | Buffer) => () => writeFileSync(spindrift.path("odd.db"), bytes);
  const cases: [() => void, number, RegExp][] = [
    [replace("a shopping list\n"), 2, /not a Spindrift world/],
    [replace("\n"), 2, /not a Spindrift world/],
    [change("PRAGMA application_id = 0"), 2, /not a Spindrift world/],
    [change("PRAGMA user_version = 999"), 2, /newer Spindrift/],
    [change("UPDATE checkpoints SET revision = 999"), 2, /newer Spindrift/],
    [change("UPDATE checkpoints SET state = x'00'"), 1, /no sound checkpoint/],
    [replace(whole.subarray(0, whole.length / 2)), 1, /odd.db.*backup/],
  ];
  for (const [spoil, exitCode, message] of cases) {
    writeFileSync(spindrift.path("odd.db"), whole);
    spoil();
    const before = fingerprint(spindrift, "odd.db");
    expect(await complaint(spindrift, "serve --port 0 --world odd.db", exitCode)).toMatch(message);
    expect(fingerprint(spindrift, "odd.db")).toBe(before);
  }
});

test("verify finds a history that has been tampered with", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  expect((await server.post("intents", await voyage(server))).status).toBe(200);
  await runTo(server, 7000);
  await server.stop();
  expect(await report(spindrift, "verify world.db")).toMatchObject({ tick: 7000, intents: 1 });
  for (const tampering of [
    "UPDATE intents SET intent = replace(intent, '\"quantity\":5', '\"quantity\":6')",
    "DELETE FROM intents",
    "DELETE FROM events WHERE seq = 2",
    "UPDATE world SET rules = json_set(rules, '$.market.spread', 0.3)",
  ]) {
    copyFileSync(spindrift.path("world.db"), spindrift.path("odd.db"));
    sql(spindrift, tampering, "odd.db");
    expect(await complaint(spindrift, "verify odd.db", 1), tampering).toMatch(
      /fails verification[^]*tick \d+/,
    );
  }
});

test("a later release resumes an earlier one's world, and replays only its own stretch", async ({
  spindrift,
}) => {
  await report(spindrift, `${kept} --days 7`);
  sql(spindrift, "UPDATE checkpoints SET revision = revision - 1");
  expect(await report(spindrift, "verify world.db")).toMatchObject({ older_checkpoints: 3, digest: null });
  const { digest } = await report(spindrift, `${kept} --days 4`);
  expect(await report(spindrift, "verify world.db")).toMatchObject({ from_tick: 8400, digest });
});

test("checkpoints and series thin out with age, and the chronicle only when asked", async ({ spindrift }) => {
  const { events } = await report(spindrift, `${kept} --days 600`);
  const days = (query: string) => sql(spindrift, query).map((row: { day: number }) => row.day);
  const every = (step: number, from: number) =>
    Array.from({ length: (600 - from) / step + 1 }, (_, index) => from + index * step);
  const states = days("SELECT tick / 1200 AS day FROM checkpoints WHERE state IS NOT NULL");
  expect(states).toEqual(expect.arrayContaining([0, ...every(5, 500)]));
  expect(states.length).toBeLessThan(40);
  const samples = days("SELECT day FROM sea_days");
  expect(samples).toEqual(expect.arrayContaining([0, ...every(1, 490)]));
  expect(samples.length).toBeLessThan(270);
  expect(days("SELECT day FROM port_days WHERE port = 3")).toEqual(samples);

  const count = (where: string) => sql(spindrift, `SELECT count(*) AS n FROM chronicle WHERE ${where}`)[0].n;
  expect(count("true")).toBe((Object.values(events) as number[]).reduce((sum, one) => sum + one));
  const [spared, size] = [count("day >= 590 OR importance >= 70"), statSync(spindrift.path("world.db")).size];
  await output(spindrift, "prune world.db --keep-days 10");
  expect(count("true")).toBe(spared);
  expect(statSync(spindrift.path("world.db")).size).toBeLessThan(size);
  sql(spindrift, "INSERT INTO event_words (event_words, rank) VALUES ('integrity-check', 1)");
  expect(await report(spindrift, "verify world.db")).toMatchObject({ digests: 120 });
});

test("the chronicle's filters and pages agree with plain SQL", async ({ spindrift }) => {
  await report(spindrift, "run --islands 24 --seed 1 --world world.db --days 40");
  const server = await spindrift.serve({ paused: true });
  const [{ ship, port }] = sql(spindrift, "SELECT ship, port FROM events WHERE ship AND port LIMIT 1");
  const [{ name }] = sql(spindrift, `SELECT name FROM ports WHERE id = ${port}`);
  const named = `seq IN (SELECT rowid FROM event_words('${name
    .split(" ")
    .map((word: string) => `"${word.replaceAll("'", "''")}"*`)
    .join(" ")}'))`;
  const filters = {
    [`port=${port}`]: `${port} IN (port, other_port)`,
    [`ship=${ship}&port=${port}`]: `${ship} IN (ship, other_ship) AND ${port} IN (port, other_port)`,
    "kind=storm,season": "kind IN ('storm', 'season')",
    "min_importance=45&from_tick=5000&to_tick=40000": "importance >= 45 AND tick BETWEEN 5000 AND 40000",
    [`q=${encodeURIComponent(name.toUpperCase())}&port=${port}`]: `${named} AND ${port} IN (port, other_port)`,
  };
  for (const [filter, where] of Object.entries(filters)) {
    const expected = sql(spindrift, `SELECT seq FROM events WHERE ${where} ORDER BY seq DESC`);
    expect(expected.length, filter).toBeGreaterThan(0);
    const first = await server.get(`events?${filter}&limit=2`);
    const rest = first.next
      ? (await server.get(`events?${filter}&limit=1000&cursor=${first.next}`)).items
      : [];
    expect([...first.items, ...rest], filter).toMatchObject(expected);
  }
  for (const words of ["it's", "a-b", '"', "NEAR(", "* OR", "text:"]) {
    expect((await server.get(`events?q=${encodeURIComponent(words)}`)).items).toBeInstanceOf(Array);
  }
  const series = await server.get(`series?port=${port}&from_day=39`);
  expect(series.day).toEqual([39, 40]);
  expect(series.population[1]).toBeCloseTo((await server.get(`ports/${port}`)).population, -1);
});

test("the manual's queries run", async ({ spindrift }) => {
  await report(spindrift, "run --islands 24 --seed 1 --world world.db --days 60");
  const queries = [...readFileSync("docs/worlds.md", "utf8").matchAll(/```sql\n([^`]*)```/g)].flatMap(
    (block) => block[1].split("\n\n"),
  );
  expect(queries.length).toBeGreaterThan(3);
  for (const query of queries) expect(sql(spindrift, ` ${query}`).length, query).toBeGreaterThan(0);
});

test("a seed beyond what a double can hold is exact in the report and the file", async ({ spindrift }) => {
  const seed = "9007199254740993";
  const odd = await report(spindrift, `run --islands 4 --days 1 --seed ${seed} --world world.db`);
  expect(odd.seed).toBe(seed);
  expect(sql(spindrift, "SELECT seed FROM world")).toEqual([{ seed }]);
  expect(await complaint(spindrift, "run --world world.db --seed 9007199254740992")).toContain(seed);
  const server = await spindrift.serve({ seed, islands: 4 });
  expect(await server.get("status")).toMatchObject({ seed });
});

for (const bits of [31, 32]) {
  test(`a world sails on through tick 2^${bits}`, async ({ spindrift }) => {
    const [start, end] = [2 ** bits - 3000, 2 ** bits + 9000];
    writeFileSync(spindrift.path("late.json"), JSON.stringify({ tick: start }));
    const server = await spindrift.serve({ paused: true, scenario: "late.json" });
    await runTo(server, end);
    const { items } = await server.get("ships");
    expect(items.filter((ship: { state: string }) => ship.state === "sailing").length).toBeGreaterThan(3);
    await server.stop();
    const headless = await report(spindrift, "run --islands 24 --seed 1 --days 10 --scenario late.json");
    expect(await report(spindrift, "verify world.db")).toMatchObject({
      from_tick: start,
      tick: end,
      digest: headless.digest,
    });
    expect(sql(spindrift, "SELECT max(tick) AS tick FROM events")[0].tick).toBeGreaterThan(2 ** bits);
    const early = await report(spindrift, "run --islands 24 --seed 1 --days 10");
    expect(headless.counts.people / early.counts.people).toBeGreaterThan(0.75);
  });
}

const firstFormat = resolve("tests/fixtures/first-format.db");

test("a world from the first file format opens whole", async ({ spindrift }) => {
  if (process.env.REMAKE_WORLD_FIXTURE) {
    const server = await spindrift.serve({ world: "made.db", islands: 8, paused: true });
    expect((await server.post("intents", await voyage(server))).status).toBe(200);
    await runTo(server, 14500);
    await server.stop();
    rmSync(firstFormat, { force: true });
    await output(spindrift, "backup made.db copy.db");
    copyFileSync(spindrift.path("copy.db"), firstFormat);
  }
  copyFileSync(firstFormat, spindrift.path("world.db"));
  const events = sql(spindrift, "SELECT seq, kind, text FROM events ORDER BY seq DESC");
  const ports = sql(spindrift, "SELECT id, name FROM ports");

  const server = await spindrift.serve({ islands: 8, paused: true });
  expect(await server.get("status")).toMatchObject({ tick: 14500 });
  expect((await server.get("events?limit=1000")).items).toMatchObject(events);
  expect((await server.get("ports")).items).toMatchObject(ports);
  expect((await server.get("series?port=0")).day).toHaveLength(13);
  await runTo(server, 16000);
  expect(await server.stop()).toBe(0);
  expect(server.stderr).not.toMatch(/no use for|damaged/);
  expect(sql(spindrift, "SELECT seq FROM intents")).toHaveLength(1);
  // This fails when the simulation's behaviour has changed and sim::revision has not been raised.
  expect(await report(spindrift, "verify world.db")).toMatchObject({ tick: 16000 });
});
