// What users stored under a release opens whole.
import { writeFileSync } from "node:fs";
import { runTo, soon } from "../fixtures/probes";
import { releases, Seen } from "../fixtures/released";
import { expect, type Spindrift, test } from "../fixtures/server";
import { momentOf, rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";
import { output, report, sql } from "../fixtures/world-file";

const storedRules = (spindrift: Spindrift, file: string) =>
  JSON.parse(sql(spindrift, "SELECT rules FROM world", file)[0].rules);

/** Each rule as its path and value. */
function flatten(value: unknown, path = ""): [string, unknown][] {
  if (value === null || typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));
}

for (const release of releases) {
  test.describe(`what ${release.name} wrote`, () => {
    const { seed, islands, zoe, ports } = release.json("world.json");

    test("its world has realms 300 days on", async ({ spindrift }) => {
      release.lay(spindrift, "world.db");
      await output(spindrift, "run --world world.db --days 300");
      const { items } = await (await spindrift.serve({ seed, islands, paused: true })).get("realms");
      expect(Math.max(...items.map((realm) => realm.ports))).toBeGreaterThan(2);
    });

    test("its world opens whole, knows its players, and lives on", async ({ spindrift }) => {
      release.lay(spindrift, "world.db");
      const columns = release.surface(/^sql /).map((line) => line.slice("sql ".length));
      const contents = (table: string) => {
        const its = columns.filter((column) => column.startsWith(`${table}.`));
        return sql(spindrift, `SELECT ${its.join()} FROM ${table} ORDER BY 1, 2, 3`);
      };
      const tables = ["world", "ports", "intents", "events", "visitations", "sea_days", "port_days"];
      const before = tables.map(contents);
      const [{ tick }] = sql(spindrift, "SELECT tick FROM head");
      const events = sql(spindrift, "SELECT seq, kind, text FROM events ORDER BY seq DESC LIMIT 1000");
      const days = sql(spindrift, "SELECT day, people FROM sea_days ORDER BY day");
      await output(spindrift, "verify world.db --from-day 23");

      const flags = { seed, islands, paused: true };
      await (await spindrift.serve(flags)).stop();
      expect(tables.map(contents)).toEqual(before);

      let server = await spindrift.serve(flags);
      expect(await server.get("status")).toMatchObject({ tick, world_id: before[0][0].id });
      expect((await server.get("events?limit=1000")).items).toMatchObject(events);
      expect((await server.get("series")).day).toEqual(days.map((row: { day: number }) => row.day));
      const then = release.json("answers.json");
      for (const path of Object.keys(then)) expect(await server.get(path), path).toMatchObject(then[path]);

      const order = { kind: "hand_over", to: "captain" };
      expect((await server.post("intents", order, zoe)).status).toBe(200);
      expect((await server.get("players")).items[0]).toMatchObject({ name: "Zoë", helm: "captain" });
      await runTo(server, tick + 1200);
      await soon(async () => (await server.get("series")).day).toHaveLength(days.length + 1);
      expect(await server.stop()).toBe(0);
      expect(spindrift.logs).not.toMatch(/no use for|damaged|no longer apply/);
      expect(await report(spindrift, "verify world.db --from-day 24")).toMatchObject({ tick: tick + 1200 });

      server = await spindrift.serve(flags);
      expect((await server.post("intents", { ...order, to: "mate" }, zoe)).status).toBe(200);
    });

    test("a world that it was killed in agrees with all that it had told, and a rewind says what it can show", async ({
      spindrift,
    }) => {
      const then = release.json("killed.json");
      release.lay(spindrift, "killed.db-wal");
      const server = await release.serve(spindrift, "killed.db");
      const all = async (path: string) => (await server.get(`${path}?limit=1000`)).items;
      expect(await server.get("status")).toMatchObject({ tick: then.tick });
      for (const list of ["events", "ships", "players"])
        expect(await all(list), list).toMatchObject(then[list]);
      expect(await server.get("series")).toMatchObject(then.series);
      for (const port of then.ports) expect(await server.get(`ports/${port.id}`)).toMatchObject(port);
      for (const { player, token, helm } of then.helms) {
        const headers = { authorization: `Bearer ${token}` };
        const response = await fetch(`${server.url}api/v1/players/${player}/helm`, { headers });
        expect(await response.json()).toMatchObject(helm);
      }

      const { exact_from_tick, older_checkpoints } = await server.get("timeline");
      expect(exact_from_tick).toBe(then.tick);
      const viewer = await Viewer.join(server.socketUrl);
      const before = await rewind(viewer, server, then.tick - 1);
      expect(before).toMatchObject({ tick: older_checkpoints.at(-1), exact: false });
      expect((await server.get(`status?side=${before.side}`)).held).toContain("older release");
      const upgrade = await rewind(viewer, server, then.tick);
      expect(upgrade).toMatchObject({ exact: true });
      expect(await momentOf(server, upgrade.side)).toEqual(await momentOf(server));

      await runTo(server, then.tick + 12_000);
      expect(await server.stop()).toBe(0);
      expect(server.stderr).toContain("did not stop cleanly");
      const twice = `SELECT kind, ship FROM events WHERE kind IN ('ship_lost', 'ship_launched')
        GROUP BY kind, ship HAVING count(*) > 1`;
      expect(sql(spindrift, twice, "killed.db")).toEqual([]);
      expect(await report(spindrift, "verify killed.db")).toMatchObject({ from_tick: then.tick });
    });

    test("each rule of its rules file is obeyed, or said to do nothing", async ({ spindrift }) => {
      release.lay(spindrift, "world.db", "rules.jsonc");
      const { code, stderr } = await spindrift.run(
        "run --world new.db --islands 4 --days 0 --rules rules.jsonc".split(" "),
      );
      expect(code, stderr).toBe(0);
      const today = new Map(flatten(storedRules(spindrift, "new.db")));
      const retired = [...stderr.matchAll(/(\S+) is retired, and does nothing/g)].map(
        (said) => `${said[1]}.`,
      );
      const lost = flatten(storedRules(spindrift, "world.db")).filter(
        ([path, value]) => today.get(path) !== value && !retired.some((rule) => `${path}.`.startsWith(rule)),
      );
      expect(lost).toEqual([]);
    });

    test("its scenario sets the same scene, and still resumes the world that began from it", async ({
      spindrift,
    }) => {
      release.lay(spindrift, "world.db", "rules.jsonc", "scenario.jsonc");
      const flags = { seed, islands, rules: "rules.jsonc", scenario: "scenario.jsonc", paused: true };
      const server = await spindrift.serve({ ...flags, world: "new.db" });
      expect(await server.get("ports/0")).toMatchObject({ name: "Skål Rock", food_days: 0 });
      expect(await server.get("ports/1")).toMatchObject({ haven: true, ruler: { traits: { cruelty: 0.9 } } });
      expect((await server.get("ports/2")).relations).toContainEqual(
        expect.objectContaining({ id: 3, opinion: -0.9 }),
      );
      expect((await server.get("ships?limit=1000")).items).toContainEqual(
        expect.objectContaining({ name: "Magpie", role: "pirate", hull_class: "brig", home: 1 }),
      );
      await output(spindrift, "run --world world.db --days 0 --rules rules.jsonc --scenario scenario.jsonc");
    });

    test("its drill report is read whole, and compared with one of today's", async ({ spindrift }) => {
      release.lay(spindrift, "drill.json");
      const old = release.json("drill.json");
      const fresh = await report(spindrift, `drill --seed ${old.setup.seed}`);
      writeFileSync(spindrift.path("fresh.json"), JSON.stringify(fresh));
      const { rows } = await report(spindrift, "drill --compare drill.json --with fresh.json");
      const read = Object.fromEntries(
        rows.map((row: { field: string; this: unknown }) => [row.field, row.this]),
      );
      expect(read).toMatchObject({ ending: old.ending, "setup.doctrine": old.setup.doctrine });
      expect(flatten(old.figures).filter(([path, value]) => read[path] !== value)).toEqual([]);

      const [offered, seen] = [new Seen(), new Seen()];
      offered.fields("drill", old);
      seen.fields("drill", fresh);
      // A fight that is lost has no kill to time.
      seen.expectAll([...offered].filter((line) => fresh.figures.kills > 0 || !line.includes("_kill_")));
    });

    test("a seed gives the ports and ships that it gave, which scenarios name", async ({ spindrift }) => {
      for (const [index, sea] of [
        { seed, islands, ports, ships: [] },
        ...release.json("seeds.json"),
      ].entries()) {
        const world = `${index}.db`;
        const server = await spindrift.serve({ world, seed: sea.seed, islands: sea.islands, paused: true });
        const { items } = await server.get("ships?limit=1000");
        const ships = items.map(({ id, name }: { id: number; name: string }) => [id, name]);
        expect(ships.slice(0, sea.ships.length)).toEqual(sea.ships);
        await server.stop();
        expect(sql(spindrift, "SELECT id, name, x, y FROM ports ORDER BY id", world)).toEqual(
          sea.ports.map(([id, name, x, y]: [number, string, number, number]) => ({
            id,
            name,
            x: expect.closeTo(x, 1.9),
            y: expect.closeTo(y, 1.9),
          })),
        );
      }
    });
  });
}
