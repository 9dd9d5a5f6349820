import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "../fixtures/server";
import { complaint, output, report, sql } from "../fixtures/world-file";

const small = "--islands 12 --days 6 --seeds 3";
const spreads = `sweep --set market.spread=0.02,0.3 ${small}`;
const untimed = (run: object) => ({ ...run, substep_us: null });

test("each run of a sweep is the run that `run` gives, and groups are their means and paired differences", async ({
  spindrift,
}) => {
  const { runs, groups, rules } = await report(spindrift, spreads);
  expect(rules.market.spread).toBe(0.05);
  expect(runs.map(({ settings, seed }) => [settings["market.spread"], Number(seed)])).toEqual(
    [1, 2, 3].flatMap((seed) => [0.02, 0.3].map((spread) => [spread, seed])),
  );
  const alone = await report(spindrift, "run --islands 12 --days 6 --seed 2 --set market.spread=0.3");
  expect(untimed(runs[3])).toEqual(untimed({ ...alone, settings: { "market.spread": 0.3 } }));

  const profits = runs.map(({ dynamics }) => dynamics.voyage_profit);
  const gaps = [0, 2, 4].map((run) => profits[run + 1] - profits[run]);
  const mean = (gaps[0] + gaps[1] + gaps[2]) / 3;
  const deviation = Math.hypot(...gaps.map((gap) => gap - mean)) / Math.SQRT2;
  const studentForTwoDegrees = 4.302653;
  const { mean: said, low } = groups[1].differences.voyage_profit;
  expect(said).toBeCloseTo(mean, 6);
  expect(low).toBeCloseTo(mean - (studentForTwoDegrees * deviation) / Math.sqrt(3), 2);
  expect(groups[0].measures.voyage_profit.mean).toBeCloseTo((profits[0] + profits[2] + profits[4]) / 3, 6);
});

test("shards merge, in any order, into the whole sweep; a missing or foreign one is named", async ({
  spindrift,
}) => {
  const grid = `${spreads} --set combat.damage=0.1,0.2`;
  for (const part of [1, 2, 3])
    await writeFile(
      spindrift.path(`${part}.json`),
      await output(spindrift, `${grid} --shard ${part}/3 --jobs 1`),
    );
  const whole = await report(spindrift, grid);
  const merged = await report(spindrift, "sweep --merge 3.json 1.json 2.json");
  expect(merged.groups).toHaveLength(4);
  expect(merged.runs.map(untimed)).toEqual(whole.runs.map(untimed));
  expect(merged.groups).toEqual(whole.groups);

  expect(await complaint(spindrift, "sweep --merge 1.json 3.json")).toContain("shard 2 of 3");
  await writeFile(spindrift.path("other.json"), await output(spindrift, `${spreads} --shard 2/3`));
  expect(await complaint(spindrift, "sweep --merge 1.json other.json 3.json")).toContain("other.json");
});

test("a sweep writes a row for each run, and a page that needs nothing else", async ({ spindrift }) => {
  const table = await output(spindrift, `${spreads} --csv runs.csv --html page.html`);
  expect(table).toMatch(/voyage_profit +0\.02 .*±/);
  const [head, ...rows] = (await readFile(spindrift.path("runs.csv"), "utf8")).trim().split("\n");
  expect(head).toMatch(/^market\.spread,seed,.*famine_share/);
  expect(rows).toHaveLength(6);
  const page = await readFile(spindrift.path("page.html"), "utf8");
  expect(page).toContain("<svg");
  expect(page).not.toMatch(/(src|href)="(?!#|data:)/);
});

test("a sweep from a world's moment applies its scenario there, and each seed rolls other dice", async ({
  spindrift,
}) => {
  await output(spindrift, "run --world world.db --islands 12 --seed 4 --days 6");
  await writeFile(spindrift.path("blow.json"), JSON.stringify({ every_port: { population: 10 } }));
  const from = "sweep --from world.db --day 4 --days 3 --seeds 2";
  const { runs } = await report(spindrift, from);
  expect(runs.map(({ tick }) => tick)).toEqual([8400, 8400]);
  expect(runs[0].digest).not.toBe(runs[1].digest);
  const struck = await report(spindrift, `${from} --scenario blow.json`);
  expect(struck.runs[0].counts.people).toBeLessThan(runs[0].counts.people / 3);

  await output(spindrift, "branch world.db twin.db --day 4 --scenario blow.json --reseed 2");
  expect((await report(spindrift, "run --world twin.db --days 3")).digest).toBe(struck.runs[1].digest);
  await output(spindrift, "verify twin.db");
});

test("a branch records its parent and what was changed", async ({ spindrift }) => {
  await output(spindrift, "run --world parent.db --islands 8 --seed 4 --days 2");
  await output(spindrift, "branch parent.db world.db --day 1 --reseed 7 --set market.spread=0.1");
  expect(sql(spindrift, "SELECT file, tick, settings, dice_seed FROM parent")).toEqual([
    { file: "parent.db", tick: 1200, settings: expect.stringContaining("market.spread=0.1"), dice_seed: "7" },
  ]);
});

test("a run may keep its series unthinned", async ({ spindrift }) => {
  const daysKept = async (flags: string, world: string) => {
    await output(spindrift, `run --world ${world} --islands 2 --seed 1 --days 900${flags}`);
    const server = await spindrift.serve({ world, islands: 2, paused: true });
    return (await server.get("series?port=0&to_day=99")).day.length;
  };
  expect(await daysKept(" --keep-series", "kept.db")).toBeGreaterThanOrEqual(99);
  expect(await daysKept("", "thinned.db")).toBeLessThan(50);
});

test("a bad sweep is refused at once, by its cause", async ({ spindrift }) => {
  for (const [flags, cause] of [
    ["--set market.sprad=0.1", /spread/],
    ["--set market.spread=0.1,7", /market\.spread.*0\.5/],
    ["--set market.spread", /market\.spread/],
    ["--shard 4/3", /--shard.*I\/N/],
    ["--day 3", /--from/],
    ["--from missing.db", /missing\.db/],
    ["--measure famin_share", /famine_share/],
  ] as const) {
    expect(await complaint(spindrift, `sweep --days 100000 ${flags}`), flags).toMatch(cause);
  }
});
