import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { firstOf, livedIn } from "../fixtures/history";
import { runTo } from "../fixtures/probes";

// A still chart leaves the processor to the panels.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });

async function openTab(page: Page, name: string) {
  await inspectorOf(page).getByRole("tab", { name }).click();
  return inspectorOf(page).getByRole("tabpanel", { name });
}

test("a port shows its ruler, market, ties, reasons, plots and log", async ({ spindrift, watch }) => {
  const server = await livedIn(spindrift, 20);
  const id = (await server.get("events?kind=tax_raised,tariff_set")).items[0].port;
  const port = await server.get(`ports/${id}`);
  const page = await watch(server, `port=${id}`);
  await expect(inspectorOf(page).getByRole("heading", { name: port.name })).toBeVisible();
  await expect(inspectorOf(page)).toContainText(port.summary);
  await expect(page.getByRole("img", { name: `Portrait of ${port.ruler.name}` })).toBeVisible();
  await expectAccessible(page);

  const expected = {
    Why: port.why_food.text,
    Market: "Food",
    Plots: "day 20",
    Log: (await server.get(`ports/${id}/log`)).items[0].text,
    Ties: port.fleet[0].name,
  };
  for (const [tab, text] of Object.entries(expected)) {
    await expect(await openTab(page, tab)).toContainText(text);
    await expectAccessible(page);
  }

  await inspectorOf(page).getByRole("link", { name: port.fleet[0].name }).click();
  await expect(inspectorOf(page).getByRole("heading", { name: port.fleet[0].name })).toBeVisible();
  await page.goBack();
  await expect(inspectorOf(page).getByRole("tab", { name: "Ties", selected: true })).toBeVisible();
});

test("a ship says why she sails and what she believes, on a phone in the dark", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 3);
  const rows = (await server.get("ships")).items;
  const ships = await Promise.all(rows.map(({ id }: { id: number }) => server.get(`ships/${id}`)));
  const ship = ships.find(
    ({ voyage, sightings }) => voyage?.stops[0].deals[0]?.believed_price > 0 && sightings[0],
  );
  const page = await watch(server, `ship=${ship.id}`, { ...phone, colorScheme: "dark" });
  await expect(inspectorOf(page)).toContainText(ship.activity.text);
  await expect(inspectorOf(page)).toContainText(ship.captain.name);
  await expect(inspectorOf(page).getByRole("tab", { name: "Orders" })).toHaveCount(0);
  await expectAccessible(page);

  const why = await openTab(page, "Why");
  const [stop] = ship.voyage.stops;
  await expect(why).toContainText(ship.voyage.plan.text);
  await expect(why).toContainText("Profit expected");
  await expect(why.getByRole("table", { name: `Deals at ${stop.port.name}` })).toContainText(
    stop.deals[0].believed_price.toFixed(1),
  );
  expect(await why.evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
  await expectAccessible(page);

  await page.keyboard.press("ArrowRight");
  await expect(inspectorOf(page).getByRole("tab", { name: "Lookout" })).toBeFocused();
  await expect(inspectorOf(page).getByRole("tabpanel")).toContainText(ship.sightings[0].name);
});

