import { readFile } from "node:fs/promises";
import type { Page, Route } from "@playwright/test";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, isMoving } from "../fixtures/chart";
import { livedIn } from "../fixtures/history";
import { metric, soon, tickOf } from "../fixtures/probes";
import { output, report, sql } from "../fixtures/world-file";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboardOf = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test("a guest rewinds by the timeline and the chronicle while the sea goes on, and returns to now", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 12, { islands: 12 });
  await server.post("clock", { speed: 1, paused: false });
  const page = await watch(server);
  const date = page.locator(".cartouche .date");
  await press(page, "Rewind");
  await page.getByRole("slider", { name: "Moment" }).fill("4000");
  await expect(date).toContainText(/Day 3\b/);
  expect(addressOf(page).moment).toBe("4000");
  await press(page, "Pause");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  const liveTick = await tickOf(server);
  await soon(() => tickOf(server)).toBeGreaterThan(liveTick);
  await expectAccessible(page);

  await press(page, "Return to now");
  await expect(date).toContainText(/Day 1[2-9]\b/);
  await soon(() => metric(server, "spindrift_side_worlds")).toBe(0);

  await press(page, "Chronicle");
  const entry = page.getByRole("dialog").getByRole("listitem").nth(5);
  const text = await entry.locator("p").innerText();
  await entry.getByRole("button", { name: "Watch this happen" }).click();
  await expect(page.getByRole("heading", { name: "In the past" })).toBeVisible();
  const { items } = await server.get("events?limit=1000");
  const ticks = items
    .filter((item: { text: string }) => item.text === text)
    .map(({ tick }: { tick: number }) => tick - 80);
  expect(ticks).toContain(Number(addressOf(page).moment));
});

test("a question that is on its way to a rewind is withdrawn as the page leaves it", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 2, { islands: 4 });
  const page = await watch(server, "", calm);
  const delayed: Route[] = [];
  await page.route(/timeline\?side=/, (route) => void delayed.push(route));
  const moves = [
    () => page.getByRole("slider", { name: "Moment" }).fill("600"),
    () => press(page, "Return to now"),
  ];
  await page.goto(`${server.url}#moment=1200`);
  for (const move of moves) {
    await soon(() => delayed.length).toBeGreaterThan(0);
    const late = delayed.splice(0);
    await move();
    await soon(async () => (await fetch(late[0]!.request().url())).status).toBe(404);
    for (const route of late) {
      await route.continue();
      expect(await route.request().response()).toBeNull();
    }
  }
});

test("a link opens on its moment, which an admin can save as a world", async ({ spindrift, watch }) => {
  const server = await livedIn(spindrift, 3, { islands: 12 });
  const page = await watch(server, `moment=1500&admin=${adminToken}`);
  await expect(page.locator(".cartouche .date")).toContainText(/Day 1\b/);
  await press(page, "Save as a world");
  await expect(page.getByRole("status", { name: "Notice" })).toContainText("tick-1500.db");
  expect((await report(spindrift, "verify tick-1500.db")).tick).toBe(1500);
});

test("a long seek shows its progress, and the moment's link can be copied", async ({ spindrift, watch }) => {
  await output(spindrift, "run --world world.db --islands 120 --seed 1 --days 60");
  sql(spindrift, "UPDATE checkpoints SET state = NULL WHERE tick BETWEEN 1 AND 71999");
  const server = await spindrift.serve({ islands: 120, paused: true });
  const page = await watch(server, "moment=71000", withClipboard);
  const progress = page.getByRole("progressbar", { name: "Seeking" });
  await expect(progress).toHaveAttribute("max", "71000");
  await expect(progress).toBeHidden();
  await expect(page.locator(".cartouche .date")).toContainText(/Day 59\b/);
  await press(page, "Copy link");
  await expect.poll(() => clipboardOf(page)).toContain("moment=71000");
});

test("a rewind is asked nothing between its ack and word that it has reached its moment", async ({
  spindrift,
  watch,
}) => {
  const page = await watch(await livedIn(spindrift, 7, { islands: 12 }), "page=gazette&from=0", calm);
  let heldBack = Promise.resolve();
  let release: (() => void) | undefined;
  await page.routeWebSocket(/./, (socket) =>
    socket.connectToServer().onMessage((message) => {
      void heldBack.then(() => socket.send(message));
      if (message.includes('"side":') && !release) heldBack = new Promise((resolve) => (release = resolve));
    }),
  );
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("Days 0 to");

  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("side=") && asked.push(request.url()));
  await page.evaluate(() => (location.hash = "page=gazette&from=0&moment=4810"));
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Replay");
  await page.waitForTimeout(1000);
  expect(asked).toEqual([]);
  release!();
  await expect(page.getByRole("dialog")).toContainText("Days 0 to 4.");
});

