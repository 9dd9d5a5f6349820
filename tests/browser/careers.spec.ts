// What a player builds up, and her absences, held against what the server knows of her.
import type { Helm } from "@spindrift/client";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import {
  buttonIn,
  claimed,
  comeAboard,
  enlist,
  helmOf,
  noticeOf,
  serveCareer,
  signOn,
  truthOf,
  unfold,
} from "../fixtures/helm-page";
import { serveBargain } from "../fixtures/players";
import { runTo, soon, tickOf } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { act } from "../fixtures/staff";
import { pressTool } from "../fixtures/tools";

const whole = (gold: number) => Math.round(gold).toLocaleString("en");

test("a newcomer is led through her first voyage, across a reload, and not again", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift, { speed: 20 });
  const page = await watch(server, "", phone);
  const helm = await signOn(page, "Anne");
  const guide = helm.getByRole("region", { name: "Your first voyage" });
  const step = guide.locator("[aria-current=step]");
  const wood = (await truthOf(server)).port!.market.find(({ good }) => good === "wood")!;
  await expect(guide).toContainText(`Wood costs ${wood.ask.toFixed(1)} here`);
  await expect(buttonIn(guide, "Buy the cargo")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await buttonIn(guide, "Buy the cargo").dblclick({ delay: 150 });
  await expect(step).toHaveText("Sail");
  expect(await truthOf(server)).toMatchObject({ cargo: [{ quantity: wood.most_to_buy }], passage: null });

  await page.reload();
  await pressTool(page, "Helm");
  await expect(guide).toContainText("Carry your wood to Timberless");
  await buttonIn(guide, "Set sail").click();
  await expect(guide).toContainText("The host has stopped the sea");
  await server.post("clock", { paused: false });
  await expect(step).toHaveText("Sell");
  await server.post("clock", { paused: true });
  await buttonIn(guide, "Sell the cargo").click();
  await expect(buttonIn(guide, "Finish")).toBeVisible();
  const [sale] = (await server.get("events?kind=cargo_sold")).items;
  await expect(guide).toContainText(sale.text);
  expect((await truthOf(server)).ship!.gold).toBeGreaterThan(300);
  await expectAccessible(page);

  await buttonIn(guide, "Finish").click();
  await page.reload();
  await pressTool(page, "Helm");
  await expect(helm).toContainText("Lying idle at Timberless");
  await expect(guide).toBeHidden();
});

test("she buys a brig and refits it, banks, borrows and insures, and a second tab follows", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveCareer(spindrift);
  const page = await watch(server, "", { viewport: { width: 1201, height: 800 } });
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  const truth = () => truthOf(server);
  await helm.getByRole("tab", { name: "Town" }).click();

  const yard = await unfold(helm, "Shipyard");
  const before = await truth();
  const [, brig, galleon] = before.port!.yard!.hulls;
  await expect(buttonIn(yard.getByRole("group", { name: "Galleon" }), /^Move/)).toHaveAccessibleDescription(
    galleon!.refusal!.message,
  );
  await expectAccessible(page);
  await buttonIn(yard, `Move into one for ${whole(brig!.price)} gold`).click();
  await expect(helm).toContainText("Anne’s merchant brig");
  expect((await truth()).ship!.gold).toBeCloseTo(before.ship!.gold - brig!.price, 1);
  await yard.getByRole("listitem").filter({ hasText: "Sails" }).getByRole("button").dblclick();
  await expect(yard).toContainText("Sails level 1 of 3");

  const bank = await unfold(helm, "Bank");
  await bank.getByRole("spinbutton").fill("1000");
  await expect(buttonIn(bank, "Withdraw 1000")).toBeDisabled();
  await buttonIn(bank, "Deposit 1000").dblclick();
  await expect(bank).toContainText("1,000 in it");

  const second = await page.context().newPage();
  await second.goto(`${server.url}#helm=town`);
  await pressTool(second, "Helm");
  const elsewhere = await unfold(helmOf(second), "Bank");
  await elsewhere.getByRole("spinbutton").fill("600");
  await expect(buttonIn(elsewhere, "Withdraw 600")).toBeEnabled();
  await bank.getByRole("spinbutton").fill("700");
  await buttonIn(bank, "Withdraw 700").click();
  await expect(buttonIn(elsewhere, "Withdraw 600")).toHaveAccessibleDescription(/300/);
  await second.close();

  await bank.getByRole("spinbutton").fill("250");
  await buttonIn(bank, "Borrow 250").click();
  await expect(bank).toContainText("300 in it, 250 owed");
  await buttonIn(bank, /^Insure for/).click();
  await expect(bank).toContainText("Insured at Home");
  const { ship, holdings } = await truth();
  expect(ship!.refits.sails).toBe(1);
  expect(holdings).toMatchObject([{ deposit: 300, loan: 250 }]);
  await expect(bank).toContainText(`Insured at Home for ${whole(ship!.cover!.gold)} gold`);
  await expectAccessible(page);
  await buttonIn(bank, "Repay 250").click();
  await soon(truth).toMatchObject({ holdings: [{ loan: 0 }] });
});

