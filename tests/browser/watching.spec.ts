import { adminToken, expect, expectAccessible, test } from "../fixtures/browser";
import { addressOf, calm, chartOf, isMoving, pictureOf, stillPictureOf } from "../fixtures/chart";

const wholeSea = "at=3000,2150,5000";

test("two viewers see ships move; the admin's pause stops both, and the guest's is refused", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ speed: 3 });
  const admin = await watch(server, `admin=${adminToken}&${wholeSea}`, calm);
  const guest = await watch(server, wholeSea, calm);
  for (const page of [admin, guest]) await expect.poll(() => isMoving(page)).toBe(true);
  await expect(guest.getByText("2 watching")).toBeVisible();
  await expect(guest.getByText(/Making [\d.]+×/)).toBeVisible();
  expect(admin.url()).not.toContain(adminToken);

  await guest.getByRole("button", { name: "Pause" }).click();
  await expect(guest.getByRole("status", { name: "Notice" })).toContainText("Only an admin");
  expect((await server.get("status")).paused).toBe(false);

  await admin.getByRole("button", { name: "Pause" }).click();
  await expect(guest.getByText(/^Paused by /)).toBeVisible();
  for (const page of [admin, guest]) await expect.poll(() => isMoving(page)).toBe(false);
});

test("an admin signs in from the page, takes the clock by key, and signs out", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const page = await watch(server, wholeSea, calm);
  await page.getByRole("button", { name: "Sign in" }).click();
  const form = page.getByRole("dialog", { name: "Admin" });
  await form.getByLabel("Your name").fill("<b>Ada</b>");
  await form.getByLabel("Admin token").fill("not-the-token");
  await form.getByRole("button", { name: "Sign in" }).click();
  await expect(form.getByRole("alert")).not.toBeEmpty();
  await expectAccessible(page);

  await form.getByLabel("Admin token").fill(adminToken);
  await expect(async () => {
    await form.getByRole("button", { name: "Sign in" }).click({ timeout: 1000 });
    await expect(form).toBeHidden({ timeout: 3000 });
  }).toPass();
  await chartOf(page).click({ position: { x: 640, y: 130 } });
  await page.keyboard.press("3");
  await expect.poll(() => server.get("status")).toMatchObject({ speed: 10, paused: false });
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByText("Paused by <b>Ada</b>")).toBeVisible();

  await page.reload();
  await page.getByRole("button", { name: "Admin" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(form.getByLabel("Admin token")).toBeVisible();
});

test("a tab outlives a restart, and drops its map when the world is another", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection/, /ERR_CONNECTION/);
  const first = await spindrift.serve({ paused: true });
  const page = await watch(first, "port=2", calm);
  const connection = page.getByRole("status", { name: "Connection" });
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  await expect(inspector).toContainText((await first.get("ports/2")).name);

  await first.stop("SIGKILL");
  await expect(connection).toHaveText("Reconnecting");
  const resumed = await spindrift.serve({ paused: true, port: first.port });
  await expect(connection).toHaveText("Live");
  await expect(inspector).toContainText((await resumed.get("ports/2")).name);

  await resumed.stop();
  const other = await spindrift.serve({
    paused: true,
    port: first.port,
    world: "other.db",
    seed: 2,
    islands: 12,
  });
  await expect(page.getByRole("img", { name: "Minimap of all 12 islands" })).toBeVisible();
  expect(addressOf(page).port).toBeUndefined();

  const fresh = await watch(other, wholeSea, calm);
  await page.goto(`${other.url}#${wholeSea}`);
  const expected = await stillPictureOf(fresh, "ground");
  await expect.poll(() => pictureOf(page, "ground")).toBe(expected);
});
