// A player's absence, property and throne, through the API, the socket and the terminal.
import type { Absence } from "@spindrift/client";
import { Captain, serveBargain } from "../fixtures/players";
import { soon } from "../fixtures/probes";
import { day, serveRealms } from "../fixtures/realms";
import { binary, expect, type Server, test } from "../fixtures/server";
import { act, appoint, objection, order } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { output } from "../fixtures/world-file";

const pennies = (gold: number) => Math.round(gold * 100);

async function refusals(server: Server, token: string, intents: unknown[]) {
  const { items } = await act(server, "intents/check", { intents }, token);
  return items.map(({ refusal }: { refusal: { reason: string } | null }) => refusal?.reason ?? "ok");
}

test("a long absence ends laid up, with accounts that add up and outlast a crash", async ({ spindrift }) => {
  let server = await serveBargain(spindrift);
  const anne = await Captain.signOn(server, "Anne");
  expect(await anne.order({ kind: "set_standing_orders", lay_up_days: 2, bank_above: 200 })).toBe("200");
  await anne.order({ kind: "hand_over", to: "mate" });
  await act(server, "clock/step", { ticks: 6 * day });
  await server.stop("SIGKILL");
  server = anne.server = await serveBargain(spindrift);

  const { player, ship, holdings, absence } = await anne.helm();
  const { opening_gold, closing_gold, lines, incidents } = absence as Absence;
  expect(player).toMatchObject({ laid_up: true, standing_orders: { lay_up_days: 2, bank_above: 200 } });
  expect(lines.map(({ heading }) => heading)).toEqual(expect.arrayContaining(["cargo_sold", "cargo_bought"]));
  expect(lines.reduce((sum, { gold }) => sum + pennies(gold), pennies(opening_gold))).toBe(
    pennies(closing_gold),
  );
  const banked = holdings.reduce((sum: number, { deposit }: { deposit: number }) => sum + deposit, 0);
  expect(banked).toBeGreaterThan(0);
  expect(ship.gold + banked).toBeCloseTo(closing_gold, 1);
  expect(incidents.at(-1)?.text).toMatch(/was laid up at/);

  await anne.order({ kind: "hand_over", to: "captain" });
  await act(server, "clock/step", { ticks: day });
  expect(await anne.helm()).toMatchObject({
    player: { laid_up: false },
    absence: { ended_tick: 6 * day, closing_gold },
  });
  await server.stop();
  await output(spindrift, "verify world.db");
});

test("a check gives each refusal that sending would, and changes nothing", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const [anne, bart] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  const intents = [
    { kind: "withdraw" },
    { kind: "deposit", gold: 301 },
    { kind: "deposit", player: bart.id },
    { kind: "grant_throne", id: anne.id, realm: 0 },
    { kind: "deposit", gold: "lots" },
    { kind: "deposit", gold: 100 },
  ];
  const reasons = ["no_deposit", "none_aboard", "not_yours", "not_yours", "malformed", "ok"];
  expect(await refusals(server, anne.token, intents)).toEqual(reasons);
  expect((await anne.helm()).ship.gold).toBe(300);

  const socket = await Viewer.join(server.socketUrl);
  await socket.request({ type: "auth", token: anne.token });
  expect(JSON.stringify(await socket.request({ type: "check", intents }))).toContain("intent.gold");
  socket.socket.close();
  const sent = [];
  for (const intent of intents) sent.push(await anne.order(intent));
  expect(sent).toEqual(["422 no_deposit", "422 none_aboard", "403", "403", "400", "200"]);
  for (const intents of [[], Array(101).fill({ kind: "lay_up" }), {}])
    expect(await objection(server, "intents/check", { intents }, anne.token)).toBe(
      "400 intents: must be a list of 1 to 100 items",
    );
});

test("only the player on a throne commands its realm, and only that realm", async ({ spindrift }) => {
  const { server, id, league } = await serveRealms(spindrift);
  const [anne, bart] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  const tax = (realm: number) => ({ kind: "set_budget", realm, taxes: { rich: 0.17 } });
  expect(await anne.order(tax(id))).toBe("403");
  await order(server, { kind: "grant_throne", id: anne.id, realm: id });
  expect(await server.get(`realms/${id}`)).toMatchObject({ ruler: { name: "Anne", player: anne.id } });
  expect(
    await refusals(server, anne.token, [tax(id), tax(league), { ...tax(id), taxes: { rich: 0.9 } }]),
  ).toEqual(["ok", "not_yours", "out_of_bounds"]);
  expect([await anne.order(tax(league)), await bart.order(tax(id))]).toEqual(["403", "403"]);
  expect(
    (await server.post("intents", tax(id), (await appoint(server, "Mo", "moderator")).token)).status,
  ).toBe(403);
  expect(await anne.order(tax(id))).toBe("200");

  // Her order waits for a ship, as the council's would.
  expect(await anne.order({ kind: "build_work", realm: id, port: 3, work: "granary" })).toBe("200");
  await act(server, "clock/step", { ticks: 1 });
  expect((await server.get(`realms/${id}`)).budget.taxes.rich).toBe(0.17);
  const { provinces } = await server.get(`realms/${id}`);
  expect(provinces).toContainEqual(expect.objectContaining({ id: 3, writs: 1 }));

  expect(await anne.order({ kind: "leave_office" })).toBe("200");
  expect(await anne.order(tax(id))).toBe("403");
  await order(server, { kind: "set_rules", rules: { careers: { thrones: false } } });
  expect(await objection(server, "intents", { kind: "grant_throne", id: anne.id, realm: id })).toContain(
    "lets no player rule",
  );
  await server.stop();
  await output(spindrift, "verify world.db");
});

