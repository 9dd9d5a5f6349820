import { writeFile } from "node:fs/promises";
import { test } from "../fixtures/nats";
import { digestOf, readiness, runTo, soon } from "../fixtures/probes";
import { binary, expect, type Server } from "../fixtures/server";
import { momentOf, rewind } from "../fixtures/side-worlds";
import { act, objection, order } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { output, report } from "../fixtures/world-file";

const day = 1200;

async function ruleOf(server: Server, key: string, side = "") {
  return (await server.get(`rules?side=${side}`)).rules.find((rule) => rule.key === key);
}

const lastOf = async (server: Server, kind: string) =>
  (await server.get(`events?kind=${kind}&limit=1`)).items[0];

const stirring = {
  new_storms: [{ name: "Wrath", x: 900, y: 900, radius: 600, days: 3 }],
  new_ships: [0, 1].map((step) => ({
    role: "pirate",
    x: 2000 + 80 * step,
    y: 2000,
    stores: { food: 30, weapons: 12 },
  })),
  gifts: [{ port: 1, gold: 500, goods: { wood: -5 } }],
  start_events: [{ event: "plague", port: 2 }],
};

test("rules are changed and the sea is stirred, and after a kill a rewind across both has the same digests", async ({
  spindrift,
}) => {
  const flags = { paused: true, set: "market.spread=0.05" };
  let server = await spindrift.serve(flags);
  const moments = [];
  const pass = async (tick: number) => {
    await runTo(server, tick);
    moments.push(await momentOf(server));
  };
  await pass(day);
  await order(server, {
    kind: "set_rules",
    rules: { market: { spread: 0.2 }, chance_events: { blight: null } },
  });
  await pass(2 * day);
  await order(server, { kind: "patch", scenario: stirring });
  // The checkpoint of day 5 must open under the first change, and what follows it is only in the journal.
  await pass(6 * day);
  await order(server, { kind: "set_rules", rules: { lanes: { loop_cells: 2 }, market: { spread: 0.01 } } });
  await order(server, { kind: "patch", scenario: { gifts: [{ port: 3, gold: -1e9 }] } });
  await pass(7 * day);
  await order(server, { kind: "announce", text: "All is on disk" });
  await server.stop("SIGKILL");

  server = await spindrift.serve(flags);
  expect(await momentOf(server)).toEqual(moments.at(-1));
  const viewer = await Viewer.join(server.socketUrl);
  const spreads = [];
  for (const moment of moments) {
    const { side } = await rewind(viewer, server, moment.tick);
    expect(await momentOf(server, side)).toEqual(moment);
    spreads.push((await ruleOf(server, "market.spread", side)).value);
  }
  expect(spreads).toEqual([0.05, 0.2, 0.2, 0.01]);
  expect(await report(spindrift, "verify world.db")).toMatchObject({
    from_tick: 0,
    intents: 5,
    digest: moments.at(-1).digest,
  });
  await output(spindrift, `branch world.db then.db --tick ${6 * day}`);
  expect((await ruleOf(await spindrift.serve({ world: "then.db" }), "market.spread")).value).toBe(0.2);

  const untouched = await spindrift.serve({ ...flags, world: "untouched.db" });
  await runTo(untouched, 2 * day);
  expect(await digestOf(untouched)).not.toBe(moments[1].digest);
});

test("a preview says what would differ, the defaults can be taken, and the chronicle records each change", async ({
  spindrift,
}) => {
  await writeFile(
    spindrift.path("rules.json"),
    JSON.stringify({ market: { spread: 0.2 }, chance_events: { blight: null } }),
  );
  const server = await spindrift.serve({ paused: true, rules: "rules.json" });
  const { usual } = await ruleOf(server, "market.spread");
  const rules = { market: { spread: 0.3 }, founding: { gold: 5 } };
  expect((await act(server, "rules/preview", { rules })).items).toEqual([
    { key: "founding.gold", was: "1000", now: "5", founding_only: true },
    { key: "market.spread", was: "0.2", now: "0.3", founding_only: false },
  ]);
  expect((await ruleOf(server, "market.spread")).value).toBe(0.2);
  await order(server, { kind: "set_rules", rules });
  expect((await lastOf(server, "rules_changed")).text).toBe(
    "The host changed the rules of the sea: founding.gold from 1000 to 5; market.spread from 0.2 to 0.3.",
  );
  await order(server, { kind: "set_rules", defaults: true });
  expect((await lastOf(server, "rules_changed")).text).toContain(
    `from 0.3 to ${usual}; chance_events.blight added`,
  );
  expect((await act(server, "rules/preview", { defaults: true })).items).toEqual([]);
  await order(server, { kind: "set_rules", defaults: true });
  expect((await server.get("events?kind=rules_changed")).items).toHaveLength(2);
  await output(spindrift, "verify world.db");
});

