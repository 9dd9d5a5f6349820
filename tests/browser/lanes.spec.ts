import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, test } from "../fixtures/browser";
import { addressOf, calm, chartOf, pictureOf, stillPictureOf } from "../fixtures/chart";

/** Clicks some pixels east and south of the middle of the chart's open part. */
async function clickChart(page: Page, east: number, south: number): Promise<void> {
  await expect(chartOf(page)).toHaveAttribute("aria-busy", "false");
  const { x, y, width, height } = (await page.locator(".opening").boundingBox())!;
  await page.mouse.click(x + width / 2 + east, y + height / 2 + south);
}

test("the pilot book shows the API's entry for a place on the chart, and turns by its exits", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const port = await server.get("ports/5");
  const page = await watch(server, `at=${port.x},${port.y},1400`, calm);
  await page.getByRole("button", { name: "Pilot" }).click();
  const book = page.getByRole("dialog", { name: "Pilot book" });
  await expect(book).toContainText(`The island of ${port.name}`);
  await expect.poll(() => addressOf(page).cell).toBeDefined();

  async function turn(press: () => Promise<void>) {
    const before = addressOf(page).cell;
    await press();
    await expect.poll(() => addressOf(page).cell).not.toBe(before);
    const [x, y] = addressOf(page).cell!.split(",");
    const entry = await server.get(`pilot?x=${x}&y=${y}`);
    const lines = [...entry.signposts, ...entry.landmarks].map(({ text }) => text);
    for (const line of [entry.title, entry.prose, ...lines]) await expect(book).toContainText(line);
    return entry;
  }
  const exits = book.getByRole("group", { name: "Exits" }).getByRole("button", { disabled: false });
  const first = await turn(() => clickChart(page, -110, 0));
  const second = await turn(() => exits.first().click());
  expect(Math.max(Math.abs(second.x - first.x), Math.abs(second.y - first.y))).toBe(100);
  await expectAccessible(page);
});

test("an admin pins, links and reweaves, and is told which check a bad plan fails", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const port = (await server.get("ports?limit=100")).items.sort((a, b) => a.y - b.y)[0];
  const at = `at=${port.x},${port.y},1400`;
  const guest = await watch(server, at, calm);
  const before = await stillPictureOf(guest);
  const page = await watch(server, `${at}&page=editor&admin=${adminToken}`, calm);
  const editor = page.getByRole("dialog", { name: "Chart editor" });
  const press = (name: string) => editor.getByRole("button", { name, exact: true }).click();

  await press("Pin");
  await clickChart(page, 0, 0);
  await press("Junction");
  await clickChart(page, -60, -140);
  await press("Reweave");
  await expect(editor.getByRole("alert")).toContainText("no lane is on land: pin 1");
  expect((await server.get("lanes")).reweaves).toBe(0);

  await press("Link");
  await clickChart(page, -60, -140);
  await clickChart(page, 0, 18);
  await press("Remove Pin 1");
  await expect(editor).toContainText(`Junction 1 to ${port.name}`);
  await expectAccessible(page);
  await press("Reweave");
  await expect
    .poll(() => server.get("lanes"))
    .toMatchObject({ pins: [{ junction: true }], links: [{ from: { pin: 0 }, to: { port: port.id } }] });
  await expect.poll(() => pictureOf(guest)).not.toBe(before);
});

test("a port dragged and locked in a draft survives regeneration, and the saved file starts that sea", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true, islands: 12 });
  const port = await server.get("ports/4");
  const page = await watch(server, `page=draft&admin=${adminToken}`, calm);
  const island = page.locator(".draft-chart g", { hasText: port.name }).locator("polygon");
  await island.hover();
  await page.mouse.down();
  const sheet = (await page.locator(".draft-chart rect").boundingBox())!;
  await page.mouse.move(sheet.x + sheet.width * 0.06, sheet.y + sheet.height * 0.08, { steps: 4 });
  await page.mouse.up();
  const east = page.getByRole("spinbutton", { name: "x" });
  await expect(east).not.toHaveValue(String(Math.round(port.x)));
  const x = Number(await east.inputValue());

  await page.getByRole("button", { name: "Lock" }).click();
  await expect(east).toBeDisabled();
  await page.getByLabel("New seed").fill("99");
  await page.getByRole("button", { name: "Regenerate" }).click();
  await expect(page.getByText("--seed 99")).toBeVisible();
  await expect(page.getByText(`${port.name} (locked)`)).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a scenario" }).click();
  const scenario = await (await download).path();
  const drafted = await spindrift.serve({
    world: spindrift.path("new.db"),
    paused: true,
    islands: 12,
    seed: 99,
    scenario,
  });
  expect(await drafted.get("ports/4")).toMatchObject({ name: port.name, x });
  expect((await drafted.get("ports/5")).name).not.toBe((await server.get("ports/5")).name);
});