test("the council governs while she is away, and gives way when she returns", async ({ spindrift }) => {
  const { server, id } = await serveRealms(spindrift, {}, {}, { "away-seconds": 2 });
  const anne = await Captain.signOn(server, "Anne");
  await order(server, { kind: "grant_throne", id: anne.id, realm: id });
  const realm = () => server.get(`realms/${id}`);
  await soon(async () => (await realm()).regency).toBe(true);
  await act(server, "clock/step", { ticks: 4 * day });
  expect((await realm()).research.subject).not.toBeNull();
  await soon(async () => (await anne.helm()) && (await realm())).toMatchObject({
    regency: false,
    council_sits: false,
  });
});

test("a ruler's name that is redacted is gone from her realm, its history and its people", async ({
  spindrift,
}) => {
  const { server, id } = await serveRealms(spindrift, {}, {}, { set: "careers.magistracy_gold=0" });
  await order(server, { kind: "set_rules", rules: { careers: { magistracy_name: 0 } } });
  const [queen, mayor] = [await Captain.signOn(server, "Quenilda"), await Captain.signOn(server, "Mayhew")];
  await order(server, { kind: "grant_throne", id: queen.id, realm: id });
  await queen.order({ kind: "set_budget", realm: id, taxes: { rich: 0.17 } });
  expect(await mayor.order({ kind: "take_office", office: "magistracy" })).toBe("200");
  await act(server, "clock/step", { ticks: 2 * day });
  const port = (await mayor.helm()).port.id;
  const people = [(await server.get(`realms/${id}`)).ruler.id, (await server.get(`ports/${port}`)).ruler.id];
  const paths = [
    `realms/${id}`,
    `realms/${id}/log`,
    `ports/${port}`,
    `ports/${port}/log`,
    "events?limit=1000",
  ];
  paths.push("leaderboard", "episodes", ...people.map((person) => `people/${person}`));
  const shown = async () => JSON.stringify(await Promise.all(paths.map((path) => server.get(path))));
  expect(await shown()).toMatch(/Quenilda was given the throne[^]*Mayhew came ashore to rule/);
  for (const name of ["Quenilda", "Mayhew"]) await order(server, { kind: "redact_name", name });
  await act(server, "clock/step", { ticks: 1 });
  expect(await shown()).not.toMatch(/Quenilda|Mayhew/);
});

test("the leaderboard ranks by each merit, for all time or a span, a page at a time", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift);
  await Captain.signOn(server, "Anne");
  const bart = await Captain.signOn(server, "Bart");
  await act(server, "clock/step", { ticks: 10 });
  const wood = [{ good: "wood", quantity: 40 }];
  await bart.order({
    kind: "plan_voyage",
    stops: [
      { port: 0, buy: wood },
      { port: 1, sell: wood },
    ],
  });
  await act(server, "clock/step", { ticks: 4 * day });
  const { gold } = (await bart.helm()).ship;

  const first = await server.get("leaderboard?limit=1");
  expect(first).toMatchObject({ by: "worth", days: null, items: [{ rank: 1, name: "Bart", score: gold }] });
  expect(await server.get(`leaderboard?cursor=${first.next}`)).toMatchObject({
    items: [{ rank: 2, name: "Anne", score: 300 }],
    next: null,
  });
  expect((await server.get("leaderboard?days=30")).items[0].score).toBeCloseTo(gold - 300);
  expect((await server.get("leaderboard?days=2")).items).toMatchObject([
    { rank: 1, score: 0 },
    { rank: 1, score: 0 },
  ]);
  expect((await server.get("leaderboard?by=fame")).items).toMatchObject([{ name: "Bart" }, { score: 0 }]);
  await expect(server.get("leaderboard?by=luck")).rejects.toThrow(/400.*by: .*worth/);
});

test("the terminal banks, builds a fleet, takes an office and lays up", async ({ spindrift }) => {
  const every_port = {
    gold: 4000,
    primary: "wood",
    secondary: "meat",
    workshops: [{ good: "ships" }, { good: "clothing" }],
    stock: { ships: 3 },
  };
  const server = await serveBargain(spindrift, { set: "players.purse=30000" }, { every_port });
  await order(server, { kind: "set_rules", rules: { careers: { magistracy_name: 0 } } });
  const client = spindrift.spawn(binary, ["sail", server.url, "--name", "Anne"]);
  const script: [string, RegExp][] = [
    ["yard", /A galleon, with a hold of 150.*which is more than she has aboard/],
    ["yard buy brig", /Anne of the merchant brig/],
    ["yard refit sails", /Better sails, now at 1 of 3/],
    ["bank deposit 500", /you have 500.00 gold on deposit/],
    ["bank insure", /Your hull is insured/],
    ["buy 20 wood\nwarehouse buy\nwarehouse store 5 wood", /room here for 200, with 5 wood/],
    ["shares buy 3 cloth", /^clothing .* 46 .* 3$/m],
    ["yard add sloop\nfleet route 1 home buy 20 wood then timb sell 20 wood", /Timberless, sell 20 wood/],
    ["fleet purse 1 150", /a sloop with 150.00 gold/],
    ["office take mag\noffice agenda wealth", /You hold the magistracy at Home/],
    ["holdings", /Home: 500.00 on deposit, 0.00 owed, 5 wood, 3% of its clothing workshop/],
    ["orders layup never", /She never lays up/],
    ["layup\naccounts", /She is laid up[^]*Gold when you left/],
    ["leaders worth", /1 {2}Anne/],
  ];
  client.child.stdin!.end(script.map(([typed]) => typed).join("\n"));
  expect(await client.exited, client.stderr).toBe(0);
  expect(client.stdout).not.toContain("Refused");
  for (const [, said] of script) expect(client.stdout).toMatch(said);
});
