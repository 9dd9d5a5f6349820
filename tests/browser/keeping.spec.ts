// Nothing that a person has made or found is lost to a second click, a second admin, Back or a reload.
import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, chartOf } from "../fixtures/chart";
import { livedIn } from "../fixtures/history";
import { serveBargain } from "../fixtures/players";
import { pressTool } from "../fixtures/tools";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const noticeOf = (page: Page) => page.getByRole("status", { name: "Notice" });

test("a double click lays or removes one pin, and a reweave keeps another admin's", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server, `at=1400,400,900&page=editor&admin=${adminToken}`, calm);
  const editor = page.getByRole("dialog", { name: "Chart editor" });
  await expect(button(page, "Reweave")).toBeVisible();
  await expect(chartOf(page)).toHaveAttribute("aria-busy", "false");
  await page.mouse.click(560, 400);
  await page.mouse.dblclick(640, 400);
  await expect(editor.getByRole("listitem")).toHaveCount(2);
  await button(page, "Remove Pin 1").dblclick();
  await expect(editor.getByRole("listitem")).toHaveCount(1);

  // The page is kept from hearing of the other's reweave until it has sent its own.
  let send = () => {};
  const sent = new Promise<void>((resolve) => (send = resolve));
  await page.route("**/lanes", (route) => sent.then(() => route.continue()));
  const theirs = { x: 900, y: 1100 };
  expect((await server.post("intents", { kind: "reweave", pins: [theirs] })).status).toBe(200);
  await button(page, "Reweave").click();
  send();
  await expect(editor.getByRole("alert")).toContainText(/^Not rewoven\..*Another admin’s changes/);
  expect((await server.get("lanes")).pins).toMatchObject([theirs]);
  await button(page, "Reweave").click();
  await expect.poll(async () => (await server.get("lanes")).pins).toMatchObject([theirs, {}]);
  await expect(editor).not.toContainText("Another admin");
});

test("a double click on Engage begins the drill, which never ends without a word", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  const server = await spindrift.serve({ islands: 4, paused: true });
  const page = await watch(server, "page=drills", calm);
  await page.getByLabel("Mode").selectOption("sparring");
  await button(page, "Clear for action").dblclick();
  await button(page, "Engage").dblclick();
  await expect(page.locator(".clock")).toContainText("Making");
  await expect(button(page, "End the drill")).toBeVisible();

  await pressTool(page, "Rewind");
  await expect(noticeOf(page)).toContainText("You left the drill");
  await pressTool(page, "Drills");
  await expect(page.getByRole("link", { name: "Reports" })).toBeVisible();
  await button(page, "Clear for action").click();
  await expect(button(page, "Engage")).toBeVisible();
  await server.stop("SIGKILL");
  await expect(noticeOf(page)).toHaveText("Your drill has ended, as the connection to the server was lost.");
});

test("Back finds the chronicle where it was left, and a port narrows only one reading", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 20);
  const page = await watch(server, "page=chronicle&of=port-3", calm);
  const entries = page.getByRole("list", { name: "Entries" }).getByRole("listitem");
  await expect(page.getByRole("button", { name: /^Only/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await pressTool(page, "Chronicle");
  await expect(entries).toHaveCount(50);
  await expect(page.getByRole("button", { name: /^Only/ })).toBeHidden();

  await button(page, "Older entries").click();
  const entry = entries.nth(60);
  const text = await entry.locator("p").innerText();
  await entry.getByRole("button", { name: "Fly there" }).hover();
  await entry.getByRole("button", { name: "Fly there" }).click();
  await expect(entries).toHaveCount(0);
  await page.goBack();
  await expect(entry).toContainText(text);
  await expect(entry).toBeInViewport();
});

test("quick presses on the timeline all count, and a reload goes on from where the rewind had got to", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 8, { islands: 4 });
  const page = await watch(server, "moment=7800", calm);
  const date = page.locator(".cartouche .date");
  await page.getByRole("slider", { name: "Moment" }).evaluate((slider) => {
    for (let press = 0; press < 5; press++)
      slider.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", cancelable: true }));
  });
  expect(addressOf(page).moment).toBe("1800");
  await expect(date).toContainText(/Day 1\b/);
  await button(page, "1000×").click();
  await expect(date).toContainText(/Day 8\b/);
  await page.reload();
  await expect(page.locator(".cartouche")).toContainText(/Day 8\b.*Replay/);
});

test("a moment is saved twice under two names", async ({ spindrift, watch }) => {
  const server = await livedIn(spindrift, 2, { islands: 4 });
  const page = await watch(server, `moment=1500&admin=${adminToken}`, { ...phone, ...calm });
  const save = async (name: string) => {
    await page.getByLabel("Name of the new world").fill(name);
    await button(page, "Save as a world").click();
  };
  await save("first");
  await expect(noticeOf(page)).toContainText("Saved as first.db");
  await save("first");
  await expect(page.getByRole("alert")).toContainText("first.db already exists");
  await save("../up");
  await expect(page.getByRole("alert")).toContainText("The name must be a file name");
  await expectAccessible(page);
  await save("second");
  await expect(noticeOf(page)).toContainText("Saved as second.db");
});

test("a link that opens a page leaves the chart where it has been moved to", async ({ spindrift, watch }) => {
  const page = await watch(await spindrift.serve({ paused: true }), "port=3&at=1000,1000,900", calm);
  const link = page.getByRole("link", { name: "In the chronicle" });
  await expect(link).toBeVisible();
  await page.keyboard.press("+");
  await expect.poll(() => addressOf(page).at).not.toMatch(/,900$/);
  const { at } = addressOf(page);
  await link.click();
  await expect.poll(() => addressOf(page)).toMatchObject({ page: "chronicle", at });
});
