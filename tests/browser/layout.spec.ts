import { readdir, readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { goAshore } from "../fixtures/ashore";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { calm, cameraOf } from "../fixtures/chart";
import { collisionsOn, isInView, screenPlaceOf } from "../fixtures/geometry";
import { serveBargain } from "../fixtures/players";
import { pressTool } from "../fixtures/tools";

const screens = [
  [375, 553],
  [390, 844],
  [844, 340],
  [768, 1024],
  [1280, 800],
] as const;

const sheet = (page: Page, name: string) => page.getByRole("complementary", { name });
const heightOf = async (element: Locator) => (await element.boundingBox())!.height;

async function expectClear(page: Page, ...subjects: { x: number; y: number }[]) {
  await expect.poll(() => collisionsOn(page)).toEqual([]);
  for (const subject of subjects) await expect.poll(() => isInView(page, subject, 16)).toBe(true);
}

for (const [width, height] of screens) {
  const screen = { ...calm, viewport: { width, height } };

  test(`at ${width}×${height} no card covers another, or the selected port`, async ({ spindrift, watch }) => {
    const server = await spindrift.serve({ islands: 12, paused: true });
    const port = await server.get("ports/3");
    const page = await watch(server, "port=3&overlay=food", screen);
    await expect(sheet(page, "Inspector").getByRole("tablist")).toBeInViewport({ ratio: 1 });
    await expect(sheet(page, "Inspector").getByRole("tabpanel")).toBeInViewport();
    await expectClear(page, port);
    await page.getByRole("button", { name: "See as they see" }).click();
    await expectClear(page, port);
    for (const tool of ["Rewind", "Overlays", "Helm", "News"]) {
      await pressTool(page, tool);
      await expectClear(page, port);
    }
  });

  test(`at ${width}×${height} her own ship is in view at the helm, and both sides in a drill`, async ({
    spindrift,
    watch,
  }) => {
    const server = await serveBargain(spindrift);
    const page = await watch(server, "", screen);
    await expectClear(page);
    await pressTool(page, "Helm");
    await page.getByLabel("Captain’s name").fill("Anne");
    await page.getByRole("button", { name: "Sign on" }).click();
    await expect(sheet(page, "Helm")).toContainText("Lying idle");
    await expectClear(page, ...(await server.get("ships")).items);

    await pressTool(page, "Drills");
    const asked = page.waitForRequest(/side=\w/);
    await page.getByRole("button", { name: "Clear for action" }).click();
    await expect(page.getByRole("button", { name: "Engage" })).toBeInViewport();
    await pressTool(page, "Almanac");
    const side = new URL((await asked).url()).searchParams.get("side");
    await page.keyboard.press("Escape");
    const { items: fighters } = await server.get(`ships?side=${side}`);
    expect(fighters.length).toBeGreaterThan(1);
    await expectClear(page, ...fighters);
  });
}

test("a sheet is dragged up and folded down, and a port tapped where it will lie stays in view", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const port = await server.get("ports/3");
  const page = await watch(server, `at=${port.x},${port.y - 250},600`, { ...phone, ...calm });
  await expect.poll(async () => (await screenPlaceOf(page, port)).y).toBeGreaterThan(500);
  const { x, y } = await screenPlaceOf(page, port);
  await page.touchscreen.tap(x, y);
  const inspector = sheet(page, "Inspector");
  await expect(inspector).toContainText(port.name);
  await expectClear(page, port);

  const grip = page.getByRole("button", { name: "Resize the sheet" });
  const finger = await page.context().newCDPSession(page);
  async function drag(down: number) {
    const box = (await grip.boundingBox())!;
    const at = (share: number) => [{ x: box.x + 20, y: box.y + 10 + down * share }];
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.5, 1])
      await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const half = await heightOf(inspector);
  await drag(-100);
  await expect.poll(() => heightOf(inspector)).toBeCloseTo(half + 100, -1);
  await drag(-200);
  await expectClear(page, port);
  await drag(560);
  await expect.poll(() => heightOf(inspector)).toBeLessThan(60);
  await expectClear(page, port);
  await grip.press("Enter");
  await expect.poll(() => heightOf(inspector)).toBe(half);
});

