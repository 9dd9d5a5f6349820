// People, episodes, causes and records on the page, held against what the API says of them.
import type { Locator, Page } from "@playwright/test";
import type { Episode, Event, Life, Thread } from "@spindrift/client";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, watchLettering } from "../fixtures/chart";
import { isInView, screenPlaceOf } from "../fixtures/geometry";
import { firstOf } from "../fixtures/history";
import { chronicled, runTo, soon, tickOf } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { atWar, invade, serveRivals } from "../fixtures/rivals";
import { order } from "../fixtures/staff";
import { namesake, serveStoried } from "../fixtures/storied";
import { pressTool } from "../fixtures/tools";

const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
const titleOf = (page: Page) => inspectorOf(page).getByRole("heading", { level: 2 });
const regionOf = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const toldIn = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("paragraph");
const texts = (events: Event[]) => events.map(({ text }) => text);
const whole = (value: number) => Math.round(value).toLocaleString("en");

test("a captain's name leads to her life, which outlasts her ship and is shorter in a rewind", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const loss = await firstOf(server, "ship_lost");
  const page = await watch(server, `ship=${loss.ship}&moment=${loss.tick - 1}`, calm);
  const name = inspectorOf(page).locator(".profile").getByRole("link");
  const captain = await name.innerText();
  await name.dblclick();
  await expect(titleOf(page)).toHaveText(captain);
  await expect(inspectorOf(page)).toContainText("In office");
  await expect(regionOf(page, "The end")).toHaveCount(0);

  await page.getByRole("button", { name: "Return to now" }).click();
  const life: Life = await server.get(`people/${addressOf(page).person}`);
  await expect(regionOf(page, "The end")).toContainText(life.end!.text);
  await expect(inspectorOf(page)).toContainText(life.life.text);
  await expect(page.getByRole("img", { name: `Portrait of ${captain}` })).toBeVisible();
  await expect(inspectorOf(page).getByRole("definition")).toHaveText(
    life.figures.map(({ value }) => whole(value)),
  );
  await expect(regionOf(page, "Offices and ships").getByRole("link")).toHaveText(
    life.offices.map(({ post }) => post.name),
  );
  await expect(toldIn(page, "Deeds")).toHaveText(texts(life.deeds));
  await expect(regionOf(page, "Enemies").getByRole("listitem")).toContainText(
    life.enemies.map(({ why }) => why.text),
  );
  await expectAccessible(page);

  const { post } = life.offices.find((term) => term.post.id === loss.ship)!;
  await pressTool(page, "Search");
  await page.getByRole("combobox", { name: "Name" }).fill(post.name);
  await page.getByRole("option").filter({ hasText: "Lost ship" }).first().click();
  await expect(inspectorOf(page)).toContainText(loss.text);
});

test("search tells namesakes apart on a phone, and the chronicle's names lead to people", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveStoried(spindrift);
  const page = await watch(server, "page=search", { ...phone, ...calm });
  await page.getByRole("combobox", { name: "Name" }).fill(namesake);
  for (const id of [5, 6]) {
    const { name } = await server.get(`ports/${id}`);
    await expect(
      page.getByRole("option", { name: new RegExp(`^Odile.* Magistrate of ${name}`) }),
    ).toHaveCount(1);
  }
  const port = await server.get("ports/6");
  await page.getByRole("option", { name: new RegExp(`^Odile.* of ${port.name}`) }).tap();
  await expect(titleOf(page)).toHaveText(namesake);
  expect(addressOf(page).person).toBe(String(port.ruler.id));
  await expect.poll(() => isInView(page, port)).toBe(true);

  const events: Event[] = (await server.get("events?limit=50")).items;
  const event = events.find(({ links }) =>
    links.some(({ kind, person }) => person !== undefined && kind !== "person"),
  )!;
  const { person, start, end } = event.links.find((link) => link.person !== undefined)!;
  await page.goto(`${server.url}#page=event&event=${event.seq}`);
  await toldIn(page, "The event")
    .getByRole("link", { name: event.text.slice(start, end) })
    .tap();
  await expect(titleOf(page)).toHaveText((await server.get(`people/${person}`)).name);
});

test("a war is one story in the news and the director, on its page and on the timeline", async ({
  spindrift,
  watch,
}) => {
  const { server } = await serveStoried(spindrift);
  const [{ id }] = (await server.get("episodes?kind=war")).items;
  const episode: Episode = await server.get(`episodes/${id}`);
  expect(episode.course.filter(({ importance }) => importance >= 40).length).toBeGreaterThan(1);
  const page = await watch(server, "", calm);
  const headline = page
    .getByRole("list", { name: "Stories" })
    .getByRole("link", { name: episode.name, exact: true });
  await expect(headline).toHaveCount(1);
  const told = await toldIn(page, "Stories").allTextContents();
  expect(told.filter((text) => texts(episode.course).includes(text))).toHaveLength(1);

  await headline.click();
  await expect(titleOf(page)).toHaveText(episode.name);
  await expect(inspectorOf(page)).toContainText(episode.summary.text);
  await expect(regionOf(page, "How it began")).toContainText(episode.beginning.text);
  await expect(inspectorOf(page).getByRole("definition")).toHaveText(
    episode.toll.map(({ value }) => whole(value)),
  );
  await expect(toldIn(page, "Its course")).toHaveText(texts(episode.course));
  for (const port of episode.ports) await expect.poll(() => isInView(page, port)).toBe(true);
  await expectAccessible(page);

  const caused = episode.course.findLast(({ cause_seq: cause }) => cause !== null)!;
  const entry = page.getByRole("list", { name: "Its course" }).getByRole("listitem");
  await entry.nth(episode.course.indexOf(caused)).getByRole("link", { name: "Causes" }).click();
  const { causes }: Thread = await server.get(`events/${caused.seq}`);
  await expect(toldIn(page, "Causes")).toHaveText(texts(causes).reverse());
  await page.getByRole("list", { name: "Causes" }).getByRole("link", { name: "Causes" }).last().click();
  await expect(toldIn(page, "Consequences")).toContainText([caused.text]);
  await page.keyboard.press("Escape");

  await pressTool(page, "Rewind");
  const { ages } = await server.get("timeline");
  await expect(page.getByRole("group", { name: "Ages" }).getByRole("button")).toHaveText(
    ages.map(({ name }) => name),
  );
  await page.getByRole("button", { name: episode.name.replace(/^The /, ""), exact: true }).click();
  await expect(page.getByRole("heading", { name: "In the past" })).toBeVisible();
  expect(addressOf(page).moment).toBe(String(episode.began_tick));

  await page.goto(`${server.url}#director=1`);
  // With its watch racing, the director changes scene whenever it looks.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 100;
  });
  await page.waitForFunction(
    (name) => document.querySelector(".caption h2")?.textContent?.startsWith(name),
    episode.name,
  );
});