test("on a phone she fills a warehouse, deals in shares and takes a magistracy", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveCareer(spindrift);
  const page = await watch(server, "", phone);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  await server.post("intents", { kind: "buy", player: 0, good: "wood", quantity: 40 });
  await helm.getByRole("tab", { name: "Town" }).click();

  const warehouse = await unfold(helm, "Warehouse");
  await buttonIn(warehouse, /^Buy one for/).click();
  await buttonIn(warehouse, "Store wood").click();
  await warehouse.getByRole("spinbutton").fill("15");
  await buttonIn(warehouse, "Load wood").click();
  await expect(warehouse).toContainText("25 of 200");
  await expectAccessible(page);

  const shares = await unfold(helm, "Shares");
  const looms = shares.getByRole("group", { name: "Clothing" });
  await shares.getByRole("spinbutton").fill("5");
  await buttonIn(looms, /^Buy/).click();
  await expect(buttonIn(looms, /^Sell/)).toBeVisible();
  await shares.getByRole("spinbutton").fill("2");
  await buttonIn(looms, /^Sell/).click();
  await expect(looms).toContainText("You hold 3");
  await expectAccessible(page);

  const offices = await unfold(helm, "Offices");
  const [commission] = (await truthOf(server)).port!.offices;
  await expect(buttonIn(offices, "Take the commission")).toHaveAccessibleDescription(
    commission!.refusal!.message,
  );
  await buttonIn(offices, "Take the magistracy").click();
  await expect(noticeOf(page)).toHaveText("The magistracy is yours.");
  await expectAccessible(page);

  await helm.getByRole("tab", { name: "Affairs" }).click();
  await expect(await unfold(helm, "Holdings")).toContainText(
    /with 25 wood.*3 shares in its clothing workshop/,
  );
  const office = await unfold(helm, "Your office");
  await expect(office).toContainText("Magistrate of Home");
  await office.getByLabel("To work for").selectOption("Defences");
  await buttonIn(office, "Set the agenda").click();
  await expect(office).toContainText("Now: defences");
  expect(await truthOf(server)).toMatchObject({
    player: { office: { agenda: "fortify" } },
    holdings: [{ goods: [{ good: "wood", quantity: 25 }], shares: [{ good: "clothing", held: 3 }] }],
  });
  await expectAccessible(page);
  await buttonIn(office, "Resign").click();
  await expect(office).toBeHidden();
});

test("she buys a second ship, whose captain sails the route that she sets, and sells another", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveCareer(spindrift);
  const page = await watch(server);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  await helm.getByRole("tab", { name: "Town" }).click();
  const yard = await unfold(helm, "Shipyard");
  for (const hull of ["Brig", "Sloop"]) {
    await buttonIn(yard.getByRole("group", { name: hull }), /^Add one to your fleet/).click();
    await expect(noticeOf(page)).toContainText(`The ${hull.toLowerCase()} joins your fleet`);
  }
  await helm.getByRole("tab", { name: "Affairs" }).click();
  const fleet = await unfold(helm, "Fleet");
  const [brig, sloop] = (await truthOf(server)).fleet;

  const spare = fleet.getByRole("group", { name: sloop!.name });
  await spare.getByText("Board, insure or sell her").click();
  await buttonIn(spare, `Sell her for ${whole(sloop!.offer!)}`).click();
  await expect(fleet).toContainText("1 of 4");

  const trader = fleet.getByRole("group", { name: brig!.name });
  await trader.getByText("Set her route").click();
  await trader.getByLabel("Stop 1: port").selectOption("Home");
  await trader.getByLabel("Stop 1: buy").selectOption("Wood");
  await trader.getByLabel("Stop 2: port").selectOption("Timberless");
  await trader.getByLabel("Stop 2: sell").selectOption("Wood");
  await trader.getByLabel("Her purse").fill("900");
  await buttonIn(trader, "Give the route").click();
  await expect(trader.getByRole("list", { name: "Route" })).toHaveText(
    "Home, to buy woodTimberless, to sell wood",
  );
  await expect(trader).toContainText("900 gold");
  await expectAccessible(page);

  // What only a program can order outlasts a change to the rest.
  const part = [
    { good: "wood", quantity: 30 },
    { good: "food", quantity: 5 },
  ];
  const stops = [
    { port: 0, buy: part },
    { port: 1, sell: part },
  ];
  await command(server, { kind: "set_route", player: 0, consort: brig!.id, stops, purse: 900 });
  await expect(trader.getByLabel("Stop 1: buy")).toHaveValue("30 wood and 5 food");
  await trader.getByLabel("Stop 2: sell").selectOption("Wood");
  await buttonIn(trader, "Give the route").click();
  await soon(async () => (await truthOf(server)).fleet[0]!.route).toMatchObject([
    { buy: part },
    { sell: [{ good: "wood", quantity: brig!.hold }] },
  ]);

  // A name is made only in person.
  const wood = [{ good: "wood", quantity: 10 }];
  await command(server, { kind: "buy", player: 0, ...wood[0] });
  await command(server, { kind: "plan_voyage", player: 0, stops: [{ port: 1, sell: wood }] });
  await runTo(server, 3 * day);
  await soon(async () => (await server.get(`events?kind=cargo_sold&ship=${brig!.id}`)).items).not.toEqual([]);
  const [{ name }] = (await truthOf(server)).player.names;
  expect(name).toBeGreaterThan(0.01);
  await expect((await unfold(helm, "Your name")).getByRole("listitem")).toHaveText(
    new RegExp(`^Aldermark.*\\+${whole(100 * name)}%$`),
  );
  await expectAccessible(page);
});

