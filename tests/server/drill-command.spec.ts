import { writeFile } from "node:fs/promises";
import { expect, type Spindrift, test } from "../fixtures/server";
import { complaint, output, report } from "../fixtures/world-file";

async function reports(spindrift: Spindrift, flags: string) {
  const lines = (await output(spindrift, `drill ${flags} --json`)).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

test("each scenario opens as it was authored, and ends by itself", async ({ spindrift }) => {
  const scenarios = {
    lone_privateer: ["privateer", [1]],
    lone_pirate: ["pirate", [1]],
    pirate_pair: ["pirate", [2]],
    pirate_pack: ["pirate", [3, 4]],
    navy_patrol: ["privateer", [2]],
    ambush: ["pirate", [2, 3]],
  } as const;
  for (const [scenario, [role, counts]] of Object.entries(scenarios)) {
    const fights = await reports(spindrift, `--scenario ${scenario} --seeds 20`);
    expect([...new Set(fights.map(({ opposition }) => opposition.length))].sort()).toEqual(counts);
    for (const { opening, opposition, ending, figures } of fights) {
      expect(opposition[0].role).toBe(role);
      expect(ending).not.toBe("time_up");
      expect(figures.them.attacking.broadsides + figures.them.answering.broadsides).toBeGreaterThan(0);
      if (scenario === "ambush") {
        expect(opening).toMatchObject({ arc: "astern", in_gun_range: opposition.length });
        expect(opening.widest_bearing).toBeGreaterThanOrEqual(150);
      } else {
        expect(opening).toMatchObject({ arc: "ahead", in_gun_range: 0 });
        expect(opening.furthest).toBeLessThan(560);
        expect(opening.widest_bearing).toBeLessThanOrEqual(opening.cone_degrees);
      }
    }
  }
});

test("a report's figures agree with each other, and a seed gives the same report again", async ({
  spindrift,
}) => {
  const flags = "--scenario pirate_pack --tier 2 --seeds 30";
  const fights = await reports(spindrift, flags);
  expect(await reports(spindrift, flags)).toEqual(fights);
  for (const { figures, opponents } of fights) {
    const { you, them, range, lowest } = figures;
    const of = (read: (line: (typeof opponents)[0]) => number) => sum(opponents.map(read));
    expect(of((line) => line.broadsides)).toBe(them.attacking.broadsides + them.answering.broadsides);
    expect(of((line) => line.taken.hull)).toBeCloseTo(
      you.attacking.damage.hull + you.answering.damage.hull,
      2,
    );
    expect(of((line) => line.dealt.hull)).toBeCloseTo(1 - lowest.hull, 1);
    expect(of((line) => Number(["sunk", "taken", "struck"].includes(line.fate)))).toBe(figures.kills);
    for (const line of opponents) if (line.fate === "sunk") expect(line.taken.hull).toBeCloseTo(1, 2);
    expect(Object.values(range)).toEqual(Object.values<number>(range).sort((a, b) => a - b));
    expect(you.weather_gauge_share + them.weather_gauge_share).toBeCloseTo(1, 1);
    expect(figures.first_kill_seconds === null).toBe(figures.kills === 0);
  }
});

test("ships that make passes complete more attack runs, at longer range, than those that lay alongside", async ({
  spindrift,
}) => {
  const totals = async (doctrine: string) => {
    const fights = await reports(spindrift, `--hull galleon --guns 4 --doctrine ${doctrine} --seeds 20`);
    return {
      runs: sum(fights.map(({ figures }) => figures.them.attack_runs)),
      range: sum(fights.map(({ figures }) => figures.range.p10)),
    };
  };
  const [alongside, passing] = [await totals("lays_alongside"), await totals("makes_passes")];
  expect(passing.runs).toBeGreaterThan(alongside.runs);
  expect(passing.range).toBeGreaterThan(alongside.range);
});

test("a pirate who weighs the odds keeps away from a galleon that another would lay alongside", async ({
  spindrift,
}) => {
  const underGuns = async (doctrine: string) => {
    const fights = await reports(spindrift, `--hull galleon --seeds 10 --doctrine ${doctrine}`);
    return sum(fights.map(({ figures }) => figures.you.guns_bearing_share));
  };
  expect(await underGuns("weighs_the_odds")).toBeLessThan((await underGuns("lays_alongside")) / 2);
});

test("waves grow to six hulls by the eleventh, twist four times, and then stay level", async ({
  spindrift,
}) => {
  const waves = [];
  for (let wave = 1; wave <= 21; wave++)
    waves.push(await report(spindrift, `drill --mode waves --first-wave ${wave} --rounds 1`));
  expect(waves.map(({ opposition }) => opposition.length).join("")).toBe("112233445566666666666");
  expect(waves.map(({ twists }) => twists.length).join("")).toBe("000000000001122334444");
  const changes = waves
    .slice(1)
    .map(({ opposition }, before) => JSON.stringify(opposition) !== JSON.stringify(waves[before].opposition));
  expect(changes.map(Number).join("")).toBe("11111111111010101000");
});

test("waves end with the first that is lost, and sparring goes on after a loss", async ({ spindrift }) => {
  const waves = await reports(spindrift, "--mode waves --hull galleon");
  expect(waves.length).toBeGreaterThan(1);
  expect(waves.map(({ round }) => round)).toEqual(waves.map((_, index) => index + 1));
  expect(waves.findIndex(({ ending }) => ending !== "opposition_gone")).toBe(waves.length - 1);

  const bouts = await reports(
    spindrift,
    "--mode sparring --scenario pirate_pack --tier 6 --hull sloop --guns 0 --rounds 5",
  );
  expect(bouts.map(({ opponents }) => opponents.length)).toEqual([1, 1, 1, 1, 1]);
  for (const { ending } of bouts) expect(["struck", "sunk", "taken"]).toContain(ending);
});

test("as they come copies the pirates nearest a port of that world", async ({ spindrift }) => {
  const pirate = (name: string, hull_class: string, x: number) => ({
    name,
    role: "pirate",
    hull_class,
    x,
    y: 60,
    hull: 0.8,
  });
  const scenario = {
    remove_ships: "all",
    ports: [{ id: 0, x: 400, y: 400 }],
    new_ships: [pirate("Far", "sloop", 3000), pirate("Near", "galleon", 300), pirate("Consort", "brig", 900)],
  };
  await writeFile(spindrift.path("scene.json"), JSON.stringify(scenario));
  const server = await spindrift.serve({ islands: 6, scenario: "scene.json", paused: true });
  await server.stop();
  const { opposition } = await report(
    spindrift,
    "drill --scenario as_they_come --world world.db --at-port 0",
  );
  expect(opposition).toMatchObject([{ name: "Near", hull_class: "galleon", hull: 0.8 }, { name: "Consort" }]);
});

test("reports compare only if doctrine is all that differs", async ({ spindrift }) => {
  const save = async (name: string, flags: string, change = {}) =>
    writeFile(
      spindrift.path(name),
      `\uFEFF${JSON.stringify({ ...(await report(spindrift, `drill --tier 6 ${flags}`)), ...change }, null, 2)}`,
    );
  const compare = (name: string) => report(spindrift, `drill --compare a.json --with ${name}`);
  await save("a.json", "--seed 7");
  await save("doctrine.json", "--seed 7 --doctrine makes_passes");
  await save("hull.json", "--seed 7 --hull sloop --doctrine makes_passes");
  await save("version.json", "--seed 7", { version: 2 });

  const { likeness, rows } = await compare("doctrine.json");
  expect(likeness).toBe("comparison");
  const seconds = rows.find(({ field }: { field: string }) => field === "seconds");
  expect(seconds.difference).toBeCloseTo(seconds.this - seconds.that);
  expect(seconds.difference).not.toBe(0);
  expect((await compare("a.json")).likeness).toBe("repeat");

  const unlike = await compare("hull.json");
  expect(unlike.differing).toEqual([
    { field: "setup.hull_class", this: "brig", that: "sloop" },
    { field: "setup.guns", this: 22, that: 10 },
  ]);
  expect(JSON.stringify(unlike)).not.toContain("difference");
  expect((await compare("version.json")).differing).toEqual([{ field: "version", this: 1, that: 2 }]);

  await writeFile(spindrift.path("many.jsonl"), await output(spindrift, "drill --seeds 3 --json"));
  expect(
    (await output(spindrift, "drill --compare many.jsonl --with many.jsonl")).match(/a repeat/g),
  ).toHaveLength(3);
  expect(await complaint(spindrift, "drill --compare a.json --with many.jsonl")).toContain("in pairs");
});

test("a ship with no guns fires volleys of small arms, and no broadside", async ({ spindrift }) => {
  const { you, them } = (await report(spindrift, "drill --guns 0")).figures;
  expect(you.attacking.broadsides + you.answering.broadsides).toBe(0);
  expect(you.attacking.volleys + you.answering.volleys).toBeGreaterThan(0);
  expect(them.attacking.broadsides + them.answering.broadsides).toBeGreaterThan(0);
});

test("a ship is sunk only with no hull left, and one that was scuttled had struck", async ({ spindrift }) => {
  const fights = await reports(spindrift, "--scenario pirate_pack --tier 5 --hull sloop --seeds 200");
  const scuttlings = fights.filter(({ scuttled }) => scuttled);
  expect(scuttlings.length).toBeGreaterThan(0);
  for (const { ending, figures } of scuttlings) {
    expect(ending).toBe("struck");
    expect(figures.lowest.hull).toBeGreaterThan(0);
  }
  const sunk = (await reports(spindrift, "--scenario navy_patrol --tier 6 --hull sloop --seeds 20"))
    .concat(fights)
    .filter(({ ending }) => ending === "sunk");
  expect(new Set(sunk.map(({ figures }) => figures.lowest.hull))).toEqual(new Set([0]));
});

test("a wave that comes from ahead and astern reports each division by itself", async ({ spindrift }) => {
  const { divisions } = (await report(spindrift, "drill --mode waves --first-wave 18 --rounds 1")).opening;
  expect(divisions).toMatchObject([
    { arc: "ahead", ships: 4, in_gun_range: 0 },
    { arc: "astern", ships: 2, in_gun_range: 2 },
  ]);
  expect(divisions[0].spread_degrees).toBeLessThanOrEqual(14);
  expect(divisions[1].spread_degrees).toBeLessThanOrEqual(30);
});

test("two fights steered by hand are a rematch, unless they went exactly alike", async ({ spindrift }) => {
  const fought = await report(spindrift, "drill");
  const save = (name: string, setup: object, figures: object) =>
    writeFile(
      spindrift.path(name),
      JSON.stringify({
        ...fought,
        setup: { ...fought.setup, helm: "you", ...setup },
        figures: { ...fought.figures, ...figures },
      }),
    );
  await save("a.json", {}, {});
  await save("slower.json", {}, { seconds: fought.figures.seconds + 2 });
  await save("doctrine.json", { doctrine: "makes_passes" }, {});
  const compare = (name: string) => report(spindrift, `drill --compare a.json --with ${name}`);
  const { likeness, rows } = await compare("slower.json");
  expect(likeness).toBe("rematch");
  expect(rows).toContainEqual(expect.objectContaining({ field: "seconds", difference: -2 }));
  expect((await compare("doctrine.json")).likeness).toBe("rematch");
  expect((await compare("a.json")).likeness).toBe("repeat");
});

test("a drill that cannot be fought is refused with the field at fault", async ({ spindrift }) => {
  await writeFile(spindrift.path("other.json"), "[1]");
  for (const [flags, words] of Object.entries({
    "--tier 7": "tier: must be from 1 to 6",
    "--hull sloop --guns 11": "guns: must be from 0 to 10",
    "--scenario kraken": "lone_pirate",
    "--mode waves --tier 2": "tier: waves set their own",
    "--scenario as_they_come": "--world",
    "--compare other.json --with other.json": "other.json is not a drill report",
  })) {
    expect(await complaint(spindrift, `drill ${flags}`)).toContain(words);
  }
});
