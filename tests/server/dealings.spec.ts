// A player's dealings in one call at a quay are one entry of the chronicle.
import { enlist, serveCareer } from "../fixtures/helm-page";
import { Captain, serveBargain } from "../fixtures/players";
import { runTo, soon, tickOf } from "../fixtures/probes";
import { expect, type Server, test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { order, read } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { output, sql } from "../fixtures/world-file";

async function deal(captain: Captain, kind: string, good: string, quantity: number): Promise<void> {
  expect(await captain.order({ kind, good, quantity })).toBe("200");
}

async function sail(captain: Captain, port: number): Promise<void> {
  await captain.order({ kind: "sail_to", port });
  await runTo(captain.server, (await tickOf(captain.server)) + 2400);
}

const dealingsOf = async (server: Server, { ship }: Captain) =>
  (await server.get(`events?ship=${ship}&after=0`)).items.filter(({ kind }) =>
    /_(bought|sold|paid)$/.test(kind),
  );

async function expectLogToAccountForPurse(captain: Captain): Promise<void> {
  const { items } = await captain.server.get(`ships/${captain.ship}/log`);
  const sum = items.reduce((all: number, { gold }) => all + gold, 0);
  expect(sum).toBeCloseTo((await captain.helm()).ship.gold, 1);
}

test("whatever she buys and sells in one call is one entry, which accounts for her purse", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift);
  const [anne, bart] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  for (let round = 0; round < 10; round++) {
    await deal(anne, "buy", "wood", 2);
    await deal(bart, "buy", "wood", 1);
    await deal(anne, "buy", "weapons", 0.25);
  }
  await order(server, { kind: "patch", scenario: { ports: [{ id: 0, stock: { wood: 0 } }] } });
  for (let round = 0; round < 10; round++) await deal(anne, "sell", "wood", 0.5);
  const [entry, ...more] = await dealingsOf(server, anne);
  expect(more).toEqual([]);
  expect(entry.data).toMatchObject({
    replaces: entry.seq - 1,
    first_seq: entry.seq - 40,
    dealings: [
      { kind: "cargo_bought", good: "wood", amount: 20 },
      { kind: "cargo_bought", good: "weapons", amount: 2.5 },
      { kind: "cargo_sold", good: "wood", amount: 5 },
    ],
  });
  const [wood, weapons, sold] = entry.data.dealings.map(({ gold }) => gold);
  expect(300 - wood - weapons + sold).toBeCloseTo((await anne.helm()).ship.gold, 1);
  expect(entry.text).toBe(
    `Anne dealt at Home: sold 5 tons of wood for ${Math.round(sold)} gold; bought 20 tons of wood for ` +
      `${Math.round(wood)} gold; bought 3 tons of weapons for ${Math.round(weapons)} gold.`,
  );
  expect((await server.get("events?q=Anne+bought")).items).toEqual([entry]);
  await expectLogToAccountForPurse(anne);
  expect(await dealingsOf(server, bart)).toMatchObject([
    { kind: "cargo_bought", text: expect.stringMatching(/^Bart bought wood at Home/), data: { amount: 10 } },
  ]);

  // A program that knows nothing of folding reads one true line, of the kind that it asked for.
  expect(entry).toMatchObject({
    kind: "cargo_bought",
    data: { good: "weapons", amount: 2.5, gold: weapons },
  });
  expect((await server.get("events?kind=cargo_sold")).items).toMatchObject([
    { seq: entry.seq, kind: "cargo_sold", data: { good: "wood", amount: 5, gold: sold } },
  ]);
  expect((await server.get("events?kind=guns_bought")).items).toEqual([]);

  await order(server, { kind: "redact_name", name: "Anne" });
  expect(await dealingsOf(server, anne)).toMatchObject([
    { text: entry.text.replace("Anne", "Name\u00a0withheld"), data: { dealings: entry.data.dealings } },
  ]);
});

