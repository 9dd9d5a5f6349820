// Realms on the chart and in the panels, held against what the API says of them.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, chartOf, pixelsOf, stillPictureOf } from "../fixtures/chart";
import { collisionsOn, isInView, screenPlaceOf } from "../fixtures/geometry";
import { runTo, tickOf } from "../fixtures/probes";
import { afterRealms, command, day, runUntil, serveRealms } from "../fixtures/realms";

const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
const regionOf = (page: Page, name: string) => inspectorOf(page).getByRole("region", { name, exact: true });
const rowsOf = (page: Page, name: string) =>
  page.getByRole("table", { name, exact: true }).locator("tbody tr");
const open = (page: Page, name: string) => inspectorOf(page).getByRole("tab", { name }).click();
const percent = (share: number) => `${(100 * share).toLocaleString("en", { maximumFractionDigits: 0 })}%`;
const whole = (figure: number) => figure.toLocaleString("en");
const titled = (name: string) => name[0]!.toUpperCase() + name.slice(1).replaceAll("_", " ");
const over = ({ x, y }: { x: number; y: number }, span: number) =>
  `at=${Math.round(x)},${Math.round(y)},${span}`;

/** The colour of the ground at a point of the world, as red, green and blue. */
async function groundAt(page: Page, point: { x: number; y: number }): Promise<number[]> {
  await stillPictureOf(page, "ground");
  return page
    .locator(".chart canvas")
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => [
        ...canvas.getContext("2d")!.getImageData(x, y, 1, 1).data.slice(0, 3),
      ],
      await screenPlaceOf(page, point),
    );
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`a realm tints its own water and no other, in the ${colorScheme}`, async ({ spindrift, watch }) => {
    const seen = [];
    for (const [world, more] of [
      ["ruled.db", {}],
      ["free.db", { realms: [] }],
    ] as const) {
      const { server } = await serveRealms(spindrift, {}, more, { world });
      const ports = (await server.get("ports")).items;
      const page = await watch(server, over({ x: 3000, y: 2000 }, 6000), { ...calm, colorScheme });
      const offshore = (id: number) => groundAt(page, { x: ports[id].x, y: ports[id].y + 125 });
      const minimap = page.getByRole("img", { name: /^Minimap/ }).locator("canvas");
      seen.push({
        ours: await offshore(1),
        free: await offshore(12),
        minimap: await minimap.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
      });
      await page.close();
    }
    expect(seen[0]!.ours).not.toEqual(seen[1]!.ours);
    expect(seen[0]!.free).toEqual(seen[1]!.free);
    expect(seen[0]!.minimap).not.toBe(seen[1]!.minimap);
  });
}

test("up close, a fort and a hull fly the flag that the realm's page shows", async ({ spindrift, watch }) => {
  const { server, id } = await serveRealms(
    spindrift,
    {},
    { ports: [{ id: 1, works: { fort: { level: 3 } } }] },
  );
  const page = await watch(server, `realm=${id}`, calm);
  const field = await inspectorOf(page)
    .locator("h2 .flag")
    .evaluate((flag) => getComputedStyle(flag).backgroundColor);
  const flownAt = async (point: { x: number; y: number }, reach: number) => {
    await page.goto(`${server.url}#${over(point, 300)}`);
    await stillPictureOf(page);
    return pixelsOf(page, field, await screenPlaceOf(page, point), reach);
  };
  expect(await flownAt(await server.get("ports/1"), 200)).toBeGreaterThan(50);
  expect(await flownAt(await server.get("ports/12"), 200)).toBe(0);

  const { dispatches } = await runUntil(server, id, (realm) => realm.dispatches.length);
  await runTo(server, (await tickOf(server)) + 20);
  const ships = await Promise.all(dispatches.map(({ ship }) => server.get(`ships/${ship.id}`)));
  const ours = ships.find(({ realm }) => realm === id);
  expect(await flownAt(ours, 80)).toBeGreaterThan(30);
  await page.goto(`${server.url}#ship=${ours.id}`);
  await inspectorOf(page).getByRole("link", { name: "Aldermark" }).click();
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText("Republic of Aldermark");
});

