// A storm is a subject like a port or a ship.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, cameraOf, chartOf, stillPictureOf } from "../fixtures/chart";
import { collisionsOn, isInView, screenPlaceOf } from "../fixtures/geometry";
import { firstOf } from "../fixtures/history";
import { runTo, soon, tickOf } from "../fixtures/probes";
import type { Server, Spindrift } from "../fixtures/server";

type Point = { x: number; y: number };

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });

/** Paused with one storm blowing, which has a ship in it and some time to run. */
async function stormySea(spindrift: Spindrift) {
  const server = await spindrift.serve({ paused: true });
  for (let tick = 600; tick < 120_000; tick += 600) {
    await runTo(server, tick);
    const { items } = await server.get("storms");
    const storm = items.length === 1 && (await server.get(`storms/${items[0].id}`));
    if (storm && storm.ships.length > 0 && storm.until > tick + 600) return { server, storm };
  }
  throw new Error("No storm caught a ship");
}

/** The point half way out from its eye that is furthest from any port or ship. */
async function openWaterIn(server: Server, storm: Point & { radius: number }): Promise<Point> {
  const lists = await Promise.all(["ports", "ships"].map((list) => server.get(`${list}?limit=1000`)));
  const room = (point: Point) => Math.min(...lists.flatMap(({ items }) => items.map((it) => gap(it, point))));
  return Array.from({ length: 12 }, (_, step) => ({
    x: storm.x + (Math.cos(step / 2) * storm.radius) / 2,
    y: storm.y + (Math.sin(step / 2) * storm.radius) / 2,
  })).sort((a, b) => room(b) - room(a))[0]!;
}

test("a click on a storm selects it, unless a ship in it is nearer", async ({ spindrift, watch }) => {
  const { server, storm } = await stormySea(spindrift);
  const page = await watch(server, `at=${storm.x},${storm.y},1600`, calm);
  await page.getByRole("button", { name: "Close the news" }).click();
  await stillPictureOf(page);
  const clickOn = async (point: Point) => chartOf(page).click({ position: await screenPlaceOf(page, point) });

  await clickOn(await openWaterIn(server, storm));
  const inspector = inspectorOf(page);
  await expect(inspector.getByRole("heading", { level: 2 })).toHaveText(storm.name);
  expect(addressOf(page).storm).toBe(String(storm.id));
  await expect(inspector).toContainText(`${Math.round(storm.intensity * 100)}%`);
  await expect(inspector.getByRole("link", { name: storm.ships[0].name })).toBeVisible();
  await expect(inspector.getByRole("button", { name: "See as they see" })).toHaveCount(0);
  await expectAccessible(page);

  await stillPictureOf(page);
  await clickOn(await server.get(`ships/${storm.ships[0].id}`));
  await expect.poll(() => addressOf(page).ship).toBeDefined();
  expect(addressOf(page).storm).toBeUndefined();
});

test("a tap on a storm opens its page on a phone", async ({ spindrift, watch }) => {
  const { server, storm } = await stormySea(spindrift);
  const spot = await openWaterIn(server, storm);
  const page = await watch(server, `at=${Math.round(spot.x)},${Math.round(spot.y)},500`, {
    ...phone,
    ...calm,
  });
  await stillPictureOf(page);
  await chartOf(page).tap({ position: await screenPlaceOf(page, spot) });
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText(storm.name);
  expect(await collisionsOn(page)).toEqual([]);
});

test("search finds a storm, the camera follows it, and its page tells when it has blown out", async ({
  spindrift,
  watch,
}) => {
  const { server, storm } = await stormySea(spindrift);
  const page = await watch(server, "at=0,0,300&page=search", calm);
  await page.getByRole("combobox", { name: "Name" }).fill(storm.name);
  await page.getByRole("option", { name: `${storm.name} Storm`, exact: true }).click();
  const inspector = inspectorOf(page);
  await expect(inspector.getByRole("button", { name: "Follow" })).toHaveAttribute("aria-pressed", "true");

  await runTo(server, (await tickOf(server)) + 300);
  const moved = await server.get(`storms/${storm.id}`);
  expect(gap(moved, storm)).toBeGreaterThan(100);
  await expect.poll(() => gap(cameraOf(page) as Point, moved)).toBeLessThan(40);

  await runTo(server, storm.until + 20);
  await expect(inspector).toContainText("Blown out");
  await expect(inspector).toContainText(`${storm.name} gathered`);
  await expect(inspector.getByRole("button", { name: "Follow" })).toHaveCount(0);
  await expect.poll(() => addressOf(page).follow).toBeUndefined();
});

test("a storm's name leads to its log, and from there to its part of the chronicle", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const adrift = await firstOf(server, "blown_adrift");
  const { id } = adrift.links.find(({ kind }: { kind: string }) => kind === "storm");
  await runTo(server, (await tickOf(server)) + 6000);
  await soon(async () => (await server.get(`storms/${id}`)).state).toBe("blown_out");
  const storm = await server.get(`storms/${id}`);

  const page = await watch(server, "page=chronicle&kind=blown_adrift", calm);
  await page.getByRole("dialog").getByRole("link", { name: storm.name, exact: true }).last().click();
  const inspector = inspectorOf(page);
  const { items: log } = await server.get(`storms/${id}/log`);
  await expect(inspector.getByRole("listitem")).toContainText(log.map(({ text }: { text: string }) => text));
  await expect.poll(() => isInView(page, storm)).toBe(true);

  await inspector.getByRole("link", { name: "In the chronicle" }).click();
  await expect(page.getByRole("button", { name: `Only ${storm.name}` })).toBeVisible();
  const entries = page.getByRole("list", { name: "Entries" }).getByRole("listitem");
  await expect(entries).toContainText(log.map(() => storm.name));
  await expect(entries).toHaveCount(log.length);
});

test("an address that names no storm says so, and a storm has no beliefs to see by", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const page = await watch(await spindrift.serve({ paused: true }), "storm=999&as=storm-0", calm);
  await expect(inspectorOf(page).getByRole("alert")).toContainText("No storm 999");
  await expect(page.getByRole("complementary", { name: "Legend" })).toHaveCount(0);
});
