// What keeps one client from holding the tick thread. tests/bench/fairness.spec.ts has the times.
import { writeFile } from "node:fs/promises";
import { digestOf, metric, runTo, soon } from "../fixtures/probes";
import { adminToken, expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

test("a large sea's checkpoint, digest and reweave are made aside, in order, and replay", async ({
  spindrift,
}) => {
  const flags = { islands: 1001, paused: true };
  const server = await spindrift.serve(flags);
  const admin = await Viewer.join(`${server.socketUrl}?frames=false`);
  await admin.request({ type: "auth", token: adminToken });
  const send = (id: string, intent: object, more = {}) =>
    admin.socket.send(JSON.stringify({ type: "intent", id, intent, ...more }));
  const reweave = { kind: "reweave", pins: [{ x: 150, y: 150 }] };
  send("first", reweave, { reweaves_seen: 0 });
  send("stale", reweave, { reweaves_seen: 0 });
  send("after", { kind: "announce", text: "The lanes are new." }, { reweaves_seen: 1 });
  const answers = () =>
    Object.fromEntries(admin.messages.filter(({ id }) => id).map((one) => [one.id, one.reason ?? one.type]));
  await soon(answers).toMatchObject({ first: "ack", stale: "rewoven", after: "ack" });

  await runTo(server, 1200);
  await soon(() => metric(server, "spindrift_store_checkpoint_tick")).toBe(1200);
  const digests = await Promise.all(Array.from({ length: 10 }, () => digestOf(server)));
  await server.stop("SIGKILL");
  const resumed = await spindrift.serve(flags);
  expect(new Set(digests)).toEqual(new Set([await digestOf(resumed)]));
  expect(await resumed.stop()).toBe(0);
  expect(await spindrift.run(["verify", "world.db"])).toMatchObject({ code: 0 });
});

test("lists that every port or ship would repeat past the limit are refused", async ({ spindrift }) => {
  const run = async (scenario: object) => {
    await writeFile(spindrift.path("heavy.json"), JSON.stringify(scenario));
    return spindrift.run("run --seed 1 --islands 100 --days 1 --scenario heavy.json".split(" "));
  };
  const effects = Array.from({ length: 300 }, () => ({ stat: "output", amount: 0 }));
  const modifiers = (length: number) =>
    Array.from({ length }, (_, index) => ({ name: `m${index}`, effects }));
  const bytes = JSON.stringify(modifiers(20)).length;
  expect(await run({ every_port: { modifiers: modifiers(20) } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(
      `every_port: its lists take ${bytes} bytes for each of 100 ports, and may take 16 MiB in all`,
    ),
  });
  expect(await run({ every_ship: { friends: Array(200_000).fill(1) } })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/every_ship: its lists take 400001 bytes for each of \d+ ships/),
  });
  expect(await run({ every_port: { modifiers: modifiers(19) } })).toMatchObject({ code: 0 });
});
