import type { Page } from "@playwright/test";
import { cast, goAshore, sevenDays, stepTicks } from "../fixtures/ashore";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { runTo } from "../fixtures/probes";

const small = { islands: 12, paused: true };
const scene = (page: Page) => page.getByRole("group", { name: "The countryside" });

interface Person {
  name: string;
  memories: { witnessed: boolean; sender: number }[];
}

test("an admin casts rain, and follows a report to someone who did not see it", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve(small);
  const page = await watch(server, `admin=${adminToken}&port=2`);
  await page.getByRole("button", { name: "Go ashore" }).click();
  await expect(scene(page).getByRole("button")).toHaveCount(24);

  // East of the western hamlet, so that only some of its people see.
  await page.getByRole("button", { name: "Rain" }).click();
  const box = (await scene(page).boundingBox())!;
  await page.mouse.click(box.x + box.width * 0.39, box.y + box.height * 0.52);
  await expect(page.getByRole("img", { name: "Rain" })).toBeVisible();
  await expect(page.getByRole("img", { name: "6 of 8 power left" })).toBeVisible();

  const heard = ({ memories }: Person) => memories[0]?.witnessed === false;
  let people: Person[] = [];
  for (let step = 4; !people.some(heard); step += 4) {
    await runTo(server, step * stepTicks);
    ({ people } = await server.get("ports/2/visitation"));
  }
  const listener = people.find(heard)!;
  const teller = people[listener.memories[0]!.sender]!;
  const [told, tells] = [listener, teller].map(({ name }) => name.split(" ")[0]!);
  await expect(page.getByRole("img", { name: `${teller.name} tells ${listener.name}` })).toBeVisible();

  await page
    .getByRole("region", { name: "Word of mouth" })
    .getByRole("link", { name: told, exact: true })
    .click();
  const panel = page.getByRole("complementary", { name: "Islander" });
  await expect(panel.getByRole("heading", { name: listener.name })).toBeVisible();
  const memories = panel.getByRole("region", { name: "Memories" });
  await expect(memories).toContainText("Heard of the rain");
  await expect(memories).toContainText(`${tells} saw it and told ${told}.`);
  await expectAccessible(page);

  await memories.getByRole("link", { name: tells }).click();
  await expect(memories).toContainText("Saw the rain");
  await expect(memories).toContainText("100% sure");
});

test("zooming into a visited island opens the scene, where a guest may look but not cast", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve(small);
  await goAshore(server, 2);
  const { x, y } = await server.get("ports/2");
  const page = await watch(server, `at=${Math.round(x)},${Math.round(y)},800`, { reducedMotion: "reduce" });
  await expect(async () => {
    await page.keyboard.press("+");
    await expect(scene(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole("group", { name: "Miracles" })).toHaveText("Only the admin may cast");

  await scene(page).getByRole("button").last().click();
  await expect(page.getByRole("region", { name: "Needs" })).toContainText("Thirst");
  await page.getByRole("button", { name: "To sea" }).click();
  await expect(page.getByRole("group", { name: "Zoom" })).toBeVisible();
});

test("on a phone a summary closes the seven days, and the port keeps the record", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve(small);
  await goAshore(server, 2);
  await cast(server, 2, "rain", 240, 340);
  const page = await watch(server, "ashore=2&islander=3", phone);
  await expect(page.getByRole("region", { name: "Memories" })).toBeAttached();
  await runTo(server, sevenDays);

  const { legacy } = await server.get("ports/2/visitation");
  await expect(page.getByRole("heading", { name: "After seven days" })).toBeVisible();
  await expect(page.getByText(legacy.text)).toBeVisible();
  await expectAccessible(page);

  const later = await watch(server, "port=2");
  await later.getByRole("region", { name: "Visitations" }).getByRole("link").click();
  await expect(later.getByText(legacy.text)).toBeVisible();
});

test("a player goes ashore, and casts on a hamlet by its name", async ({ spindrift, watch }) => {
  const server = await spindrift.serve(small);
  const page = await watch(server, "", { reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Helm", exact: true }).click();
  await page.getByLabel("Captain’s name").fill("Anne");
  await page.getByRole("button", { name: "Sign on" }).click();
  await expect(page.getByRole("complementary", { name: "Helm" })).toContainText("Lying idle");

  await page.goto(`${server.url}#port=2`);
  await page.getByRole("button", { name: "Go ashore" }).click();
  await page.getByRole("group", { name: "Miracles" }).getByRole("button", { name: "Food" }).click();
  await page.getByRole("button", { name: "Cast food on" }).first().click();
  await expect(page.getByRole("img", { name: "7 of 8 power left" })).toBeVisible();
  expect(await server.get("visitations/0")).toMatchObject({ visitor: "Anne", caches: [{ food: 38 }] });

  const onlooker = await watch(server, new URL(page.url()).hash.slice(1));
  await expect(onlooker.getByRole("group", { name: "Miracles" }).getByRole("link")).toHaveAttribute(
    "href",
    new RegExp(`person=${(await server.get("players/0")).person}\\b`),
  );
});