test("a click on a realm's lettered name opens it, and one on its water does not", async ({
  spindrift,
  watch,
}) => {
  const { server, id } = await serveRealms(spindrift);
  const capital = await server.get("ports/0");
  const page = await watch(server, over(capital, 6000), calm);
  await stillPictureOf(page);
  const clickOn = async (x: number, y: number) =>
    chartOf(page).click({ position: await screenPlaceOf(page, { x, y }) });
  await clickOn(capital.x - 330, capital.y + 200);
  expect(Object.keys(addressOf(page))).toEqual(["at"]);
  // The name is somewhere south of its islands, where its water has room.
  for (let south = 1900; south > 0 && !addressOf(page).realm; south -= 120)
    await clickOn(capital.x + 100, capital.y + south);
  expect(addressOf(page).realm).toBe(String(id));
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText("Republic of Aldermark");
});

test("each tab of a realm's page says what the API does", async ({ spindrift, watch }) => {
  const { server, id } = await serveRealms(spindrift);
  await command(server, { kind: "call_election", realm: id });
  const { name } = (await server.get(`realms/${id}`)).technology_tree.find(({ state }) => state === "open");
  await command(server, { kind: "start_research", realm: id, technology: name });
  await runUntil(server, id, ({ election }) => election);
  await command(server, { kind: "set_council", realm: id, sits: true });
  const realm = await runUntil(server, id, ({ council }) => council.length);
  const page = await watch(server, `realm=${id}`, calm);
  const inspector = inspectorOf(page);

  await expect(inspector).toContainText(
    `${whole(realm.people)} people in 4 ports, under ${realm.ruler.title} ${realm.ruler.name}`,
  );
  for (const port of realm.members) {
    await expect(rowsOf(page, "Ports").filter({ hasText: port.name })).toContainText(percent(port.loyalty));
    await expect.poll(async () => isInView(page, await server.get(`ports/${port.id}`))).toBe(true);
  }
  await expectAccessible(page);

  await open(page, "Purse");
  const river = regionOf(page, "In its ports");
  const flows = realm.budget.ports.filter(({ yesterday }) => yesterday !== 0);
  expect(flows.length).toBeGreaterThan(2);
  for (const { label, yesterday } of flows) {
    const side = river.getByRole("list", { name: yesterday > 0 ? "In" : "Out", exact: true });
    await expect(side).toContainText(`${label} ${whole(Math.abs(yesterday))}`);
  }
  const total = async (name: string) =>
    (await river.getByRole("list", { name, exact: true }).locator("b").allTextContents()).reduce(
      (sum, figure) => sum + Number(figure.replaceAll(",", "")),
      0,
    );
  expect(await total("In")).toBe(await total("Out"));
  await expectAccessible(page);

  await open(page, "People");
  await expect(rowsOf(page, "Temper")).toHaveText(
    realm.classes.map(
      (one) => titled(one.calling) + [one.literacy, one.consciousness, one.militancy].map(percent).join(""),
    ),
  );

  await open(page, "Politics");
  await expect(regionOf(page, "The last election")).toContainText(
    `The ${realm.election!.winner.replaceAll("_", " ")} won, on the returns of ${realm.election!.returns} port`,
  );
  await expect(rowsOf(page, "Parties")).toContainText(
    realm.parties.map((party) => percent(party.vote!) + percent(party.upper_house)),
  );
  await expect(rowsOf(page, "Parties").filter({ hasText: "In office" })).toContainText(titled(realm.party));
  const franchise = regionOf(page, "Reforms").getByRole("group").filter({ hasText: "Franchise" });
  await franchise.getByText("Franchise").click();
  await expect(franchise.getByRole("listitem").filter({ hasText: "in force" })).toContainText(
    titled(realm.reforms[0]!.steps.find((step) => step.in_force)!.name),
  );
  await expectAccessible(page);

  await open(page, "Learning");
  const buds = (standing: string) =>
    inspector.locator("summary", { has: page.getByLabel(standing, { exact: true }) });
  await expect(inspector.locator("summary")).toHaveCount(
    realm.technology_tree.length + realm.inventions.length,
  );
  await expect(buds("Known:")).toHaveText(
    realm.technology_tree.filter(({ state }) => state === "known").map(({ name }) => titled(name)),
  );
  const subject = realm.technology_tree.find(({ state }) => state === "researching")!;
  await buds("Being studied:").click();
  await expect(inspector.locator("details[open]")).toContainText(subject.effects[0]!);
  await expectAccessible(page);

  await open(page, "Why");
  await expect(inspector.getByRole("article")).toContainText(realm.council.map(({ text }) => text).reverse());
  await open(page, "Plots");
  await expect(inspector.getByRole("figure", { name: "Extent" })).toContainText("Ports 4");
  await open(page, "Log");
  const { items: log } = await server.get(`realms/${id}/log`);
  await expect(inspector.getByRole("listitem")).toContainText(log.map(({ text }) => text));
});

