import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { goAshore, sevenDays } from "../fixtures/ashore";
import { digestOf, runTo, tickOf, voyage } from "../fixtures/probes";
import { binary, expect, type Spindrift, test } from "../fixtures/server";
import { complaint, copy, fingerprint, listing, output, refusal, report, sql } from "../fixtures/world-file";

const small = { islands: 8, paused: true };
const found = "run --islands 8 --seed 1 --world world.db";

/** Leaves an intent at tick 100 that is only in the log. */
async function crash(spindrift: Spindrift): Promise<void> {
  const server = await spindrift.serve(small);
  await runTo(server, 100);
  expect((await server.post("intents", await voyage(server))).status).toBe(200);
  await server.stop("SIGKILL");
}

const olderCopies: Record<string, (spindrift: Spindrift) => unknown> = {
  "a backup": (spindrift) => output(spindrift, "backup world.db old.db"),
  "a backup that has been served": async (spindrift) => {
    await output(spindrift, "backup world.db old.db");
    await output(spindrift, "run --world old.db --days 0");
  },
  "a copy of the stopped file": (spindrift) => copy(spindrift, "world.db", "old.db"),
  "another world": (spindrift) => output(spindrift, "run --islands 8 --seed 2 --days 0 --world old.db"),
};

for (const [what, make] of Object.entries(olderCopies)) {
  test(`${what}, copied over a crashed world, is not given that world's log`, async ({ spindrift }) => {
    await output(spindrift, `${found} --days 0`);
    await make(spindrift);
    await crash(spindrift);
    copy(spindrift, "old.db", "world.db");
    const files = () => [fingerprint(spindrift), fingerprint(spindrift, "world.db-wal")];
    const before = files();
    const cause = /world.db-wal was left by another file.*spindrift restore/;
    expect(await refusal(spindrift, "world.db", 2)).toMatch(cause);
    for (const line of ["verify world.db", "backup world.db new.db", "prune world.db --keep-days 0"])
      expect(await complaint(spindrift, line)).toMatch(cause);
    expect(files()).toEqual(before);

    await output(spindrift, "restore old.db world.db");
    expect(await report(spindrift, "verify world.db")).toEqual(await report(spindrift, "verify old.db"));
  });
}

test("restore brings a backup back, and keeps the crashed world whole under another name", async ({
  spindrift,
}) => {
  const { digest } = await report(spindrift, `${found} --days 0`);
  await output(spindrift, "backup world.db old.db");
  await crash(spindrift);
  chmodSync(spindrift.path("world.db"), 0o600);
  symlinkSync("world.db", spindrift.path("alias.db"));
  const backup = fingerprint(spindrift, "old.db");

  expect(await output(spindrift, "restore old.db alias.db")).toMatch(/at tick 0\.\n.*world.db.replaced\n/);
  expect(listing(spindrift)).toEqual([
    "alias.db",
    "old.db",
    "world.db",
    "world.db.replaced",
    "world.db.replaced-wal",
  ]);
  expect(statSync(spindrift.path("world.db")).mode & 0o777).toBe(0o600);
  expect(fingerprint(spindrift, "old.db")).toBe(backup);
  expect(await report(spindrift, "verify world.db.replaced")).toMatchObject({ tick: 100, intents: 1 });
  expect(await output(spindrift, "restore old.db world.db")).toContain("world.db.replaced-2");
  expect(await output(spindrift, "restore old.db fresh.db")).toBe(
    "Restored the world as it was at tick 0.\n",
  );
  expect(await digestOf(await spindrift.serve(small))).toBe(digest);
});

test("restore refuses what it should, and changes nothing", async ({ spindrift }) => {
  await output(spindrift, `${found} --days 0`);
  await output(spindrift, "backup world.db old.db");
  copy(spindrift, "old.db", "bad.db");
  sql(spindrift, "UPDATE world SET seed = '3'", "bad.db");
  writeFileSync(spindrift.path("notes.txt"), "a shopping list\n");
  const files = () => listing(spindrift).map((name) => [name, fingerprint(spindrift, name)]);
  const before = files();
  for (const [names, exitCode, message] of [
    ["absent.db world.db", 2, /absent.db.*No such file/],
    ["notes.txt world.db", 2, /notes.txt is not a Spindrift world/],
    ["old.db notes.txt", 2, /notes.txt is not a Spindrift world/],
    ["old.db ./old.db", 2, /the backup itself/],
    ["old.db .", 2, /not a file/],
    ["old.db absent/world.db", 2, /absent\/world.db.*No such file/],
    ["old.db world.db-wal", 2, /SQLite keeps/],
    ["old.db", 2, /FILE is required/],
    ["bad.db world.db", 1, /bad.db is damaged[^]*seed and rules/],
  ] as const) {
    expect(await complaint(spindrift, `restore ${names}`, exitCode)).toMatch(message);
  }
  expect(files()).toEqual(before);
  await spindrift.serve(small);
  expect(await complaint(spindrift, "restore old.db world.db", 1)).toMatch(/in use by another/);
});

