import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import Ajv from "ajv";
import { expect, test } from "../fixtures/server";
import { complaint, output, report, sql } from "../fixtures/world-file";

const small = "run --islands 12 --seed 5";

test("every command has help with examples", async ({ spindrift }) => {
  const listing = (await output(spindrift, "--help")).split("Subcommands:")[1].split("Examples:")[0];
  const names = [...listing.matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
  expect(names).toEqual(expect.arrayContaining(["serve", "run", "rules", "verify", "backup", "export"]));
  for (const name of names)
    expect(await output(spindrift, `${name} --help`)).toMatch(/Examples:\n.*spindrift/);
});

test("bad usage exits 2, naming the flag and what is allowed", async ({ spindrift }) => {
  expect(await complaint(spindrift, "run --islands 1")).toMatch(/--islands.*2 to 20000/);
  expect(await complaint(spindrift, "run --seed 18446744073709551616")).toMatch(/--seed.*whole number/);
  expect(await complaint(spindrift, "run --days 1.5")).toMatch(/--days.*whole number/);
  expect(await complaint(spindrift, "run --dais 3")).toMatch(/--dais[^]*--days/);
  expect(await complaint(spindrift, "run --rules absent.json")).toMatch(/--rules.*absent.json.*No such file/);
  expect(await complaint(spindrift, "run --rules /dev/zero")).toMatch(/16 MiB/);
  expect(await complaint(spindrift, "export x.db --format xml")).toMatch(/--format.*jsonl, csv/);
  expect(await complaint(spindrift, "verify absent.db")).toMatch(/absent.db.*No such file/);
  expect(await complaint(spindrift, "swim")).toMatch(/swim[^]*serve/);
});

test("flags come from variables, and the command line wins", async ({ spindrift }) => {
  const env = { SPINDRIFT_ISLANDS: "5", SPINDRIFT_DAYS: "9", SPINDRIFT_JSON: "true" };
  const { stdout } = await spindrift.run(["run", "--days", "1"], env);
  expect(JSON.parse(stdout)).toMatchObject({ islands: 5, tick: 1200 });
  const { code, stderr } = await spindrift.run(["run"], { SPINDRIFT_ISLANDS: "many" });
  expect(code).toBe(2);
  expect(stderr).toMatch(/SPINDRIFT_ISLANDS.*2 to 20000/);
});

test("run reports the same world as JSON, as text and as daily CSV", async ({ spindrift }) => {
  const number = expect.any(Number);
  const json = await report(spindrift, `${small} --days 3 --csv daily.csv`);
  expect(json).toMatchObject({
    seed: "5",
    islands: 12,
    tick: 3600,
    digest: expect.stringMatching(/^[0-9a-f]{64}$/),
    substep_us: { mean: number, p99: number, max: number },
    counts: { people: number, merchants: number, pirates: number, privateers: number, havens: number },
    health: {
      population_share: number,
      famine_share: number,
      shipless_share: number,
      pinned_price_share: number,
      pirate_cv: number,
    },
    events: { rebellion: number },
  });
  expect(await output(spindrift, `${small} --days 3`)).toContain(json.digest);
  expect((await report(spindrift, "run --islands 12 --seed 6 --days 3")).digest).not.toBe(json.digest);

  const rows = readFileSync(spindrift.path("daily.csv"), "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const column = (name: string) => rows.slice(1).map((row) => Number(row[rows[0].indexOf(name)]));
  expect(column("day")).toEqual([0, 1, 2, 3]);
  expect(Math.round(column("people")[3])).toBe(json.counts.people);
});

test("the printed rules change nothing until they are edited", async ({ spindrift }) => {
  const printed = await output(spindrift, "rules");
  writeFileSync(spindrift.path("same.jsonc"), printed);
  writeFileSync(spindrift.path("edited.jsonc"), printed.replace(/"spread": [\d.]+/, '"spread": 0.3'));
  const { digest } = await report(spindrift, `${small} --days 2`);
  expect((await report(spindrift, `${small} --days 2 --rules same.jsonc`)).digest).toBe(digest);
  expect((await report(spindrift, `${small} --days 2 --rules edited.jsonc`)).digest).not.toBe(digest);
});

test("a bad rules or scenario file leaves nothing written", async ({ spindrift }) => {
  writeFileSync(spindrift.path("bad.json"), '{"market": {"spread": 9}}');
  expect(await complaint(spindrift, `${small} --world world.db --rules bad.json`)).toMatch(
    /bad.json: market.spread/,
  );
  expect(await complaint(spindrift, "serve --port 0 --world world.db --scenario bad.json")).toMatch(
    /bad.json: unknown key "market"/,
  );
  expect(existsSync(spindrift.path("world.db"))).toBe(false);
});

test("the manual's example files run, and editors' schemas agree with the program", async ({ spindrift }) => {
  const examples = [
    ...readFileSync("docs/files.md", "utf8").matchAll(/```jsonc\n\/\/ (\w+)\.jsonc\n([^`]*)```/g),
  ];
  expect(examples.map((example) => example[1])).toEqual(["rules", "rules", "scenario"]);
  for (const [, kind, text] of examples) {
    writeFileSync(spindrift.path(kind), text);
    await report(spindrift, `${small} --days 1 --${kind} ${kind}`);
    const schema = JSON.parse(readFileSync(resolve("schema", `${kind}.schema.json`), "utf8"));
    const isValid = new Ajv({ strict: false }).compile(schema);
    expect(isValid(JSON.parse(text.replace(/\/\/ .*/g, ""))), JSON.stringify(isValid.errors)).toBe(true);
    expect(isValid({ market: { spread: 9 } })).toBe(false);
  }
});

test("export gives the whole chronicle, and a name stays text in a spreadsheet", async ({ spindrift }) => {
  const starving = {
    id: 0,
    name: '=Skua, "Rock"',
    primary: "iron",
    secondary: "wood",
    stock: { food: 0, grain: 0, meat: 0 },
  };
  writeFileSync(spindrift.path("scene.json"), JSON.stringify({ ports: [starving] }));
  await report(spindrift, `${small} --days 30 --world world.db --scenario scene.json`);
  const stored = sql(spindrift, "SELECT seq, kind, text FROM events ORDER BY seq");
  const lines = (await output(spindrift, "export world.db")).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(stored);

  writeFileSync(spindrift.path("out.csv"), await output(spindrift, "export world.db --format csv"));
  sql(spindrift, `.import --csv ${spindrift.path("out.csv")} sheet`, "sheet.db");
  const cells = sql(spindrift, "SELECT text FROM sheet", "sheet.db").map((row: { text: string }) => row.text);
  expect(cells).toEqual(stored.map((row: { text: string }) => row.text.replace(/^=/, "'=")));
  expect(cells.join("\n")).toContain(`'${starving.name}`);

  const some = await output(spindrift, "export world.db --from-day 3 --to-day 20 --least-importance 30");
  expect(
    some
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject(
    sql(spindrift, "SELECT seq FROM chronicle WHERE day BETWEEN 3 AND 20 AND importance >= 30 ORDER BY seq"),
  );
});