test("on a wide screen the chart holds still under a click", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const port = await server.get("ports/3");
  const page = await watch(server, `at=${port.x},${port.y},800`, calm);
  await expect.poll(() => cameraOf(page).x).toBe(Math.round(port.x));
  await expect.poll(() => isInView(page, port)).toBe(true);
  await page.mouse.click(640, 400);
  await expect(sheet(page, "Inspector")).toBeVisible();
  await expect.poll(() => cameraOf(page).x).toBeLessThan(port.x - 100);
  expect((await screenPlaceOf(page, port)).x).toBeCloseTo(640, -1);
});

test("the tools are grouped by what one is doing, and on a phone each group is a menu", async ({
  spindrift,
  watch,
}) => {
  const page = await watch(await spindrift.serve({ islands: 12, paused: true }), "port=1", calm);
  const tools = page.getByRole("navigation", { name: "Tools" });
  const within = (name: string) => tools.getByRole("group", { name }).getByRole("button");
  const groups = {
    Watching: ["Overlays", "News", "Pilot", "Director"],
    History: ["Gazette", "Chronicle", "Almanac", "Atlas", "Rewind"],
    Playing: ["Helm", "Drills", "Leaders"],
  };
  for (const [name, members] of Object.entries(groups)) await expect(within(name)).toHaveText(members);
  await expect(within("Hosting")).toHaveText(["Sign in"]);

  await page.setViewportSize(phone.viewport!);
  for (const [name, members] of Object.entries(groups)) {
    await tools.getByRole("button", { name }).click();
    await expect(tools.getByRole("group").getByRole("button")).toHaveText(members);
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(tools.getByRole("group")).toBeHidden();
  await expect(sheet(page, "Inspector")).toBeVisible();

  await pressTool(page, "Helm");
  await expect(sheet(page, "Inspector")).toBeHidden();
  await page.getByRole("button", { name: "Close the helm" }).click();
  await expect(sheet(page, "Inspector")).toBeVisible();
});

test("no cross lies over what scrolls, and a button that will not answer looks so", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const page = await watch(server, `admin=${adminToken}&port=1`, calm);
  await pressTool(page, "Helm");
  await expect(sheet(page, "Inspector").getByRole("tablist")).toBeVisible();
  for (const card of [sheet(page, "Helm"), sheet(page, "Inspector")]) {
    const cross = (await card.getByRole("button", { name: /^Close/ }).boundingBox())!;
    expect(cross.y + cross.height).toBeLessThanOrEqual((await card.locator(".scrolls").boundingBox())!.y);
  }

  await goAshore(server, 2);
  await page.goto(`${server.url}#ashore=2&islander=3`);
  await page.setViewportSize({ width: 375, height: 553 });
  const islander = sheet(page, "Islander");
  await expect(islander.locator(".close")).toBeInViewport();
  await expectClear(page);
  await islander.locator(".scrolls").evaluate((body) => body.scrollTo(0, 200));
  await expect(islander.locator(".close")).not.toBeInViewport();

  await page.goto(`${server.url}#page=editor`);
  const editor = page.getByRole("dialog", { name: "Chart editor" });
  const [dead, live] = [true, false].map((disabled) =>
    editor.locator(".body").getByRole("button", { disabled }).first(),
  );
  await expect(dead!).toHaveCSS("border-top-style", "dashed");
  await expect(dead!).toHaveCSS("cursor", "not-allowed");
  await expect(live!).toHaveCSS("border-top-style", "solid");
});

test("the browsers that the build targets and the manual names have what the styles need", async () => {
  // The first Chrome, Firefox and Safari with each feature that esbuild leaves as it is.
  const needs = { ":has(": [105, 121, 15.4], "color-mix(": [111, 113, 16.2], dvh: [108, 101, 15.4] };
  const files = (await readdir("web-viewer/src", { recursive: true })).filter((name) =>
    name.endsWith(".css"),
  );
  const styles = (await Promise.all(files.map((name) => readFile(`web-viewer/src/${name}`, "utf8")))).join();
  const used = Object.entries(needs).filter(([feature]) => styles.includes(feature));
  const [chrome, firefox, safari] = [0, 1, 2].map((which) =>
    Math.max(...used.map(([, first]) => first[which]!)),
  );
  expect(await readFile("web-viewer/build.js", "utf8")).toContain(
    `["chrome${chrome}", "firefox${firefox}", "safari${safari}"]`,
  );
  expect(await readFile("docs/viewer.md", "utf8")).toContain(
    `Edge ${chrome}, Firefox ${firefox} or Safari ${safari}`,
  );
});