test("a plundered merchant's stop is given up, and a garrison says what it does", async ({
  spindrift,
  watch,
}) => {
  const garrison = { name: "garrison", source: "decree" };
  await writeFile(
    spindrift.path("scene.json"),
    JSON.stringify({ ports: [{ id: 0, modifiers: [garrison] }] }),
  );
  const server = await spindrift.serve({ paused: true, scenario: "scene.json" });
  const page = await watch(server, "port=0");
  await expect(inspectorOf(page).getByRole("listitem").filter({ hasText: "Garrison" })).toContainText(
    "Weapons wanted: at least 80",
  );

  const forgone = ({ given_up }: { given_up: { cause: string } | null }) => given_up?.cause === "plundered";
  let victim;
  for (let tick = 600; !victim; tick += 600) {
    await runTo(server, tick);
    const { items } = await server.get("ships?sort=rig&limit=5");
    const ships = await Promise.all(items.map(({ id }: { id: number }) => server.get(`ships/${id}`)));
    victim = ships.find(({ voyage }) => voyage?.stops.some(forgone));
  }
  await page.goto(`${server.url}#ship=${victim.id}`);
  const stop = (await openTab(page, "Why"))
    .getByRole("listitem")
    .filter({ hasText: victim.voyage.stops.find(forgone).port.name });
  await expect(stop).toContainText("Given up");
  await expect(stop).toContainText("She was plundered before she got there.");
  await expect(stop).not.toContainText(/Called|Found/);
});

test("a hoard is shown only once exposed, a haven shows its lord, and names stay text", async ({
  spindrift,
  watch,
}) => {
  const ports = [
    { id: 0, name: "<img src=x>", ruler: { hoard: 3456 } },
    { id: 1, ruler: { hoard: 3456, exposed: true } },
    { id: 2, ruler: { kind: "pirate_lord", name: "Grim Odile" } },
  ];
  await writeFile(spindrift.path("scene.json"), JSON.stringify({ ports }));
  const server = await spindrift.serve({ paused: true, scenario: "scene.json" });
  const page = await watch(server, "port=0");
  await expect(inspectorOf(page).getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expect(inspectorOf(page)).toContainText("Nobody knows");
  await expect(inspectorOf(page)).not.toContainText("3,456");
  await page.goto(`${server.url}#port=1`);
  await expect(inspectorOf(page)).toContainText("A hoard of 3,456 gold");
  await page.goto(`${server.url}#port=2`);
  await expect(page.getByRole("region", { name: "Pirate lord" })).toContainText("Grim Odile");
});

test("a ship that is lost under the reader's eyes keeps her page and her log", async ({
  spindrift,
  watch,
}) => {
  // The same seed gives the same sea, so one world foretells the other.
  const loss = await firstOf(await spindrift.serve({ paused: true, world: "oracle.db" }), "ship_lost");
  const server = await spindrift.serve({ paused: true });
  await runTo(server, loss.tick - 1);
  const page = await watch(server, `ship=${loss.ship}`);
  await expect(inspectorOf(page).getByRole("tab", { name: "Aboard" })).toBeVisible();

  await runTo(server, loss.tick + 1);
  await expect(inspectorOf(page)).toContainText(loss.text);
  const [lastWords] = (await server.get(`ships/${loss.ship}/log`)).items;
  expect(lastWords.kind).toBe("ship_lost");
  await expect(page.getByRole("region", { name: "Her log" })).toContainText(lastWords.text);
});

test("an admin sends a merchant on a voyage, after being told what is wrong with it", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const ship = (await server.get("ships")).items.find(({ role }: { role: string }) => role === "merchant");
  const abroad = await server.get(`ports/${ship.home + 1}`);
  const page = await watch(server, `ship=${ship.id}&admin=${adminToken}`);
  const form = await openTab(page, "Orders");
  const send = () => form.getByRole("button", { name: "Send her" }).click();

  await form.getByLabel("Port", { exact: true }).fill("Atlantis");
  await send();
  await expect(form.getByRole("alert")).toHaveText("No port is called “Atlantis”.");
  await form.getByLabel("Port", { exact: true }).fill(abroad.name.toUpperCase());
  await form.getByLabel("Business").selectOption("Buy");
  await form.getByLabel("Quantity").fill("9000");
  await send();
  await expect(form.getByRole("alert")).toContainText("no more in all than her hold takes");
  await expectAccessible(page);

  await form.getByLabel("Quantity").fill("12");
  await send();
  await expect(form.getByRole("status")).toHaveText("She has her orders.");
  await expect(await openTab(page, "Why")).toContainText("Buy 12 food");
});
