// A program written against a release keeps working: every line of each surface.txt is put to use.
import { writeFileSync } from "node:fs";
import { goAshore, sevenDays } from "../fixtures/ashore";
import { Captain } from "../fixtures/players";
import { freePort, readiness, runTo, soon } from "../fixtures/probes";
import { type Release, releases, Seen } from "../fixtures/released";
import { adminToken, binary, expect, type Server, type Spindrift, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";
import { output, report, sql } from "../fixtures/world-file";

const kinds = {
  routes: /^(get|post) \//,
  answers: /^(\/|helm\.|welcome\.)/,
  reports: /^(run|visit)\./,
  metrics: /^metric /,
  columns: /^sql /,
  fileFlags: /^(backup|branch|export|prune|verify) --/,
  headlessFlags: /^(drill|rules|run|visit) --/,
  networkFlags: /^(loadtest|relay|sail|serve) --/,
};

/** Runs command lines that must succeed, and counts the flags of each as seen. */
class Shell {
  readonly seen = new Seen();

  constructor(private readonly spindrift: Spindrift) {}

  async run(line: string): Promise<string> {
    const said = await output(this.spindrift, line);
    this.note(line.split(" "));
    return said;
  }

  async rows(line: string) {
    const lines = (await this.run(line)).trim().split("\n");
    return lines.map((row) => JSON.parse(row));
  }

  note([command, ...words]: string[]): void {
    for (const word of words) if (word.startsWith("--")) this.seen.add(`${command} ${word}`);
  }

  /** `--some-name` is no flag: it is how help says that any option can come from a variable. */
  async expectAll(lines: string[]): Promise<void> {
    for (const command of new Set(lines.map((line) => line.split(" ")[0]!))) {
      const help = await this.run(`${command} --help`);
      if (help.includes("--some-name is SPINDRIFT_SOME_NAME")) this.note([command, "--some-name"]);
    }
    this.seen.expectAll(lines);
  }
}

/** Asks each route that the lines name. Any port or ship may show a field that the one named showed. */
async function survey(server: Server, lines: string[], seen: Seen): Promise<void> {
  for (const path of new Set(lines.filter((line) => line[0] === "/").map((line) => line.split(".")[0]!))) {
    const list = /^\/(ports|ships)\/\d+/.exec(path)?.[1];
    const items: { id: number }[] | undefined = list && (await server.get(`${list}?limit=1000`)).items;
    const asked = items?.map(({ id }) => path.replace(/\d+/, String(id))) ?? [path];
    if (path === "/events") asked.push("/events?limit=1", "/events?limit=1000");
    if (path === "/ships") asked.push("/ships?limit=1");
    for (const one of asked) seen.fields(path, await server.get(one.slice(1)));
  }
}

/** A new sea in which something is made to happen for each field that an event or a visitation may have. */
async function eventfulSea(spindrift: Spindrift): Promise<Server> {
  const guns = { weapons: 40, food: 30 };
  const scenario = {
    every_port: { stock: { wood: 500 } },
    remove_ships: "all",
    new_ships: [
      { role: "pirate", hull_class: "brig", x: 60, y: 60, stores: guns, captain: { boldness: 1 } },
      { role: "privateer", hull_class: "brig", home: 0, x: 160, y: 60, stores: guns, commission_until: 1e6 },
    ],
    opinions: [
      { port: 0, of: 1, value: 1 },
      { port: 1, of: 0, value: -1 },
    ],
  };
  writeFileSync(spindrift.path("scenario.json"), JSON.stringify(scenario));
  writeFileSync(spindrift.path("rules.json"), JSON.stringify({ captains: { career_days: 1 } }));
  const flags = { islands: 4, scenario: "scenario.json", rules: "rules.json", paused: true };
  const server = await spindrift.serve(flags);
  const anne = await Captain.signOn(server, "Anne");
  expect(await anne.order({ kind: "buy", good: "wood", quantity: 1 })).toBe("200");
  const port = (await anne.helm()).port.id;
  expect(await anne.order({ kind: "begin_visitation", port })).toBe("200");
  expect(await anne.order({ kind: "cast", port, miracle: "rain", x: 240, y: 340 })).toBe("200");
  expect(await anne.order({ kind: "cast", port, miracle: "food", x: 380, y: 340 })).toBe("200");
  await runTo(server, sevenDays + 1);
  await soon(async () => (await server.get("visitations")).items).toHaveLength(1);
  return server;
}

function routeExamples(release: Release): Record<string, object | string> {
  const drill = release.json("drill.json");
  return {
    "/api/v1/pilot": "?x=900&y=900",
    "/api/v1/route": "?x=900&y=900&port=3",
    "/api/v1/search": "?q=a",
    "/api/v1/branches": { name: "copy" },
    "/api/v1/clock": { speed: 2 },
    "/api/v1/drafts": { seed: "7", islands: 4 },
    "/api/v1/drills/compare": { this: drill, that: drill },
    "/api/v1/intents": { kind: "set_sign_on", open: true },
    "/api/v1/players": { name: "Anne" },
  };
}

for (const release of releases) {
  test.describe(`what ${release.name} offered`, () => {
    test("is all of a kind that is checked here", () => {
      const checked = (line: string) => Object.values(kinds).some((kind) => kind.test(line));
      expect(release.surface().filter((line) => !checked(line))).toEqual([]);
    });

    test("every route answers, and every metric is given", async ({ spindrift }) => {
      const server = await release.serve(spindrift);
      const seen = new Seen();
      const examples = routeExamples(release);
      await goAshore(server, 0);
      for (const line of release.surface(kinds.routes)) {
        const [method, path] = line.split(" ") as [string, string];
        const example = examples[path];
        const url = new URL(
          path.replace("{id}", "0") + (typeof example === "string" ? example : ""),
          server.url,
        );
        const body = method === "post" ? JSON.stringify(example) : undefined;
        const response = await fetch(url, {
          method,
          body,
          headers: { authorization: `Bearer ${adminToken}` },
        });
        expect.soft(response.status, `${line}: ${await response.text()}`).toBe(200);
      }
      const page = await (await fetch(`${server.url}metrics`)).text();
      for (const [, name] of page.matchAll(/^# TYPE (\S+) \w+\n\1\S* \S+$/gm)) seen.add(`metric ${name}`);
      seen.expectAll(release.surface(kinds.metrics));
    });

    // The stored world, paused, is the same scene whatever becomes of the simulation.
    test("every field of every answer is there, with its type", async ({ spindrift }) => {
      const server = await release.serve(spindrift, "world.db", { "request-rate": 1e6 });
      const seen = new Seen();
      await survey(server, release.surface(kinds.answers), seen);
      const viewer = await Viewer.join(server.socketUrl);
      seen.fields("welcome", viewer.messages[0]);
      viewer.socket.close();
      for (const { id } of (await server.get("players")).items) {
        const headers = { authorization: `Bearer ${adminToken}` };
        seen.fields(
          "helm",
          await (await fetch(`${server.url}api/v1/players/${id}/helm`, { headers })).json(),
        );
      }
      seen.expectAll(release.surface(kinds.answers));
    });

    // These are served as they were stored, so the old world says nothing of how new ones are written.
    test("events and visitations written today have every field too", async ({ spindrift }) => {
      const lines = release.surface(/^\/(events|visitations|visitations\/0)\./);
      const seen = new Seen();
      await survey(await eventfulSea(spindrift), lines, seen);
      seen.expectAll(lines);
    });

    test("every field of the commands' reports is there, with its type", async ({ spindrift }) => {
      const seen = new Seen();
      seen.fields("run", await report(spindrift, "run --islands 4 --seed 1 --days 1"));
      seen.fields("visit", await report(spindrift, "visit --seed 2401 --cast rain,240,340"));
      seen.expectAll(release.surface(kinds.reports));
    });

    test("every column can be selected, from a new world and from the old one once resumed", async ({
      spindrift,
    }) => {
      await output(spindrift, "run --world new.db --islands 4 --days 1");
      release.lay(spindrift, "world.db");
      await output(spindrift, "run --world world.db --days 0");
      const selects = release.surface(kinds.columns).map((line) => {
        const column = line.slice("sql ".length);
        return `(SELECT count(${column}) FROM ${column.split(".")[0]})`;
      });
      for (const file of ["new.db", "world.db"])
        expect(sql(spindrift, `SELECT ${selects.join(", ")}`, file)).toHaveLength(1);
    });

    test("every flag of the commands on world files works", async ({ spindrift }) => {
      const shell = new Shell(spindrift);
      writeFileSync(spindrift.path("wide.json"), '{"market": {"spread": 0.25}}');
      await shell.run("run --world world.db --islands 4 --seed 1 --days 6");
      await shell.run("backup world.db copy.db");
      expect(await shell.rows("verify copy.db --from-day 5 --json")).toMatchObject([{ tick: 7200 }]);
      expect(await shell.run("branch world.db day.db --day 0.5")).toContain("tick 600");
      expect(await shell.run("branch world.db tick.db --tick 7 --rules wide.json")).toContain("tick 7");
      expect(JSON.parse(sql(spindrift, "SELECT rules FROM world", "tick.db")[0].rules).market.spread).toBe(
        0.25,
      );

      release.lay(spindrift, "world.db");
      const where = "kind IN ('plunder', 'battle') AND day >= 5 AND day < 16 AND importance >= 30";
      const expected = sql(spindrift, `SELECT seq FROM chronicle WHERE ${where} ORDER BY seq`);
      const filters = "--kind plunder,battle --from-day 5 --to-day 15 --least-importance 30";
      expect(await shell.rows(`export world.db ${filters} --format jsonl`)).toMatchObject(expected);
      expect(await shell.run("export world.db --format csv")).toMatch(/^seq,/);
      await shell.run("prune world.db --keep-days 0 --keep-importance 60");
      expect(sql(spindrift, "SELECT seq FROM chronicle WHERE day < 20 AND importance < 60")).toEqual([]);
      await shell.expectAll(release.surface(kinds.fileFlags));
    });

    test("every flag of the headless commands works", async ({ spindrift }) => {
      const shell = new Shell(spindrift);
      release.lay(spindrift, "world.db", "rules.jsonc", "scenario.jsonc", "drill.json");
      expect(await shell.run("rules --markdown")).toContain("`spread`");
      expect(JSON.parse(await shell.run("rules --schema scenario")).properties).toHaveProperty("ports");

      const { seed, islands } = release.json("world.json");
      const sea = `--seed ${seed} --islands ${islands} --rules rules.jsonc --scenario scenario.jsonc`;
      expect(await shell.rows(`run ${sea} --days 0 --world new.db --csv days.csv --json`)).toMatchObject([
        { seed: String(seed), islands, tick: 0 },
      ]);
      const fromVariable = await spindrift.run(["visit", "--json"], { SPINDRIFT_STEPS: "3" });
      expect(JSON.parse(fromVariable.stdout).step).toBe(3);

      writeFileSync(spindrift.path("dry.json"), '{"well_water": 3}');
      const visit = "visit --seed 9 --patches dry.json --cast rain,240,340 --steps 0 --people --json";
      expect(await shell.rows(visit)).toMatchObject([
        { seed: "9", well_water: 3, casts: 1, step: 0, people: expect.any(Array) },
      ]);

      const ship = "--hull sloop --guns 6 --gunnery 0.25 --seamanship 0.75 --doctrine makes_passes";
      const setup = {
        hull_class: "sloop",
        guns: 6,
        gunnery: 0.25,
        seamanship: 0.75,
        doctrine: "makes_passes",
      };
      expect(
        await shell.rows(`drill --scenario pirate_pair --tier 2 ${ship} --seed 7 --seeds 2 --json`),
      ).toMatchObject(
        ["7", "8"].map((seed) => ({ setup: { ...setup, scenario: "pirate_pair", tier: 2, seed } })),
      );
      expect(
        await shell.rows("drill --mode waves --first-wave 2 --rounds 1 --rules rules.jsonc --json"),
      ).toMatchObject([{ setup: { mode: "waves", first_wave: 2 } }]);
      for (const place of ["--at-port 3", "--at-ship 0"])
        expect(await shell.rows(`drill --world world.db ${place} --json`)).toHaveLength(1);
      expect(await shell.run("drill --compare drill.json --with drill.json")).toContain("a repeat");
      await shell.expectAll(release.surface(kinds.headlessFlags));
    });

    test("every flag of the servers and their clients works", async ({ spindrift }) => {
      const shell = new Shell(spindrift);
      const natsPort = await freePort();
      const nats = spindrift.spawn("/usr/sbin/nats-server", ["-a", "127.0.0.1", "-p", String(natsPort)]);
      await soon(() => nats.stderr).toContain("Server is ready");
      const common = {
        host: "127.0.0.1",
        nats: `nats://127.0.0.1:${natsPort}`,
        "nats-subject": "old",
        "allow-origin": "https://sea.example",
        "trusted-proxy": "10.0.0.0/8",
        "max-connections": 50,
        "max-per-client": 40,
        "request-rate": 500,
        timeout: 60,
        "log-format": "json",
        "log-level": "info",
        "status-every": 1,
      };
      for (const file of ["rules.json", "scenario.json"]) writeFileSync(spindrift.path(file), "{}");
      const server = await spindrift.serve({
        ...common,
        islands: 4,
        seed: 9,
        rules: "rules.json",
        scenario: "scenario.json",
        speed: 3,
        paused: true,
        "max-players": 7,
        "away-seconds": 600,
        "side-worlds": 2,
        "side-worlds-per-client": 1,
        "side-memory-mib": 64,
        "side-idle-seconds": 30,
      });
      const relay = await spindrift.listen("relay", common);
      await soon(() => readiness(relay)).toBe("ready");
      expect(await relay.get("status")).toMatchObject({ islands: 4, seed: "9", speed: 3, paused: true });
      expect(await server.get("players")).toMatchObject({ most_players: 7 });
      for (const one of [server, relay]) {
        expect(JSON.parse(one.stderr.split("\n")[0]!)).toHaveProperty("level");
        shell.note(one.child.spawnargs.slice(1));
      }

      const sail = async (...flags: string[]) => {
        const client = spindrift.spawn(binary, ["sail", server.url, ...flags]);
        client.child.stdin!.end("who\n");
        expect(await client.exited, client.stderr).toBe(0);
        shell.note(client.child.spawnargs.slice(1));
        return client.stdout;
      };
      const token = /--token (\w+)/.exec(await sail("--name", "Anne"))![1]!;
      expect(await sail("--token", token)).toContain("Anne");

      // The search soon ends, since this sea cannot keep up its speed, and has little room.
      const small = await spindrift.serve({
        world: "small.db",
        islands: 500,
        speed: 1000,
        "max-per-client": 8,
      });
      const crowd = "--viewers 1 --seconds 1 --view whole --slow-share 0 --find-most --json";
      expect(await shell.rows(`loadtest ${small.url} ${crowd}`)).toMatchObject([
        { viewers: expect.any(Number) },
      ]);
      await shell.expectAll(release.surface(kinds.networkFlags));
    });
  });
}
