import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { livedIn } from "../fixtures/history";

// A still chart leaves the processor to the panels.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const texts = ({ items }: { items: { text: string }[] }) => items.map(({ text }) => text);

test("the almanac gives the sea's totals and plots, and sorts and pages its tables", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 5, { islands: 60 });
  const page = await watch(server, "page=almanac");
  const almanac = page.getByRole("dialog", { name: "Almanac" });
  await expect(almanac).toContainText((await server.get("almanac")).people.toLocaleString("en"));
  await expectAccessible(page);

  await almanac.getByRole("tab", { name: "Plots" }).click();
  await almanac.getByLabel("Plot the price of").selectOption("Iron");
  await expect(almanac.getByRole("figure", { name: "Price of iron" }).locator("canvas")).toBeVisible();

  await almanac.getByRole("tab", { name: "Ports" }).click();
  const names = almanac.getByRole("table").locator("td:first-child").getByRole("link");
  const ranked = async (sort: string) =>
    (await server.get(`ports?sort=${sort}`)).items.map(({ name }: { name: string }) => name);
  await almanac.getByRole("button", { name: "Treasury" }).click();
  await expect(names).toHaveText((await ranked("-gold")).slice(0, 50));
  await almanac.getByRole("button", { name: "More ports" }).click();
  await expect(names).toHaveText(await ranked("-gold"));
  await almanac.getByRole("button", { name: "Treasury" }).click();
  await expect(names).toHaveText((await ranked("gold")).slice(0, 50));
  await expectAccessible(page);

  await almanac.getByRole("tab", { name: "Ships" }).click();
  const [ship] = (await server.get("ships?sort=name")).items;
  await almanac.getByRole("link", { name: ship.name }).click();
  await expect(page.getByRole("heading", { name: ship.name })).toBeVisible();
});

test("the chronicle is filtered by port, kind, importance and words, on a phone", async ({
  spindrift,
  watch,
}) => {
  const server = await livedIn(spindrift, 20);
  const { port } = (await server.get("events?kind=tariff_set")).items[0];
  const page = await watch(server, `port=${port}`, phone);
  await page.getByRole("link", { name: "In the chronicle" }).click();
  const chronicle = page.getByRole("dialog", { name: "Chronicle" });
  const entries = chronicle.getByRole("list", { name: "Entries" }).getByRole("paragraph");
  const expectFound = async (query: string) => {
    const found = texts(await server.get(`events?limit=50&${query}`));
    expect(found).not.toEqual([]);
    await expect(entries).toHaveText(found);
  };
  await expectFound(`port=${port}`);
  await expectAccessible(page);

  await chronicle.getByRole("button", { name: /^Only/ }).click();
  await chronicle.getByLabel("Kind").selectOption("Tariff set");
  await expectFound("kind=tariff_set");
  await chronicle.getByLabel("Kind").selectOption("Every kind");
  await chronicle.getByLabel("Importance").selectOption("News only");
  await expectFound("min_importance=40");
  await chronicle.getByRole("searchbox").fill("summer");
  await expectFound("min_importance=40&q=summer");
  await page.reload();
  await expectFound("min_importance=40&q=summer");
  await chronicle.getByRole("searchbox").fill(`it's "a-b`);
  await expect(chronicle).toContainText("The chronicle has nothing like that.");
});

test("the news holds no trivia, and a click on a story flies there", async ({ spindrift, watch }) => {
  const server = await livedIn(spindrift, 20);
  const page = await watch(server);
  const stories = page.getByRole("list", { name: "Stories" }).getByRole("listitem");
  await expect(stories.first()).toBeVisible();
  const newsworthy = await server.get("events?min_importance=40&limit=1000");
  const told = await stories.getByRole("paragraph").allTextContents();
  expect(texts(newsworthy)).toEqual(expect.arrayContaining(told));

  await stories.first().click({ position: { x: 4, y: 12 } });
  const places = newsworthy.items
    .filter(({ text }: { text: string }) => text === told[0])
    .map(({ x, y }: Record<string, number>) => `at=${x},${y},`);
  await expect(page).toHaveURL(new RegExp(places.join("|")));
});

test("/ finds a port by its name and a ship by her captain's, from the keyboard", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const port = await server.get("ports/5");
  const page = await watch(server);
  const search = async (text: string) => {
    await page.keyboard.press("/");
    await expect(page.getByRole("combobox", { name: "Name" })).toBeFocused();
    await page.keyboard.type(text);
  };
  await search(`${port.name.toLowerCase()}\n`);
  await expect(page.getByRole("heading", { name: port.name })).toBeVisible();

  const ship = await server.get("ships/3");
  await search(ship.captain.name);
  await expect(page.getByRole("option", { selected: true })).toContainText(ship.name);
  await page.getByRole("combobox", { name: "Name" }).fill("an");
  const { items } = await server.get("search?q=an&limit=10");
  await expect(page.getByRole("option")).toHaveCount(items.length);
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: items[1].name })).toBeVisible();
});
