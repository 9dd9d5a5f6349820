import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { signOn } from "../fixtures/helm-page";
import { aPirate, Captain, serveBargain } from "../fixtures/players";
import { runTo } from "../fixtures/probes";
import { pressTool } from "../fixtures/tools";

test("a player signs on, buys, auto-travels, sells at a profit, and has ship and purse after kill -9", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  const server = await serveBargain(spindrift, { speed: 5 });
  const page = await watch(server);
  const helm = await signOn(page, "Anne <i>Ketch</i>");
  const gold = helm.locator("dt:text-is('Gold') + dd");
  await expect(helm).toContainText("Anne <i>Ketch</i>’s merchant sloop");
  await expect(gold).toHaveText("300");

  await helm.getByRole("button", { name: "Wood" }).click();
  await expect(helm.getByRole("button", { name: "Sell", exact: true })).toHaveAccessibleDescription(
    "She has none aboard.",
  );
  await helm.getByLabel("How much").fill("65");
  await expect(helm.getByRole("button", { name: /^Buy 65/ })).toBeDisabled();
  await helm.getByLabel("How much").fill("20");
  await helm.getByRole("button", { name: /^Buy 20/ }).click();
  await expect(helm).toContainText("20 of 64");
  await expectAccessible(page);

  await helm.getByRole("button", { name: /^Travel to Timberless/ }).click();
  await expect(helm).toContainText(/Next mark [\d,]+ u · \d{3}°/);
  await expect(page.getByRole("img", { name: /^Minimap/ })).toContainText(/[\d,]+ u · 1\d\d°/);
  await server.post("clock", { paused: false });
  await expect(helm.getByRole("status", { name: "Passage" })).toHaveText("Arrived at Timberless.");

  await helm.getByRole("button", { name: "Wood" }).click();
  await helm.getByRole("button", { name: /^Sell 20/ }).click();
  await expect(helm).toContainText("0 of 64");
  await expect.poll(async () => Number(await gold.textContent())).toBeGreaterThan(350);
  const purse = await gold.textContent();
  const ship = await helm.getByRole("heading", { level: 2 }).textContent();

  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  await server.stop("SIGKILL");
  await serveBargain(spindrift, { port: server.port });
  await page.reload();
  await pressTool(page, "Helm");
  await expect(helm.getByRole("heading", { level: 2 })).toHaveText(ship!);
  await expect(gold).toHaveText(purse!);
  await expect(helm).toContainText("Lying idle at Timberless");
});

test("on a phone she is steered by hand, and that halts auto-travel", async ({ spindrift, watch }) => {
  const page = await watch(await serveBargain(spindrift), "", phone);
  const helm = await signOn(page, "Anne");
  await helm.getByRole("tab", { name: "Ports" }).click();
  await helm.getByRole("button", { name: "Travel to Timberless" }).click();
  await helm.getByRole("tab", { name: "Sea" }).click();
  await helm.getByRole("button", { name: "SW" }).click();
  await expect(helm).toContainText("Heading 225°");
  await expect(helm.getByRole("status", { name: "Passage" })).toHaveText("Halted by another order.");
  await expect(helm.getByRole("button", { name: "Strike" })).toHaveAccessibleDescription(
    "She is not in a fight.",
  );
  await expectAccessible(page);
});

test("a double click gives one order, and her log adds up to her purse", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server);
  const helm = await signOn(page, "Anne");
  await expect(helm.getByRole("row", { name: /^Wood/ }).getByRole("cell").nth(1)).toHaveText("–");
  await helm.getByRole("button", { name: "Wood" }).click();
  await helm.getByLabel("How much").fill("20");
  await helm.getByRole("button", { name: /^Buy 20/ }).dblclick();
  await helm.getByRole("button", { name: /^Arm/ }).click();

  await helm.getByRole("button", { name: /^Travel to Timberless/ }).click();
  // Resume takes the place of Halt between the two clicks.
  await helm.getByRole("button", { name: "Halt" }).dblclick({ delay: 150 });
  await helm.getByRole("tab", { name: "Log" }).click();
  const log = helm.getByRole("list", { name: "Log" });
  await expect(log).toContainText("took in guns");
  await expect(helm).toContainText("20 of 64");
  await expect(helm.getByRole("button", { name: "Resume" })).toBeVisible();
  const changes = await log.locator("data").evaluateAll((all) => all.map((one) => one.getAttribute("value")));
  const sum = changes.reduce((total, change) => total + Number(change), 0);
  await expect(helm.locator("dt:text-is('Gold') + dd")).toHaveText(String(Math.round(sum)));
  await expect(log.getByRole("listitem").filter({ hasText: "took in guns" })).toContainText(
    "20 tons of wood",
  );
  await helm.locator(".note").getByRole("link", { name: "Anne" }).click();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(
    "Anne signed on at Home",
  );
});