test("on a phone she takes a commission, a prize and a haven, and her affairs outlast her ship", async ({
  spindrift,
  watch,
}) => {
  const rules = {
    players: { purse: 30_000, guns: 8 },
    combat: { prize_odds: 1, scuttle_odds: 0 },
    careers: { commission_name: 0, haven_name: 0.05 },
  };
  const { server } = await serveCareer(spindrift, {}, rules);
  const page = await watch(server, "", phone);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  const open = async (tab: string, fold: string) => {
    await helm.getByRole("tab", { name: tab }).tap();
    return unfold(helm, fold);
  };
  async function sailUntil(holds: (helm: Helm) => unknown, step = 60): Promise<Helm> {
    await soon(async () => {
      await act(server, "clock/step", { ticks: step });
      return holds(await truthOf(server));
    }).toBeTruthy();
    return truthOf(server);
  }
  const order = (intent: object) => command(server, { player: 0, ...intent });
  const patch = (scenario: object) => command(server, { kind: "patch", scenario });

  await order({ kind: "buy_hull", hull_class: "brig" });
  await order({ kind: "arm" });
  await order({ kind: "set_standing_orders", keep_prizes: true });
  await buttonIn(await open("Town", "Offices"), "Take the commission").tap();
  await expect(helm).toContainText("Anne’s privateer brig");
  await order({ kind: "sail_to", point: { x: 900, y: 700 } });
  const { x, y } = (await sailUntil(({ port }) => !port, 200)).ship!;
  const away = await open("Affairs", "When you are away");
  await expect(buttonIn(away, "Lay her up")).toBeDisabled();
  await expect(away).not.toContainText("make for the nearest");
  const crippled = { hull: 0.05, rig: 0.05, stores: { food: 40 } };
  await patch({ new_ships: [{ name: "Shark", role: "pirate", x: x + 80, y, ...crippled }] });
  await buttonIn(helm, /^Attack/)
    .first()
    .tap();
  const [prize] = (await sailUntil(({ fleet }) => fleet[0]?.port)).fleet;

  const shark = (await unfold(helm, "Fleet")).getByRole("group", { name: "Shark" });
  await shark.getByText("Board, insure or sell her").tap();
  await expect(buttonIn(shark, "Insure her")).toHaveAccessibleDescription(/^Your own ship must/);
  await order({ kind: "sail_to", port: prize!.port!.id });
  await sailUntil(({ port }) => port);
  await buttonIn(shark, /^Insure for/).tap();
  await expect(shark).toContainText(`Insured at ${prize!.port!.name}`);
  await expectAccessible(page);
  await order({ kind: "leave_office" });
  await sailUntil(({ player }) => player.role === "merchant");
  await buttonIn(shark, "Take her helm").tap();
  await expect(helm).toContainText("Anne’s merchant sloop");

  await patch({ ports: [{ id: claimed, ruler: { kind: "pirate_lord" } }] });
  await order({ kind: "sail_to", point: { x: 800, y: 1100 } });
  await sailUntil(({ port }) => !port, 100);
  await order({ kind: "raise_black_flag" });
  await order({ kind: "sail_to", port: claimed });
  await sailUntil(({ port }) => port);
  await buttonIn(await open("Town", "Offices"), "Take the haven").tap();
  const office = await open("Affairs", "Your office");
  await office.getByLabel("To work for").selectOption("A hoard");
  await buttonIn(office, "Set the agenda").tap();
  await expect(office).toContainText("Now: a hoard");

  await order({ kind: "sail_to", point: { x: 400, y: 1000 } });
  await sailUntil(({ ship }) => !ship, 5 * day);
  await expect(helm).toContainText("You have lost the Shark");
  await expect(await unfold(helm, "Fleet")).toContainText("1 of 4");
  await expect(await unfold(helm, "Your name")).toContainText("Aldermark");
  await expectAccessible(page);
});