test("in a rewind the timeline names nothing later than its moment, and still reaches the present", async ({
  spindrift,
  watch,
}) => {
  const { server, realm, foe } = await serveRivals(spindrift, {});
  await runTo(server, day);
  await order(server, { kind: "patch", scenario: { relations: [{ realm, with: foe, ...atWar }] } });
  await runTo(server, 4 * day);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(4 * day);
  const [war] = (await server.get("episodes?kind=war")).items;
  const page = await watch(server, `moment=${day / 2}`, { ...phone, ...calm });
  const timeline = regionOf(page, "Timeline");
  const band = timeline.getByRole("button", { name: war.name.replace(/^The /, ""), exact: true });
  const mark = timeline.getByRole("button", { name: /stirred the sea/ });
  const age = timeline.getByRole("group", { name: "Ages" }).getByRole("button");
  const shareOf = async (part: Locator) => {
    const [box, whole] = [(await part.boundingBox())!, (await timeline.locator(".annals").boundingBox())!];
    return (box.x + box.width - whole.x) / whole.width;
  };
  await expect(age).toHaveCount(1);
  await expect(band.or(mark)).toHaveCount(0);
  expect(await shareOf(age)).toBeCloseTo(1 / 8, 1);

  await timeline.getByRole("slider").fill(String(2 * day));
  await expect(band.or(mark)).toHaveCount(2);
  expect(await shareOf(band.locator("i"))).toBeCloseTo(1 / 2, 1);
  await timeline.getByRole("slider").fill(String(day / 2));
  await expect(band.or(mark)).toHaveCount(0);
});

test("an admiral's name on the chart leads to her life", async ({ spindrift, watch }) => {
  const { server, realm } = await serveRivals(spindrift, atWar, { armies: { leadership_per_day: 10 } });
  await runTo(server, 3 * day);
  await command(server, { kind: "recruit_leader", realm, admiral: true });
  await invade(server, realm);
  await runTo(server, 3 * day + 100);
  const [{ admiral, ships }] = (await server.get(`realms/${realm}`)).forces.squadrons;
  const page = await watch(server, `ship=${ships[0].id}&follow=1`, calm);
  const lettering = await watchLettering(page, admiral.name);
  // Ports' names come first, so hers may have to wait for open water.
  let box;
  while (!(box = await lettering())) await runTo(server, (await tickOf(server)) + 50);
  // A ship under the words is taken before them, so they are clicked where they are clearest.
  const { x, y, width, height } = box;
  const afloat: { x: number; y: number }[] = (await server.get("ships")).items;
  const hulls = await Promise.all(afloat.map((ship) => screenPlaceOf(page, ship)));
  const room = (across: number) =>
    Math.min(...hulls.map((hull) => Math.hypot(hull.x - across, hull.y - y - height / 2)));
  const [clearest] = [0.1, 0.3, 0.5, 0.7, 0.9]
    .map((part) => x + part * width)
    .sort((a, b) => room(b) - room(a));
  await page.mouse.click(clearest!, y + height / 2);
  await expect(titleOf(page)).toHaveText(admiral.name);
  expect(addressOf(page).person).toBe(String(admiral.id));
});

test("the almanac lists records with their earlier holders, people and episodes", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  await server.post("clock", { speed: 1000, paused: false });
  const broken = async () => (await server.get("records")).items.find(({ before }) => before.length > 0);
  await soon(broken).toBeDefined();
  await soon(async () => (await server.get("episodes")).items.length).toBeGreaterThan(0);
  await server.post("clock", { paused: true });
  await chronicled(server);
  const page = await watch(server, "page=almanac&leaf=records", calm);
  const { title, unit, holder, before } = await broken();
  const record = regionOf(page, title);
  await expect(record).toContainText(`${holder.holder.name}${whole(holder.value)} ${unit}`);
  await record.getByText("earlier holder").click();
  await expect(record.getByRole("listitem").getByRole("link")).toHaveText(
    before.map((one) => one.holder.name),
  );

  const names = page.getByRole("table").locator("td:first-child");
  const listed = async (path: string) => (await server.get(`${path}&limit=50`)).items.map(({ name }) => name);
  await page.getByRole("tab", { name: "People" }).click();
  await page.getByRole("dialog").getByRole("combobox").selectOption("Magistrates");
  await expect(names).toHaveText(await listed("people?office=magistrate"));
  await page.getByRole("tab", { name: "Episodes" }).click();
  await expect(names).toHaveText(await listed("episodes?sort=weight"));
});