test("an older release's history is offered by its checkpoints", async ({ spindrift, watch }) => {
  await output(spindrift, "run --world world.db --islands 24 --seed 1 --days 7");
  sql(spindrift, "UPDATE checkpoints SET revision = 0");
  const page = await watch(await spindrift.serve({ paused: true }));
  await press(page, "Rewind");
  await page.getByLabel("An older release wrote the history before day 7.0").selectOption("6000");
  await expect(page.locator(".cartouche")).toContainText(/Day 5\b.*Replay/);
});

test("on a phone a wave's twist is announced, and its report copied", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const page = await watch(server, "page=drills", { ...phone, ...withClipboard });
  await expect(page.getByRole("button", { name: "Clear for action" })).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Mode").selectOption("waves");
  await page.getByLabel("First wave").fill("12");
  await press(page, "Clear for action");
  await expect(page.getByRole("status", { name: "Round" })).toContainText(/Wave 12.*New: Master gunners/);
  await expectAccessible(page);
  await press(page, "End the drill");
  await press(page, "Copy JSON");
  await expect.poll(() => clipboardOf(page)).not.toBe("");
  expect(JSON.parse(await clipboardOf(page))).toMatchObject({ round: 12, ending: "quit" });
});

test("a drill is fought from a port, and its report shown, downloaded and compared", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const page = await watch(server, "port=3");
  const card = page.getByRole("complementary", { name: "Drill" });
  const reports = page.getByRole("dialog", { name: "Drill reports" });
  const fight = async (doctrine: string, helm: string) => {
    await page.getByLabel("Their doctrine").selectOption(doctrine);
    await page.getByLabel("At the helm").selectOption(helm);
    await press(page, "Clear for action");
    await expect(card.getByRole("button", { name: "Engage" })).toBeVisible();
    await expect(card.getByRole("button", { name: "Keep in view" })).toHaveAttribute("aria-pressed", "true");
    if (helm === "you") {
      await card.getByRole("button", { name: /^Attack/ }).click();
      await expect(card.getByRole("button", { name: /^Attack/ })).toHaveAttribute("aria-pressed", "true");
      await expectAccessible(page);
    }
    await press(page, "100×");
    await expect(reports).toContainText("Broadsides, attacking");
  };

  await page.getByRole("link", { name: "Drill here" }).click();
  await fight("lays_alongside", "you");
  await expect(reports).toContainText(/with you at the helm\. 1 ship opened ahead, \d+ u off/);
  for (const doctrine of ["lays_alongside", "makes_passes"]) {
    await reports.getByRole("link", { name: "Set up a drill" }).click();
    await fight(doctrine, "mate");
  }
  const downloading = page.waitForEvent("download");
  await press(page, "Download");
  const saved = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect(saved).toEqual(await report(spindrift, "drill --doctrine makes_passes"));

  await page.getByLabel("Compare with").selectOption("2");
  await expect(reports).toContainText("differ in doctrine alone");
  await expect(reports.getByRole("columnheader", { name: "Difference" }).first()).toBeVisible();
  await expect(
    reports
      .getByRole("row", { name: /^Lasted/ })
      .getByRole("cell")
      .first(),
  ).toHaveText(/^\d+\.\d s$/);
  await expect(reports.getByRole("region", { name: "Comparison" })).not.toContainText(/[a-z][._][a-z]/);
  await page.getByLabel("Compare with").selectOption("1");
  await expect(reports.getByRole("row", { name: "At the helm Mate You" })).toBeVisible();
  await expect(reports.getByRole("columnheader", { name: "Difference" })).toHaveCount(0);

  await reports.getByRole("button", { name: "Close" }).click();
  await press(page, "Back to the sea");
  await expect(card).toBeHidden();
  await expect.poll(() => addressOf(page).port).toBe("3");
});

test("the chart draws a drill, and the sea again, for one who was looking at a single harbour", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 250 });
  const { x, y } = await server.get("ports/3");
  const page = await watch(server, `at=${x},${y},600&page=drills`, calm);
  await expect.poll(() => isMoving(page)).toBe(true);
  await page.getByLabel("Mode").selectOption("sparring");
  await page.getByLabel("At the helm").selectOption("mate");
  await press(page, "Clear for action");
  await press(page, "Engage");
  await expect.poll(() => isMoving(page)).toBe(true);
  await press(page, "Back to the sea");
  await expect(page.locator(".cartouche")).toContainText("Live");
  await expect.poll(() => isMoving(page)).toBe(true);
});
