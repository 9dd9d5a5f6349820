// What the world's surroundings may do to it: other programs, other users, shells and signals.
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
} from "node:fs";
import { digestOf, readiness, runTo, soon, voyage } from "../fixtures/probes";
import { binary, expect, type Spindrift, test } from "../fixtures/server";
import {
  complaint,
  copy,
  fingerprint,
  listing,
  output,
  report,
  serveThrough,
  sql,
} from "../fixtures/world-file";

const small = { islands: 8, paused: true };
const isRoot = process.getuid!() === 0;

const mishaps: Record<string, (spindrift: Spindrift) => void> = {
  deleted: (spindrift) => rmSync(spindrift.path("world.db")),
  replaced: (spindrift) => {
    copy(spindrift, "old.db", "next.db");
    renameSync(spindrift.path("next.db"), spindrift.path("world.db"));
  },
  overwritten: (spindrift) => copy(spindrift, "old.db", "world.db"),
  "-wal or -shm file deleted": (spindrift) => rmSync(spindrift.path("world.db-wal")),
};

for (const [mishap, befall] of Object.entries(mishaps)) {
  test(`a served world says so and is rescued: ${mishap}`, async ({ spindrift }) => {
    const server = await spindrift.serve(small);
    await output(spindrift, "backup world.db old.db");
    expect((await server.post("intents", await voyage(server))).status).toBe(200);
    await runTo(server, 300);

    befall(spindrift);
    expect((await server.post("players", { name: "Maren" })).status).toBe(503);
    expect(await readiness(server)).toContain(mishap);
    expect((await server.post("branches", { name: "fork" })).status).toBe(503);
    await soon(() => server.stderr).toMatch(/rescued the world at tick 300.*world.db.rescued/);
    const digest = await digestOf(server);
    expect(await server.stop()).toBe(1);
    expect(server.stderr).toMatch(new RegExp(`world.db has .*${mishap}.*rescued to .*world.db.rescued`));
    expect(server.stderr).not.toContain("saved");

    expect(await report(spindrift, "verify world.db.rescued")).toMatchObject({
      from_tick: mishap === "overwritten" ? 300 : 0,
      tick: 300,
      digest,
    });
    if (mishap !== "replaced" && mishap !== "overwritten") return;
    expect(fingerprint(spindrift)).toBe(fingerprint(spindrift, "old.db"));
    await output(spindrift, "verify world.db");
  });
}

test("a headless run whose whole folder goes is rescued among the temporary files", async ({ spindrift }) => {
  mkdirSync(spindrift.path("sea"));
  const line = "run --islands 8 --days 1000000 --world sea/world.db";
  const run = spindrift.spawn(binary, line.split(" "), { TMPDIR: spindrift.folder });
  await soon(async () => (await spindrift.run(["export", "sea/world.db"])).stdout).toMatch(/"day":[1-9]/);
  rmSync(spindrift.path("sea"), { recursive: true });
  await soon(() => run.child.exitCode).toBe(1);
  expect(await report(spindrift, "verify world.db.rescued")).toMatchObject({ from_tick: 0 });
});

/** Runs a command for which modes count, as they do not for root. */
async function unprivileged(spindrift: Spindrift, line: string) {
  const words = [binary, ...line.split(" ")];
  const command = spindrift.spawn(
    isRoot ? "setpriv" : "env",
    isRoot ? ["--bounding-set=-all", ...words] : words,
  );
  return { code: await command.exited, stdout: command.stdout, stderr: command.stderr };
}

const settings: Record<string, (folder: string) => void> = {
  "by its owner": () => {},
  "in a read-only folder": (folder) => chmodSync(folder, 0o555),
  "as a read-only file": (folder) => chmodSync(`${folder}/world.db`, 0o444),
  "by another user": (folder) => {
    test.skip(!isRoot, "only root can give a file away");
    chownSync(`${folder}/world.db`, 65534, 65534);
  },
};

