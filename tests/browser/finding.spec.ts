// The chart goes to what a link, an order or an entry is about.
import { writeFile } from "node:fs/promises";
import { cast, goAshore, sevenDays } from "../fixtures/ashore";
import { expect, test } from "../fixtures/browser";
import { addressOf, calm } from "../fixtures/chart";
import { isInView } from "../fixtures/geometry";
import { firstOf } from "../fixtures/history";
import { serveBargain } from "../fixtures/players";
import { runTo, soon, tickOf } from "../fixtures/probes";
import { pressTool } from "../fixtures/tools";

test("the chart follows auto-travel until it is dragged, and Keep in view brings her back", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server, "at=400,400,400", calm);
  const ship = async () => (await server.get("ships")).items[0];
  const sheIsInView = async () => isInView(page, await ship());
  const keep = page.getByRole("button", { name: "Keep in view" });
  async function lookAway() {
    await expect(keep).toHaveAttribute("aria-pressed", "true");
    await page.getByRole("img", { name: /^Minimap/ }).click({ position: { x: 165, y: 5 } });
    await expect(keep).toHaveAttribute("aria-pressed", "false");
    await expect.poll(sheIsInView).toBe(false);
  }
  await pressTool(page, "Helm");
  await page.getByLabel("Captain’s name").fill("Anne");
  await page.getByRole("button", { name: "Sign on" }).click();
  await lookAway();

  await page.getByRole("tab", { name: "Ports" }).click();
  await page.getByRole("button", { name: "Travel to Timberless" }).click();
  await expect(keep).toHaveAttribute("aria-pressed", "true");
  for (let tick = 60; (await ship()).x < 900; tick += 60) await runTo(server, tick);
  await expect.poll(sheIsInView).toBe(true);
  expect(await isInView(page, { x: 400, y: 400 })).toBe(false);

  await lookAway();
  await keep.click();
  await expect.poll(sheIsInView).toBe(true);
});

test("a link finds a ship that has sailed on, and stays with her", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true });
  await runTo(server, 2400);
  const { items } = await server.get("ships?limit=1000");
  const { id, x, y } = items.find(({ state }: { state: string }) => state === "sailing");
  const stale = `&at=${x > 3000 ? x - 2000 : x + 2000},${y},300`;
  for (const place of ["", stale]) {
    const page = await watch(server, `ship=${id}${place}`, calm);
    await expect(page.getByRole("button", { name: "Follow" })).toHaveAttribute("aria-pressed", "true");
    await runTo(server, (await tickOf(server)) + 100);
    const now = await server.get(`ships/${id}`);
    await expect.poll(() => isInView(page, now)).toBe(true);
    await page.close();
  }
});

test("a link to a lost ship opens where she was lost, and offers no Follow", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true });
  const loss = await firstOf(server, "ship_lost");
  const page = await watch(server, `ship=${loss.ship}&follow=1&at=0,0,300`, calm);
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  await expect(inspector).toContainText("Lost on day");
  await expect.poll(() => isInView(page, loss)).toBe(true);
  await expect(inspector.getByRole("button", { name: /Follow|See as they see/ })).toHaveCount(0);
  expect(addressOf(page).follow).toBeUndefined();
});

test("Watch this happen takes a miracle's watcher ashore", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  await goAshore(server, 2);
  await runTo(server, 150);
  await cast(server, 2, "rain", 240, 340);
  await runTo(server, 600);
  const page = await watch(server, "page=chronicle&kind=miracle", calm);
  await page.getByRole("dialog").getByRole("button", { name: "Watch this happen" }).click();
  await expect(page.getByRole("img", { name: "Rain" })).toBeVisible();
  expect(addressOf(page)).toMatchObject({ ashore: "2", moment: expect.any(String) });
});

test("an address ashore opens the latest visitation, even once the port has rested", async ({
  spindrift,
  watch,
}) => {
  await writeFile(spindrift.path("rules.json"), JSON.stringify({ visitations: { rest_days: 1 } }));
  const server = await spindrift.serve({ islands: 6, paused: true, rules: "rules.json" });
  await goAshore(server, 3);
  await runTo(server, sevenDays + 3600);
  expect((await server.get("ports/3")).visitation.latest).toBeNull();
  await soon(async () => (await server.get("visitations?port=3")).items.length).toBe(1);
  const page = await watch(server, "ashore=3", calm);
  await expect(page.getByText((await server.get("visitations/0")).legacy.text)).toBeVisible();

  await page.goto(`${server.url}#ashore=4`);
  await expect(page.getByText("Nobody is ashore here")).toBeVisible();
});