test("travel to a place is disarmed by Escape and by leaving it; aiming and halting keep a voyage", async ({
  spindrift,
  watch,
}) => {
  const page = await watch(await serveBargain(spindrift));
  const helm = await signOn(page, "Anne");
  const pick = helm.getByRole("button", { name: "Travel to a place" });
  const tab = (name: string) => helm.getByRole("tab", { name }).click();
  await tab("Ports");
  for (const leave of [() => page.keyboard.press("Escape"), () => tab("Ship").then(() => tab("Ports"))]) {
    await pick.click();
    await expect(pick).toHaveAttribute("aria-pressed", "true");
    await leave();
    await expect(pick).toHaveAttribute("aria-pressed", "false");
  }

  await helm.getByText("Plan a voyage").click();
  await helm.getByLabel("Stop 1: port").selectOption("Timberless");
  await helm.getByRole("button", { name: "Sail this voyage" }).click();
  await tab("Sea");
  await helm.getByRole("button", { name: "At the rig" }).click();
  await expect(helm.getByRole("button", { name: "At the rig" })).toHaveAttribute("aria-pressed", "true");
  await helm.getByRole("button", { name: "Halt" }).click();
  await expect(helm).toContainText("Still to call at Timberless");
});

test("Attack needs no scrolling, and the helm tells of her victory", async ({ spindrift, watch }) => {
  const server = await serveBargain(
    spindrift,
    {},
    aPirate({ hull: 0.01, rig: 0, x: 1000, y: 400, stores: { food: 40 } }),
  );
  const page = await watch(server, "", { viewport: { width: 1280, height: 800 } });
  const helm = await signOn(page, "Anne");
  const attack = helm.getByRole("button", { name: "Attack Shark" });
  await helm.getByRole("tab", { name: "Sea" }).click();
  await expect(attack).toBeInViewport({ ratio: 1 });
  await attack.click();
  await server.post("clock", { paused: false, speed: 5 });
  await expect(helm.getByRole("log")).toContainText(/sank the pirate \w+ Shark|Shark went down/);
  await helm.getByRole("button", { name: "Noted" }).click();
  await expect(helm).not.toContainText("Shark");
});

test("a captain who drills is warned, told of her ship meanwhile, and shown it when she is back", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift, {}, aPirate());
  const page = await watch(server);
  const helm = await signOn(page, "Anne");
  await helm.getByRole("tab", { name: "Sea" }).click();
  await helm.getByRole("button", { name: "E", exact: true }).click();
  await expect(helm).toContainText("Heading 090°");
  await page.getByRole("button", { name: "Close the helm" }).click();
  await page.evaluate(() => (location.hash = "page=drills"));
  await expect(page.getByRole("note", { name: "Your own ship" })).toContainText("where she can be attacked");
  await page.getByRole("button", { name: "Clear for action" }).click();
  await expect(page.getByRole("button", { name: "Engage" })).toBeVisible();
  await pressTool(page, "Helm");
  await expect(page.getByRole("status", { name: "Notice" })).toContainText("sailed from the Drill card");

  await server.post("intents", { kind: "steer", player: 0, sail: 0.1 });
  await server.post("clock", { paused: false, speed: 5 });
  await expect(page.getByRole("region", { name: "In the live sea" })).toContainText(/Shark plundered/);
  await page.getByRole("button", { name: "Back to the sea" }).click();
  await expect(helm.getByRole("log")).toContainText(/Shark plundered/);
});

test("after a loss the helm names the ship and the cause, and leads to her log", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server, "", phone);
  const helm = await signOn(page, "Anne");
  const { ship } = await server.get("players/0");
  await server.post("intents", { kind: "sail_to", player: 0, point: { x: 1000, y: 300 } });
  await server.post("clock", { paused: false, speed: 500 });
  await expect(helm).toContainText(`You have lost the ${ship.name}.`);
  const { incidents } = await server.get("players/0");
  expect(incidents.at(-1).kind).toMatch(/ship_lost|captain_deposed|turned_pirate/);
  await expect(helm.getByRole("log")).toContainText(incidents.at(-1).text);
  await server.post("clock", { paused: true });
  await expect(helm.getByRole("heading").getByRole("link", { name: "Anne" })).toHaveAttribute(
    "href",
    new RegExp(`person=${(await server.get("players/0")).person}\\b`),
  );
  await helm.getByRole("link", { name: "Read her log" }).click();
  await expect(page.getByRole("region", { name: "Kept by Anne" })).toContainText("signed on at Home");
});

test("in a rewind the helm says why it takes no orders, and leads back", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  await runTo(server, 200);
  const page = await watch(server, "moment=100");
  await pressTool(page, "Helm");
  const helm = page.getByRole("complementary", { name: "Helm" });
  await expect(helm).toContainText("the past takes no orders");
  await helm.getByRole("button", { name: "Go back to the helm" }).click();
  await expect(helm.getByLabel("Captain’s name")).toBeVisible();
});

test("an admin closes sign-on and removes a player", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  await Captain.signOn(server, "Bart");
  const page = await watch(server, `admin=${adminToken}&page=admin`);
  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Close sign-on" }).click();
  await page.getByRole("button", { name: "Remove Bart" }).click();
  await expect.poll(() => server.get("players")).toMatchObject({ items: [], open: false });
});