test("she leaves standing orders, comes back to accounts that add up, and lays up", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveCareer(spindrift, { "away-seconds": 1 });
  const page = await watch(server);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  await helm.getByRole("tab", { name: "Affairs" }).click();
  const orders = await unfold(helm, "When you are away");
  await orders.getByLabel("Boldness").fill("80");
  await orders.getByLabel("Lay up after").fill("");
  await orders.getByLabel("Keep ships").check();
  await orders.getByLabel("Bank all gold over").fill("5000");
  await page.keyboard.press("Enter");
  await expect(orders).toContainText("never laid up");
  expect((await truthOf(server)).player.standing_orders).toEqual({
    boldness: 0.8,
    bank_above: 5000,
    lay_up_days: null,
    make_good: true,
    keep_prizes: true,
  });
  await expectAccessible(page);

  await page.goto("about:blank");
  await soon(() => server.get("players/0")).toMatchObject({ helm: "mate" });
  await runTo(server, (await tickOf(server)) + 5 * day);
  await page.goto(server.url);
  const welcome = page.getByRole("status", { name: "Welcome back" });
  await expect(welcome).toContainText("away from your helm for 5 days");
  await expectAccessible(page);
  await buttonIn(welcome, "Read the accounts").click();
  const figures = helm.getByRole("table", { name: "Accounts" }).getByRole("cell");
  const absence = (await truthOf(server)).absence!;
  expect(absence.lines.length).toBeGreaterThan(1);
  await expect(figures).toHaveCount(absence.lines.length + 2);
  const pennies = (await figures.allTextContents()).map((text) =>
    Number(text.replace("−", "-").replace(/[,.]/g, "")),
  );
  expect(pennies.pop()).toBe(Math.round(100 * absence.closing_gold));
  expect(pennies.reduce((sum, line) => sum + line)).toBe(Math.round(100 * absence.closing_gold));
  await expectAccessible(page);

  await buttonIn(helm, "Put the accounts away").click();
  await page.reload();
  await pressTool(page, "Helm");
  await helm.getByRole("tab", { name: "Affairs" }).click();
  await expect(figures).toHaveCount(0);
  await buttonIn(await unfold(helm, "When you are away"), "Lay her up").click();
  await soon(() => server.get("players/0")).toMatchObject({ helm: "mate" });
  await runTo(server, (await tickOf(server)) + 3 * day);
  await expect(helm).toContainText("She is laid up");
  expect((await truthOf(server)).player.laid_up).toBe(true);
  await buttonIn(helm, "Take the helm").click();
  await soon(() => server.get("players/0")).toMatchObject({ helm: "captain", laid_up: false });
});

test("the leaderboard ranks as the server does, by each measure and span", async ({ spindrift, watch }) => {
  const { server } = await serveCareer(spindrift);
  await enlist(server, "<b>Anne</b>");
  const { token } = await enlist(server, "Bart");
  await runTo(server, day);
  await command(server, { kind: "buy_hull", player: 0, hull_class: "brig" });
  const page = await watch(server, "", phone);
  await comeAboard(page, token);
  await pressTool(page, "Leaders");
  const board = page.getByRole("dialog", { name: "Leaderboard" });
  const rows = board.locator("tbody tr");
  await expect(rows).toContainText(["Bart You", "<b>Anne</b>"]);
  const { items } = await server.get("leaderboard");
  await expect(rows.locator("td:last-child")).toHaveText(
    items.map(({ worth }: { worth: number }) => whole(worth)),
  );

  await buttonIn(board, "Week").click();
  const [, { score }] = (await server.get("leaderboard?days=7")).items;
  await expect(rows.last().getByRole("cell").nth(1)).toHaveText(`−${whole(-score)}`);
  await expectAccessible(page);
  await buttonIn(board, "Infamy").click();
  await page.reload();
  await expect(board.getByRole("columnheader")).toHaveText(["Rank", "Captain", "Gain", "Infamy"]);
});

test("a watcher fetches none of a career's code", async ({ spindrift, watch }) => {
  const { server, realm } = await serveCareer(spindrift);
  const page = await watch(server, `realm=${realm}`);
  await expect(page.getByRole("tab", { name: "State" })).toBeVisible();
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /(Deck|screens|Throne|Leaderboard)-/.exec(name)?.[1] ?? []),
    );
  expect(await fetched()).toEqual([]);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  await helm.getByRole("tab", { name: "Town" }).click();
  await expect.poll(fetched).toEqual(["Deck", "screens"]);
});
