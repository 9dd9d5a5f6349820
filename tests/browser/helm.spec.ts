import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { Captain, serveBargain } from "../fixtures/players";
import { pressTool } from "../fixtures/tools";

async function signOn(page: Page, name: string) {
  await pressTool(page, "Helm");
  const helm = page.getByRole("complementary", { name: "Helm" });
  await helm.getByLabel("Captain’s name").fill(name);
  await helm.getByRole("button", { name: "Sign on" }).click();
  await expect(helm).toContainText("Lying idle at Home");
  return helm;
}

test("a player signs on, buys, auto-travels, sells at a profit, and has ship and purse after kill -9", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  const server = await serveBargain(spindrift, { speed: 5 });
  const page = await watch(server);
  const helm = await signOn(page, "Anne <i>Ketch</i>");
  const gold = helm.locator("dt:text-is('Gold') + dd");
  await expect(helm).toContainText("Anne <i>Ketch</i>’s merchant sloop");
  await expect(gold).toHaveText("300");

  await helm.getByRole("button", { name: "Wood" }).click();
  await expect(helm.getByRole("button", { name: "Sell", exact: true })).toHaveAccessibleDescription(
    "She has none aboard.",
  );
  await helm.getByLabel("How much").fill("65");
  await expect(helm.getByRole("button", { name: /^Buy 65/ })).toBeDisabled();
  await helm.getByLabel("How much").fill("20");
  await helm.getByRole("button", { name: /^Buy 20/ }).click();
  await expect(helm).toContainText("20 of 64");
  await expectAccessible(page);

  await helm.getByRole("button", { name: /^Travel to Timberless/ }).click();
  await expect(helm).toContainText(/Next mark [\d,]+ u · \d{3}°/);
  await expect(page.getByRole("img", { name: /^Minimap/ })).toContainText(/[\d,]+ u · 1\d\d°/);
  await server.post("clock", { paused: false });
  await expect(helm.getByRole("status", { name: "Passage" })).toHaveText("Arrived at Timberless.");

  await helm.getByRole("button", { name: "Wood" }).click();
  await helm.getByRole("button", { name: /^Sell 20/ }).click();
  await expect(helm).toContainText("0 of 64");
  await expect.poll(async () => Number(await gold.textContent())).toBeGreaterThan(350);
  const purse = await gold.textContent();
  const ship = await helm.getByRole("heading", { level: 2 }).textContent();

  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  await server.stop("SIGKILL");
  await serveBargain(spindrift, { port: server.port });
  await page.reload();
  await page.getByRole("button", { name: "Helm", exact: true }).click();
  await expect(helm.getByRole("heading", { level: 2 })).toHaveText(ship!);
  await expect(gold).toHaveText(purse!);
  await expect(helm).toContainText("Lying idle at Timberless");
});

test("on a phone she is steered by hand, and that halts auto-travel", async ({ spindrift, watch }) => {
  const page = await watch(await serveBargain(spindrift), "", phone);
  const helm = await signOn(page, "Anne");
  await helm.getByRole("tab", { name: "Ports" }).click();
  await helm.getByRole("button", { name: "Travel to Timberless" }).click();
  await helm.getByRole("tab", { name: "Sea" }).click();
  await helm.getByRole("button", { name: "SW" }).click();
  await expect(helm).toContainText("Heading 225°");
  await expect(helm.getByRole("status", { name: "Passage" })).toHaveText("Halted by another order.");
  await expect(helm.getByRole("button", { name: "Strike" })).toHaveAccessibleDescription(
    "She is not in a fight.",
  );
  await expectAccessible(page);
});

test("an admin closes sign-on and removes a player", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  await Captain.signOn(server, "Bart");
  const page = await watch(server, `admin=${adminToken}&page=admin`);
  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Close sign-on" }).click();
  await page.getByRole("button", { name: "Remove Bart" }).click();
  await expect.poll(() => server.get("players")).toMatchObject({ items: [], open: false });
});
