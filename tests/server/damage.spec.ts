import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { goAshore, sevenDays } from "../fixtures/ashore";
import { readiness, runTo, voyage } from "../fixtures/probes";
import { expect, type Spindrift, test } from "../fixtures/server";
import { complaint, copy, fingerprint, output, refusal, sql } from "../fixtures/world-file";

const small = { islands: 8, paused: true };

/** Makes odd.db a copy of world.db with one change. */
function spoil(spindrift: Spindrift, change: string): void {
  copy(spindrift, "world.db", "odd.db");
  sql(spindrift, change, "odd.db");
}

test("damage to what the present is made from is named, and no other world resumes", async ({
  spindrift,
}) => {
  const server = await spindrift.serve(small);
  await runTo(server, 50);
  expect((await server.post("intents", await voyage(server))).status).toBe(200);
  await server.stop("SIGKILL");
  sql(spindrift, "PRAGMA wal_checkpoint(TRUNCATE)");

  for (const [change, named] of [
    [`UPDATE world SET rules = replace(rules, '"spread":0.05', '"spread":0.45')`, "seed and rules"],
    ["UPDATE world SET rules = 'z' || substr(rules, 2)", "seed and rules"],
    ["UPDATE head SET tick = tick + 1", "its head"],
    ["DELETE FROM head", "its head"],
    [`UPDATE intents SET intent = replace(intent, '"quantity":5', '"quantity":4')`, "intent 1"],
    ["UPDATE intents SET tick = tick - 2", "intent 1"],
    ["UPDATE intents SET tick = tick + 4096", "intent 1"],
    ["DELETE FROM intents", "intent 1"],
    ["UPDATE checkpoints SET intent_seq = 1", "checkpoint"],
  ]) {
    spoil(spindrift, change);
    const before = fingerprint(spindrift, "odd.db");
    const message = new RegExp(`odd.db[^]*${named}`);
    expect(await refusal(spindrift, "odd.db", 1), change).toMatch(message);
    for (const line of ["verify odd.db", "branch odd.db fork.db"])
      expect(await complaint(spindrift, line, 1), change).toMatch(message);
    expect(fingerprint(spindrift, "odd.db")).toBe(before);
  }

  spoil(spindrift, "UPDATE intents SET actor = 'bdmin'");
  await output(spindrift, "branch odd.db before-the-damage.db --tick 40");
});

test("verify finds a change to any column, and the API and export serve none of it", async ({
  spindrift,
}) => {
  const first = await spindrift.serve(small);
  await goAshore(first, 2);
  await runTo(first, sevenDays + 1);
  await first.stop();

  // One row of each table has one column changed, and verify must name them all.
  const rows: Record<string, [string, string]> = {
    events: ["seq = 1", "event 1 "],
    intents: ["seq = 1", "intent 1 "],
    visitations: ["id = 0", "visitation 0 "],
    ports: ["id = 1", "port 1 "],
    sea_days: ["day = 2", "the sea's sample of day 2 "],
    port_days: ["day = 3 AND port = 1", "a port's sample of day 3 "],
    world: ["true", "seed and rules"],
    head: ["true", "its head"],
  };
  const columns = Object.keys(rows).map((table) => ({
    table,
    names: sql(spindrift, `SELECT name FROM pragma_table_info('${table}') WHERE pk = 0`).map(Object.values),
  }));
  for (let nth = 0; columns.some(({ names }) => nth < names.length); ++nth) {
    const chosen = columns.map(({ table, names }) => ({ table, name: names[nth % names.length] }));
    const changes = chosen.map(
      ({ table, name }) => `UPDATE ${table} SET ${name} = ifnull(${name}, 0) + 0.5 WHERE ${rows[table][0]}`,
    );
    spoil(spindrift, changes.join(";"));
    const said = await complaint(spindrift, "verify odd.db", 1);
    for (const { table, name } of chosen) expect(said, `${table}.${name}`).toContain(rows[table][1]);
  }

  spoil(
    spindrift,
    `UPDATE events SET data = 'z' || substr(data, 2) WHERE seq = 1;
     UPDATE intents SET actor = 'x' WHERE seq = 1;
     UPDATE visitations SET heading = 'z' || substr(heading, 2);
     UPDATE sea_days SET people = 1 WHERE day = 2;
     UPDATE port_days SET treasury = -1 WHERE day = 3 AND port = 1`,
  );
  expect(await complaint(spindrift, "export odd.db", 1)).toMatch(/odd.db is damaged: event 1 /);
  expect(await complaint(spindrift, "backup odd.db copy.db", 1)).toMatch(/both are damaged[^]*event 1 /);
  const server = await spindrift.serve({ ...small, world: "odd.db" });
  for (const path of ["events?limit=1000", "visitations", "series", "series?port=1"]) {
    const response = await fetch(`${server.url}api/v1/${path}`);
    expect([response.status, (await response.json()).detail], path).toEqual([
      500,
      expect.stringContaining("odd.db is damaged"),
    ]);
  }
  expect((await server.get("events?limit=1")).items).toHaveLength(1);
  expect((await server.get("series?port=0")).day).toHaveLength(8);
  expect(await readiness(server)).toBe("ready");
  expect(server.stderr).toMatch(/odd.db is damaged: intent 1 /);
});

test("verify finds an index that disagrees with its table", async ({ spindrift }) => {
  await output(spindrift, "run --islands 8 --seed 1 --days 3 --world world.db");
  const [{ rootpage }] = sql(spindrift, "SELECT rootpage FROM sqlite_schema WHERE name = 'events_by_kind'");
  const [{ kind }] = sql(spindrift, "SELECT kind FROM events LIMIT 1");
  const bytes = readFileSync(spindrift.path("world.db"));
  const page = bytes.subarray((rootpage - 1) * 4096, rootpage * 4096);
  page[page.lastIndexOf(kind)] ^= 1;
  writeFileSync(spindrift.path("world.db"), bytes);
  expect(await complaint(spindrift, "verify world.db", 1)).toContain("events_by_kind");
});

test("a file from before checksums is read as it is, and plain damage to it outlasts the upgrade", async ({
  spindrift,
}) => {
  copyFileSync("tests/fixtures/first-format.db", spindrift.path("world.db"));
  const before = fingerprint(spindrift);
  for (const line of ["verify world.db", "backup world.db copy.db", "branch world.db fork.db"])
    await output(spindrift, line);
  const chronicle = await output(spindrift, "export world.db");
  expect(fingerprint(spindrift)).toBe(before);

  spoil(spindrift, "UPDATE world SET rules = json_set(rules, '$.market.spread', 'z')");
  expect(await refusal(spindrift, "odd.db", 1)).toMatch(/odd.db is damaged.*market.spread/);
  spoil(spindrift, "UPDATE events SET data = 'z' WHERE seq = 3");
  for (const line of ["export odd.db", "verify odd.db"]) {
    expect(await complaint(spindrift, line, 1)).toMatch(/odd.db[^]*event 3 /);
    await output(spindrift, "run --world odd.db --days 0");
  }

  await output(spindrift, "run --world world.db --days 0");
  expect(await output(spindrift, "export world.db")).toBe(chronicle);
  spoil(spindrift, "UPDATE events SET x = x + 1 WHERE seq = 3");
  expect(await complaint(spindrift, "verify odd.db", 1)).toContain("event 3 ");
});
