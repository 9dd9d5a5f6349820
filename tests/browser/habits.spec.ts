import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, cameraOf, chartOf, pageBytes, stillPictureOf } from "../fixtures/chart";
import { screenPlaceOf } from "../fixtures/geometry";

test("a first visit flies in to a port, with a hint that is shown once", async ({ spindrift, watch }) => {
  const server = await spindrift.serve();
  const page = await watch(server);
  const hint = page.getByText("Choose any ship or island");
  await expect(hint).toBeVisible();
  await expect.poll(() => cameraOf(page).span).toBeLessThan(1500);
  const { x, y } = cameraOf(page);
  expect((await server.get("ports")).items.some((port) => Math.hypot(port.x - x, port.y - y) < 3)).toBe(true);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Dismiss the hint" }).click();
  await page.reload();
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(hint).toBeHidden();
});

test("the address holds camera, selection and overlay, and Back undoes each step", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const [home, away] = (await server.get("ports")).items;
  const page = await watch(server, `port=${home.id}&overlay=loyalty`, calm);
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const offBy = ({ x, y }) => Math.hypot(cameraOf(page).x - x, cameraOf(page).y - y);
  await expect.poll(() => offBy(home)).toBeLessThan(2);

  const shared = await watch(server, new URL(page.url()).hash.slice(1), calm);
  await expect(shared.getByRole("complementary", { name: "Inspector" })).toContainText(home.name);
  await expect(shared.getByRole("complementary", { name: "Legend" })).toContainText("Loyalty");

  await page.goto(`${server.url}#port=${away.id}`);
  await expect.poll(() => offBy(away)).toBeLessThan(2);
  await page.keyboard.press("Escape");
  await expect(inspector).toBeHidden();
  await page.goBack();
  await expect(inspector).toContainText(away.name);
  await page.goBack();
  await expect(inspector).toContainText(home.name);
  expect(addressOf(page).overlay).toBe("loyalty");
  expect(offBy(home)).toBeLessThan(2);
});

test("an address that makes no sense still shows the sea", async ({ spindrift, watch }) => {
  const page = await watch(
    await spindrift.serve(),
    "at=1e99,NaN&overlay=gold&links=x&as=fish-1&page=constructor&port=-4",
    calm,
  );
  await expect.poll(() => cameraOf(page).span).toBeGreaterThan(0);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("keys, the wheel and the minimap move the chart, and ? lists the keys", async ({ spindrift, watch }) => {
  const page = await watch(await spindrift.serve({ paused: true }), "at=3000,2000,1000", calm);
  await stillPictureOf(page);
  for (const key of ["d", "ArrowRight", "ArrowUp", "+"]) await page.keyboard.press(key);
  await expect.poll(() => cameraOf(page)).toEqual({ x: 3500, y: 1750, span: 625 });
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => cameraOf(page).span).toBeGreaterThan(800);
  await page.getByRole("img", { name: /^Minimap/ }).click({ position: { x: 20, y: 20 } });
  await expect.poll(() => cameraOf(page).x).toBeLessThan(1000);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog").getByRole("row", { name: /Space Pause or resume/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the chart follows the system into the dark, and remembers being overruled", async ({
  spindrift,
  watch,
}) => {
  const page = await watch(await spindrift.serve({ paused: true }), "port=1&overlay=food", {
    ...calm,
    colorScheme: "dark",
  });
  const night = page.getByRole("button", { name: "Night" });
  await expect(night).toHaveAttribute("aria-pressed", "true");
  const dark = await stillPictureOf(page, "ground");
  await expectAccessible(page);
  await night.click();
  expect(await stillPictureOf(page, "ground")).not.toBe(dark);
  await page.reload();
  await expect(night).toHaveAttribute("aria-pressed", "false");
});

test("a phone can tap, pinch and reach every control", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true });
  const port = await server.get("ports/4");
  const page = await watch(server, `at=${port.x},${port.y},600`, { ...phone, ...calm });
  await stillPictureOf(page);
  await chartOf(page).tap({ position: await screenPlaceOf(page, port) });
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(port.name);
  const expectInReach = async (selector: string) => {
    for (const button of await page.locator(selector).all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
      await button.tap({ trial: true });
    }
  };
  await expectInReach(".toolbar button, .clock button");
  await page.getByRole("button", { name: "Watching" }).tap();
  await expect(page.getByRole("button", { name: "Director" })).toBeVisible();
  await expectInReach(".menu button");
  await expectAccessible(page);

  const touch = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [-apart, apart].map((offset, id) => ({ id, x: 160 + offset, y: 240 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  for (const apart of [60, 80])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => cameraOf(page).span).toBe(300);
});

test("the whole page is under 400 kB as sent", async ({ spindrift, watch }) => {
  const server = await spindrift.serve();
  const page = await watch(server, "port=1");
  expect(await pageBytes(page)).toBeLessThan(400_000);
});