test("her business with the bank and her warehouse is in the same entry", async ({ spindrift }) => {
  const { server } = await serveCareer(spindrift);
  const { player, ship, token } = await enlist(server, "Anne");
  const anne = new Captain(server, player, ship, token);
  expect(await anne.order({ kind: "buy_warehouse" })).toBe("200");
  await deal(anne, "buy", "wood", 20);
  for (let round = 0; round < 3; round++) {
    await deal(anne, "store", "wood", 4);
    await deal(anne, "load", "wood", 1);
    for (const intent of [
      { kind: "deposit", gold: 100 },
      { kind: "withdraw", gold: 10 },
      { kind: "buy_shares", good: "clothing" },
    ])
      expect(await anne.order(intent)).toBe("200");
  }
  const { items } = await server.get(`events?ship=${ship}`);
  expect(items).toHaveLength(3);
  expect(items[0].text).toMatch(
    /^Anne dealt at Home: bought 20 tons of wood for \d+ gold; stored 12 tons of wood; took 3 tons of wood out of store; bought 3 shares in the weaving shed for \d+ gold; drew 30 gold on the bank; made a deposit of 300 gold\.$/,
  );
  expect((await server.get("events?kind=withdrawn")).items).toMatchObject([{ data: { gold: 30 } }]);
  await expectLogToAccountForPurse(anne);
  await output(spindrift, "verify world.db");
});

test("a sale brings what was quoted, or is refused if the market has moved", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const anne = await Captain.signOn(server, "Anne");
  await deal(anne, "buy", "wood", 20);
  await sail(anne, 1);
  const quoted = async () => {
    const { bid, most_to_sell, reward, reward_purse } = (await anne.helm()).port.market.find(
      ({ good }) => good === "wood",
    );
    return most_to_sell * bid + Math.min(reward_purse, most_to_sell * reward);
  };
  const sell = (gold: number) => anne.order({ kind: "sell", good: "wood", least_gold: gold - 1 });
  const stale = await quoted();
  await order(server, { kind: "patch", scenario: { ports: [{ id: 1, price: { wood: 1 } }] } });
  expect(await sell(stale)).toBe("422 fetches_too_little");
  const [fresh, { ship }] = [await quoted(), await anne.helm()];
  expect(await sell(fresh)).toBe("200");
  expect((await anne.helm()).ship.gold - ship.gold).toBeCloseTo(fresh, 0);
});

test("each call has its own entry, over a kill too, and rewind and verify stay exact", async ({
  spindrift,
}) => {
  let server = await serveBargain(spindrift);
  const anne = await Captain.signOn(server, "Anne");
  await deal(anne, "buy", "wood", 20);
  await runTo(server, 20);
  const { digest } = await read(server, "digest");
  await runTo(server, 30);
  await deal(anne, "buy", "weapons", 1);
  await server.stop("SIGKILL");
  anne.server = server = await serveBargain(spindrift);
  await deal(anne, "buy", "wood", 1);
  await sail(anne, 1);
  const contract = { good: "wood", escrow: 500, until: 100_000 };
  await order(server, { kind: "patch", scenario: { ports: [{ id: 1, contract }] } });
  expect(await anne.order({ kind: "take_contract" })).toBe("200");
  for (let round = 0; round < 3; round++) await deal(anne, "sell", "wood", 1);
  await sail(anne, 0);
  for (let round = 0; round < 3; round++) await deal(anne, "buy", "wood", 1);

  const calls = await dealingsOf(server, anne);
  expect(calls.map(({ port, data }) => [port, ...data.dealings.map(({ amount }) => amount)])).toEqual([
    [0, 21, 1],
    [1, 3, 0],
    [0, 3],
  ]);
  await expectLogToAccountForPurse(anne);
  const { side } = await rewind(await Viewer.join(server.socketUrl), server, 20);
  await soon(async () => (await read(server, `digest?side=${side}`)).digest).toBe(digest);
  await output(spindrift, "verify world.db");
  await server.stop();
  sql(spindrift, `DELETE FROM events WHERE seq = ${calls[0].seq}`);
  expect((await spindrift.run(["verify", "world.db"])).stderr).toContain("(cargo_bought) is missing");
});