test("a new world is in its file from the first, and a log that has gone is remarked on", async ({
  spindrift,
}) => {
  const first = await spindrift.serve({ ...small, seed: undefined });
  const { world_id, seed } = await first.get("status");
  await first.stop("SIGKILL");
  rmSync(spindrift.path("world.db-wal"));
  const second = await spindrift.serve({ ...small, seed: undefined });
  expect(await second.get("status")).toMatchObject({ world_id, seed });
  await second.stop();
  expect(second.stderr).toContain("world.db-wal is gone");
  expect((await spindrift.run("run --world world.db --days 0".split(" "))).stderr).toBe("");
});

test("no world is founded over the stub of one that lived only in its log", async ({ spindrift }) => {
  sql(spindrift, "PRAGMA journal_mode = WAL");
  expect(await refusal(spindrift, "world.db", 2)).toMatch(/holds no world.*world.db-wal/);
});

test("a crashed world resumes after being moved with its log, or given an index", async ({ spindrift }) => {
  await crash(spindrift);
  sql(spindrift, "PRAGMA wal_checkpoint(TRUNCATE)");
  const shell = spindrift.spawn("sqlite3", ["world.db"]);
  shell.child.stdin!.write("CREATE INDEX mine ON events (x); SELECT 'made';\n");
  await once(shell.child.stdout!, "data");
  await shell.stop("SIGKILL");
  for (const end of ["", "-wal"])
    renameSync(spindrift.path(`world.db${end}`), spindrift.path(`moved.db${end}`));
  expect(await tickOf(await spindrift.serve({ ...small, world: "moved.db" }))).toBe(100);
});

/** Signals a command while its partial copy exists, trying again if it was too quick to be caught. */
async function interrupt(spindrift: Spindrift, name: string, signal: NodeJS.Signals): Promise<void> {
  for (let caught = false; !caught;) {
    rmSync(spindrift.path("out.db"), { force: true });
    const watcher = watch(spindrift.folder);
    const command = spindrift.spawn(binary, [name, "world.db", "out.db"]);
    watcher.on("change", (_, file) => String(file).includes("partial") && command.child.kill(signal));
    await command.exited;
    watcher.close();
    caught = !existsSync(spindrift.path("out.db"));
    if (caught) expect(command.child.signalCode, command.stderr).toBe(signal);
  }
}

for (const name of ["backup", "branch", "restore"]) {
  test(`an interrupted ${name} leaves no copy, and a killed one only until the next`, async ({
    spindrift,
  }) => {
    await output(spindrift, `${found} --days 0`);
    sql(spindrift, "CREATE TABLE ballast AS SELECT zeroblob(20000000)");
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      await interrupt(spindrift, name, signal);
      expect(listing(spindrift).filter((file) => !file.startsWith("world.db"))).toEqual([]);
    }
    await interrupt(spindrift, name, "SIGKILL");
    writeFileSync(spindrift.path("essay.partial-1"), "not a world");
    await output(spindrift, `${name} world.db next.db`);
    expect(listing(spindrift)).toEqual(["essay.partial-1", "next.db", "world.db"]);
  });
}

test("a branch keeps the visitations that had ended, and no others", async ({ spindrift }) => {
  writeFileSync(spindrift.path("rules.json"), JSON.stringify({ visitations: { rest_days: 1 } }));
  const server = await spindrift.serve({ ...small, rules: "rules.json" });
  await goAshore(server, 2);
  await runTo(server, 1500);
  await goAshore(server, 5);
  await runTo(server, sevenDays + 1600);
  const records = [await server.get("visitations/0"), await server.get("visitations/1")];
  await server.stop();

  await output(spindrift, `branch world.db fork.db --tick ${sevenDays + 1400}`);
  const fork = await spindrift.serve({ ...small, world: "fork.db" });
  expect((await fork.get("visitations")).items).toMatchObject([{ id: 0 }]);
  expect(await fork.get("visitations/0")).toEqual(records[0]);
  await runTo(fork, sevenDays + 1600);
  expect(await fork.stop()).toBe(0);
  expect(sql(spindrift, "SELECT id FROM visitations", "fork.db")).toEqual([{ id: 0 }, { id: 1 }]);
  await output(spindrift, "verify fork.db");
});

test("prune on a tight disk says whether the events were deleted", async ({ spindrift }) => {
  await output(spindrift, `${found} --days 5`);
  sql(spindrift, "CREATE TABLE ballast AS SELECT zeroblob(3000000)");
  const count = () => sql(spindrift, "SELECT count(*) AS n FROM events")[0].n;
  const before = count();
  // A limit on the size of files stands in for the disk.
  const prune = async (bytes: number) => {
    const line = "prune world.db --keep-days 0 --keep-importance 101";
    const command = spindrift.spawn("prlimit", [`--fsize=${bytes}`, binary, ...line.split(" ")]);
    expect(await command.exited).toBe(1);
    return command.stderr;
  };
  expect(await prune(40_000)).toMatch(/no events were deleted from world.db/);
  expect(count()).toBe(before);
  const said = await prune(2_000_000);
  expect(count()).toBeLessThan(before);
  expect(said).toContain(`deleted ${before - count()} events from world.db, but could not shrink it`);
  await output(spindrift, "verify world.db");
});