for (const [setting, arrange] of Object.entries(settings)) {
  for (const crashed of setting === "by its owner" ? [false] : [false, true]) {
    test(`a ${crashed ? "crashed" : "stopped"} world is read ${setting}, and nothing is left`, async ({
      spindrift,
    }) => {
      mkdirSync(spindrift.path("sea"));
      const server = await spindrift.serve({ ...small, world: "sea/world.db" });
      expect((await server.post("intents", await voyage(server))).status).toBe(200);
      await server.stop(crashed ? "SIGKILL" : "SIGTERM");
      rmSync(spindrift.path("sea/world.db-shm"), { force: true });
      const before = [listing(spindrift, "sea"), fingerprint(spindrift, "sea/world.db")];
      arrange(spindrift.path("sea"));
      try {
        for (const [line, said] of [
          ["verify sea/world.db", "1 intents"],
          ["export sea/world.db", "voyage_ordered"],
          ["backup sea/world.db copy.db", "Copied"],
          ["branch sea/world.db fork.db", "Saved"],
        ]) {
          expect(await unprivileged(spindrift, line)).toEqual({
            code: 0,
            stdout: expect.stringContaining(said),
            stderr: "",
          });
          expect([listing(spindrift, "sea"), fingerprint(spindrift, "sea/world.db")], line).toEqual(before);
        }
      } finally {
        chmodSync(spindrift.path("sea"), 0o755);
      }
    });
  }
}

test("one who may not write reads a live world, and is told which file stops her serving it", async ({
  spindrift,
}) => {
  const server = await spindrift.serve(small);
  expect((await server.post("intents", await voyage(server))).status).toBe(200);
  for (const name of listing(spindrift)) chmodSync(spindrift.path(name), 0o444);
  expect((await unprivileged(spindrift, "verify world.db")).stdout).toContain("1 intents");
  await server.stop("SIGKILL");
  expect((await unprivileged(spindrift, "verify world.db")).stdout).toContain("1 intents");
  chmodSync(spindrift.path("world.db"), 0o644);
  expect((await unprivileged(spindrift, "run --world world.db")).stderr).toMatch(
    /world.db-wal: Permission denied/,
  );
});

test("SIGHUP checkpoints a headless run", async ({ spindrift }) => {
  const run = spindrift.spawn(binary, "run --islands 8 --days 1000000 --world world.db".split(" "));
  await soon(async () => (await spindrift.run(["export", "world.db"])).stdout).toMatch(/"day":[1-9]/);
  expect(await run.stop("SIGHUP")).toBe(1);
  const [{ tick }] = sql(spindrift, "SELECT max(tick) AS tick FROM checkpoints");
  expect(run.stderr).toContain(`interrupted at tick ${tick}\n`);
});

test("under nohup, SIGHUP stays ignored", async ({ spindrift }) => {
  const server = await serveThrough(spindrift, 'exec nohup "$@"');
  server.child.kill("SIGHUP");
  await runTo(server, 100);
  expect(await server.stop()).toBe(0);
  expect(server.stderr).toContain("stopping on SIGTERM");
});

test("with standard streams closed, nothing is printed into the world file", async ({ spindrift }) => {
  const server = await serveThrough(spindrift, 'exec "$@" <&- 2>&-');
  expect(readlinkSync(`/proc/${server.child.pid}/fd/2`)).toBe("/dev/null");
  expect(await server.stop()).toBe(0);
  const closed = (line: string) => spindrift.spawn("sh", ["-c", `exec "$0" ${line}`, binary]).exited;
  expect(await closed("run --world world.db --days 1 2>&-")).toBe(0);
  expect(await closed("run --world world.db --days 1 >&-")).toBe(1);
  expect(readFileSync(spindrift.path("world.db"), "latin1")).not.toMatch(/founded .world.db/);
  await output(spindrift, "verify world.db");
});

test("a line end or a space after a world's name founds no second world", async ({ spindrift }) => {
  await output(spindrift, "run --islands 8 --days 0 --world world.db");
  const days = (name: string) =>
    spindrift.run(["run", "--json"], { SPINDRIFT_WORLD: name, SPINDRIFT_DAYS: "1\r", SPINDRIFT_SEED: "\r" });
  expect(JSON.parse((await days("world.db\r")).stdout).tick).toBe(1200);
  expect(JSON.parse((await days(" world.db ")).stdout).tick).toBe(2400);
  expect((await report(spindrift, "run --days 0 --world world.db\r")).tick).toBe(2400);
  expect(listing(spindrift)).toEqual(["world.db"]);

  // One that already has such a name is not passed over.
  copy(spindrift, "world.db", "world.db\r");
  expect(await complaint(spindrift, "run --world world.db\r")).toMatch(/--world.*rename one/);
  rmSync(spindrift.path("world.db"));
  expect(JSON.parse((await days("world.db\r")).stdout).tick).toBe(3600);
  expect(existsSync(spindrift.path("world.db"))).toBe(false);
});
