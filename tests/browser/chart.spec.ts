import { Placement } from "../../web-viewer/src/chart/model/placement";
import { expect, expectAccessible, test } from "../fixtures/browser";
import { addressOf, calm, cameraOf, chartOf, pictureOf, stillPictureOf } from "../fixtures/chart";
import { runTo } from "../fixtures/probes";
import { seeded } from "../fixtures/seeded";
import type { Server, Spindrift } from "../fixtures/server";

/** A sea with some history behind it, standing still. */
async function seasonedSea(spindrift: Spindrift): Promise<Server> {
  const server = await spindrift.serve({ paused: true });
  await runTo(server, 24_000);
  return server;
}

test("a near miss still selects a ship, and the camera follows her until it is dragged", async ({
  spindrift,
  watch,
}) => {
  const server = await seasonedSea(spindrift);
  const [ports, ships] = await Promise.all(
    ["ports", "ships"].map(async (list) => (await server.get(`${list}?limit=1000`)).items),
  );
  const room = (ship) =>
    Math.min(
      ...[...ports, ...ships]
        .filter((it) => it !== ship)
        .map(({ x, y }) => Math.hypot(x - ship.x, y - ship.y)),
    );
  const ship = ships.filter(({ state }) => state === "sailing").sort((a, b) => room(b) - room(a))[0];
  const page = await watch(server, `at=${ship.x},${ship.y},800`, calm);
  await stillPictureOf(page);

  await chartOf(page).click({ position: { x: 640 + 14, y: 400 - 8 } });
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(ship.name);
  await page.getByRole("button", { name: "Follow" }).click();
  await runTo(server, 24_030, 3);
  const now = await server.get(`ships/${ship.id}`);
  expect(Math.hypot(now.x - ship.x, now.y - ship.y)).toBeGreaterThan(50);
  await expect.poll(() => Math.hypot(cameraOf(page).x - now.x, cameraOf(page).y - now.y)).toBeLessThan(3);

  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(600, 350, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole("button", { name: "Follow" })).toHaveAttribute("aria-pressed", "false");
});

test("every overlay and every kind of link has a legend, and paints the chart", async ({
  spindrift,
  watch,
}) => {
  const page = await watch(await seasonedSea(spindrift), "at=3000,2150,5000", calm);
  const bare = await stillPictureOf(page);
  await page.keyboard.press("o");
  const menu = page.getByRole("dialog", { name: "Overlays" });
  const legend = page.getByRole("complementary", { name: "Legend" });
  await expect(menu.getByRole("group", { name: "Ports" }).getByRole("button")).toHaveCount(21);
  await expect(menu.getByRole("group", { name: "Prices" }).getByRole("button")).toHaveCount(12);

  for (const choice of await menu.getByRole("group").getByRole("button").all()) {
    await choice.dispatchEvent("click");
    await expect(legend).toContainText(await choice.innerText(), { ignoreCase: true });
  }
  await expectAccessible(page);

  const pictures = new Set([bare]);
  for (const lens of ["overlay=food", "overlay=price_of_ale", "links=trade"]) {
    await page.evaluate((hash) => (location.hash = hash), `at=3000,2150,5000&${lens}`);
    pictures.add(await stillPictureOf(page));
  }
  expect(pictures.size).toBe(4);
  await legend.getByRole("button", { name: "Hide Trade" }).click();
  await expect.poll(() => pictureOf(page)).toBe(bare);
});

test("see as they see draws only the ports that a captain has word of", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true, islands: 60 });
  const [ship] = (await server.get("ships")).items;
  const { reports } = await server.get(`ships/${ship.id}/beliefs`);
  const page = await watch(server, `ship=${ship.id}&at=4800,3400,9000`, calm);
  const truth = await stillPictureOf(page, "ground");

  await page.getByRole("button", { name: "See as they see" }).click();
  const legend = page.getByRole("complementary", { name: "Legend" });
  await expect(legend).toContainText(`As ${ship.name} sees it`);
  await expect(legend).toContainText(`Word of ${reports.length} of 60 ports`);
  await expect.poll(() => pictureOf(page, "ground")).not.toBe(truth);
  await page.goBack();
  await expect.poll(() => pictureOf(page, "ground")).toBe(truth);
});

test("the director goes from story to story until Escape", async ({ spindrift, watch }) => {
  const server = await seasonedSea(spindrift);
  await server.post("clock", { speed: 10, paused: false });
  const page = await watch(server, "", calm);
  await page.getByRole("button", { name: "Director" }).click();
  const story = page.getByRole("status", { name: "Story" });
  await expect(story).toHaveText(/[.!]$/);
  await expect(page.getByRole("navigation")).toBeHidden();
  const [first, { at }] = [await story.innerText(), addressOf(page)];
  await expectAccessible(page);
  await expect(story).not.toHaveText(first);
  // Two stories running may be of one place.
  await expect.poll(() => addressOf(page).at, { timeout: 60_000 }).not.toBe(at);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("labels never overlap, however crowded", () => {
  const random = seeded(5);
  const placement = new Placement();
  const boxes = Array.from({ length: 2000 }, () => {
    const centre = { x: random() * 1400 - 200, y: random() * 900 - 200 };
    return placement.beside(centre, random() * 30, 20 + random() * 150, 14 + random() * 30);
  }).filter((box) => box !== undefined);
  const collisions = boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  expect(boxes.length).toBeGreaterThan(100);
  expect(collisions).toEqual([]);
});