test("seen as it sees itself, a realm shows the age of its news and its dispatches", async ({
  spindrift,
  watch,
}) => {
  const { server, id } = await serveRealms(spindrift);
  await runTo(server, 2 * day);
  const realm = await runUntil(server, id, ({ dispatches }) => dispatches.length);
  const page = await watch(server, `realm=${id}`, calm);
  const truth = await stillPictureOf(page);
  await inspectorOf(page).getByRole("button", { name: "See as they see" }).click();

  const legend = page.getByRole("complementary", { name: "Legend" });
  await expect(legend).toContainText("As Aldermark sees it");
  await expect(legend).toContainText("the 4 ports in its book");
  for (const { name, written } of realm.provinces) {
    const age = await rowsOf(page, "Provinces")
      .filter({ hasText: name })
      .getByRole("cell")
      .last()
      .innerText();
    expect(Math.abs(parseFloat(age) - (realm.tick - written) / day)).toBeLessThan(0.51);
  }
  await expect(regionOf(page, "Dispatches under way").getByRole("listitem")).toContainText(
    realm.dispatches.map(({ ship }) => `Aboard ${ship.name}`),
  );
  expect(await stillPictureOf(page)).not.toBe(truth);
  await expectAccessible(page);

  await page.goBack();
  await expect(rowsOf(page, "Ports")).toHaveCount(4);
  await expect(legend).toHaveCount(0);
});

test("on a phone, a port shows its classes and leads to its realm, whose tabs all fit", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveRealms(spindrift);
  await runTo(server, 3 * day);
  const { folk, fealty } = await server.get("ports/1");
  const page = await watch(server, "port=1", { ...phone, ...calm });
  const inspector = inspectorOf(page);
  await expect(regionOf(page, "Allegiance")).toContainText(`Ruled from ${fealty.capital.name}`);
  await open(page, "People");
  await expect(rowsOf(page, "Needs")).toContainText(
    folk.classes.map(({ needs }) => [needs.life, needs.everyday, needs.luxury].map(percent).join("")),
  );
  await expect(regionOf(page, "Bank")).toContainText(whole(folk.bank));
  await expectAccessible(page);

  await inspector.getByRole("link", { name: "Aldermark" }).tap();
  await expect(inspector.getByRole("tab")).toHaveCount(10);
  for (const tab of await inspector.getByRole("tab").all()) {
    await expect(tab).toBeInViewport({ ratio: 1 });
    await tab.tap();
    expect(await collisionsOn(page)).toEqual([]);
    expect(
      await inspector.getByRole("tabpanel").evaluate((panel) => panel.scrollWidth - panel.clientWidth),
    ).toBe(0);
  }
  await page.goto(`${server.url}#port=12`);
  await expect(inspector).toContainText("A free port");
});

test("the new overlays differ, and a legend of categories names and counts them by shape", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveRealms(spindrift);
  // People have no politics until they have had some days to form them.
  await runTo(server, 6 * day);
  const page = await watch(server, `${over({ x: 3000, y: 2000 }, 9000)}&page=overlays`, calm);
  const pictures = new Set<string>();
  const keys = page.getByRole("list", { name: "Ports in view" }).getByRole("listitem");
  const counted = async () =>
    (await keys.locator("span").allTextContents()).reduce((sum, count) => sum + Number(count), 0);
  for (const name of ["Literacy", "Militancy", "Party", "People"]) {
    await page.getByRole("group", { name: "Ports" }).getByRole("button", { name, exact: true }).click();
    pictures.add(await stillPictureOf(page));
    // Only ports in realms vote.
    if (name === "Party") await expect.poll(counted).toBe(6);
  }
  expect(pictures.size).toBe(4);
  await expect.poll(counted).toBe(24);
  const [{ homeland }] = (await server.get("ports/1")).folk.peoples;
  await expect(keys.filter({ hasText: `${homeland.name} folk` })).toHaveCount(1);
  const shapes = await keys
    .locator("path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(shapes.length).toBeGreaterThan(1);
  expect(new Set(shapes).size).toBe(shapes.length);
  await expectAccessible(page);
});