test("the chronicle tells what a patch really did", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const pirates = async () =>
    (await server.get("ships?limit=1000")).items.filter(({ role }) => role === "pirate").length;
  const [before, plagued, piratesBefore] = [
    await server.get("ports/1"),
    await server.get("ports/2"),
    await pirates(),
  ];
  await order(server, { kind: "patch", scenario: stirring });
  expect((await lastOf(server, "sea_stirred")).text).toBe(
    "The host stirred the sea, and loosed 2 pirates; raised the storm Wrath; " +
      `gave 500 gold to ${before.name}; took 5 wood from ${before.name}; brought plague upon ${plagued.name}.`,
  );
  expect(await pirates()).toBe(piratesBefore + 2);
  expect((await server.get("storms")).items).toMatchObject([{ name: "Wrath" }]);
  expect(JSON.stringify((await server.get("ports/2")).modifiers)).toMatch(/plague/i);
  const { gold } = await server.get("ports/1");
  expect(gold).toBe(before.gold + 500);
  await order(server, { kind: "patch", scenario: { gifts: [{ port: before.name, gold: -1e9 }] } });
  expect((await lastOf(server, "sea_stirred")).text).toContain(`took ${gold.toLocaleString("en")} gold`);
  expect((await server.get("ports/1")).gold).toBe(0);
});

test("bad input names its field, and changes nothing", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const state = async () => [await digestOf(server), await server.get("events"), await server.get("rules")];
  const before = await state();
  const gifts = [{ port: 0, gold: 9 }];
  const plague = { event: "plague", port: 0 };
  for (const [intent, words] of [
    [{ kind: "set_rule" }, /intent.kind.*set_rules/],
    [{ kind: "set_rules", rules: [] }, /intent.rules must be an object/],
    [
      { kind: "set_rules", rules: { founding: { gold: 1 }, market: { spread: 9 } } },
      /intent.rules: market.spread must be/,
    ],
    [{ kind: "patch" }, /intent.scenario: must be given/],
    [{ kind: "patch", scenario: { tick: 5 } }, /intent.scenario: tick cannot/],
    [
      { kind: "patch", scenario: { gifts, new_storms: [{ x: 1e6, y: 0 }] } },
      /new_storms\[0\]: on this sea x must be/,
    ],
    [{ kind: "patch", scenario: { gifts: [...gifts, { gold: 1 }] } }, /gifts\[1\] needs a port/],
    [
      { kind: "patch", scenario: { gifts, start_events: [{ event: "plage", port: 0 }] } },
      /start_events\[0\].event.*plague/,
    ],
    [
      { kind: "patch", scenario: { gifts, start_events: [plague, plague] } },
      /start_events\[1\].event: .* already/,
    ],
    [
      { kind: "patch", scenario: { start_events: [{ event: "plague", realm: 99 }] } },
      /start_events\[0\].realm/,
    ],
    [{ kind: "announce", text: " " }, /intent.text/],
    [{ kind: "announce", text: "a".repeat(1001) }, /intent.text must be text of at most 1000/],
    [{ kind: "announce", text: "\u001b[2J" }, /intent.text/],
    [{ kind: "redact_name" }, /intent.name/],
  ] as const) {
    expect(await objection(server, "intents", intent)).toMatch(new RegExp(`^400 .*${words.source}`));
  }
  expect(await state()).toEqual(before);
});

test("a name, announcements and a new welcome reach a relay's viewers and the terminal, and outlast a restart", async ({
  spindrift,
  nats,
}) => {
  await nats.start();
  let server = await spindrift.serve({ paused: true, nats: nats.url });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");
  const viewer = await Viewer.join(relay.socketUrl);
  const about = { name: "The Long Season", description: "Be kind." };
  await act(relay, "about", about);
  await order(relay, { kind: "announce", text: "The first" });
  const terminal = spindrift.spawn(binary, ["sail", relay.url, "--name", "Anne"]);
  await soon(() => terminal.stdout).toContain("The Long Season\nBe kind.\nThe host announces: The first\n");
  const long = "Ж".repeat(500);
  await order(relay, { kind: "announce", text: long });
  await soon(() => terminal.stdout).toContain(`The host announces: ${long}\n`);
  await soon(() => viewer.mirror.rows("announcements").map(({ text }) => text)).toEqual(["The first", long]);
  expect(viewer.mirror.rows("about")).toMatchObject([about]);

  const priceRange = () => viewer.mirror.description.overlays.find(({ name }) => name.includes("ale"))!.high;
  const [range, { value }] = [priceRange(), await ruleOf(relay, "goods.ale.base_price")];
  await order(relay, { kind: "set_rules", rules: { goods: { ale: { base_price: 2 * value } } } });
  await soon(priceRange).toBe(2 * range);
  await soon(() => viewer.mirror.rows("announcements")).toHaveLength(2);
  expect(terminal.stdout.split("The first")).toHaveLength(2);

  await runTo(server, 20 * day);
  await server.stop("SIGKILL");
  server = await spindrift.serve({ paused: true });
  expect(await server.get("about")).toMatchObject({
    ...about,
    announcements: [{ text: "The first" }, { text: long }],
  });
});