test("the almanac ranks realms, and search and the chronicle lead to them", async ({ spindrift, watch }) => {
  const { server, id, league } = await serveRealms(spindrift);
  await command(server, { kind: "call_election", realm: id });
  const page = await watch(server, "page=almanac&leaf=realms", calm);
  const heading = inspectorOf(page).getByRole("heading", { level: 2 });
  await expect(rowsOf(page, "Realms")).toContainText(["Aldermark1Free republic", "<i>Brine</i>2League"]);
  await page.getByRole("link", { name: "<i>Brine</i>" }).dblclick();
  await expect(heading).toHaveText("League of <i>Brine</i>");
  expect(addressOf(page).realm).toBe(String(league));
  await expect(inspectorOf(page)).toContainText("Toward a charter");

  await page.keyboard.press("/");
  await page.getByRole("combobox", { name: "Name" }).fill("odile");
  await page.getByRole("option", { name: /^Aldermark/ }).click();
  await expect(heading).toHaveText("Republic of Aldermark");
  await inspectorOf(page).getByRole("link", { name: "In the chronicle" }).click();
  const [called] = (await server.get("events?kind=election_called")).items;
  const entry = page
    .getByRole("list", { name: "Entries" })
    .getByRole("listitem")
    .filter({ hasText: called.text });
  await entry.getByRole("button", { name: "Fly there" }).click();
  expect(addressOf(page).realm).toBe(String(id));
});

test("two tabs follow an order through a restart, and a rewind shows the budget before it", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection/, /ERR_CONNECTION/);
  const { server, id } = await serveRealms(spindrift, { budget: { spending: { schools: 0.31 } } });
  await runTo(server, day);
  const address = `realm=${id}&tab=purse`;
  const pages = [await watch(server, address, calm), await watch(server, address, calm)];
  const expectSchools = (page: Page, share: string) =>
    expect(regionOf(page, "Spending")).toContainText(`Schools${share}`);
  await command(server, { kind: "set_budget", realm: id, spending: { schools: 0.93 } });
  for (const page of pages) await expectSchools(page, "93%");

  await server.stop();
  const resumed = await spindrift.serve({ paused: true, port: server.port });
  await command(resumed, { kind: "set_budget", realm: id, spending: { schools: 0.62 } });
  for (const page of pages) await expectSchools(page, "62%");
  await expectSchools(await watch(resumed, `${address}&moment=600`, calm), "31%");
});

test("an ended realm has a page that tells how, and a rewind brings it back", async ({
  spindrift,
  watch,
}) => {
  const { server, id } = await serveRealms(spindrift);
  const free = await afterRealms(spindrift, server);
  const { end } = await free.get(`realms/${id}`);
  const page = await watch(free, `realm=${id}`, calm);
  await expect(inspectorOf(page)).toContainText(`Ended on day ${end.day} ${end.text}`);
  await expect(inspectorOf(page).getByRole("button", { name: "See as they see" })).toHaveCount(0);
  await expect.poll(() => isInView(page, end)).toBe(true);
  await expectAccessible(page);

  await page.goto(`${free.url}#realm=${id}&moment=0`);
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText("Republic of Aldermark");
});

test("the director turns to a realm that is in the news", async ({ spindrift, watch }) => {
  const { server, id } = await serveRealms(
    spindrift,
    { government: "chartered_monarchy" },
    { remove_ships: "all" },
  );
  await command(server, { kind: "appoint_party", realm: id, party: "exchange_party" });
  // Long enough for the news to be told, and too short for any other.
  await runTo(server, 60);
  const page = await watch(server, "director=1", calm);
  await expect.poll(() => addressOf(page).realm, { timeout: 90_000 }).toBe(String(id));
  await expect(page.locator(".caption")).toContainText("Aldermark");
});
