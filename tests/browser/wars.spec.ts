// Wars, crises and colonies on the chart and in the panels, held against what the API says of them.
import type { Page } from "@playwright/test";
import type { War } from "@spindrift/client";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, chartOf, stillPictureOf } from "../fixtures/chart";
import { screenPlaceOf } from "../fixtures/geometry";
import { serveBargain } from "../fixtures/players";
import { chronicled, runTo, tickOf } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { atWar, invade, prize, serveRivals, until } from "../fixtures/rivals";
import { pressTool } from "../fixtures/tools";

const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
const regionOf = (page: Page, name: string) => inspectorOf(page).getByRole("region", { name, exact: true });
const open = (page: Page, name: string) => inspectorOf(page).getByRole("tab", { name }).click();
const over = ({ x, y }: { x: number; y: number }, span: number) =>
  `at=${Math.round(x)},${Math.round(y)},${span}`;

test("a war's page tells its story, from the declaration to the treaty", async ({ spindrift, watch }) => {
  const { server, realm, foe } = await serveRivals(spindrift, atWar, { squadrons: { fighting_odds: 0 } });
  const [{ id, name }] = (await server.get("wars")).items;
  await until<War>(server, `wars/${id}`, ({ defending }) => defending.believed_score !== null);
  await command(server, { kind: "send_squadron", realm: foe, task: "guard", port: prize, warships: 2 });
  await runTo(server, (await tickOf(server)) + day / 4);
  await invade(server, realm);
  const war = await until<War>(server, `wars/${id}`, ({ captures }) => captures.length);

  const page = await watch(server, "page=search", calm);
  await page.getByRole("combobox", { name: "Name" }).fill(name);
  await page.getByRole("option", { name }).first().click();
  const inspector = inspectorOf(page);
  await expect(inspector.getByRole("heading", { level: 2 })).toHaveText(name);
  await expect(regionOf(page, "Why it began")).toContainText(war.cause.text);
  await expect(regionOf(page, "Why it began")).toContainText(
    `believed${war.believed_odds.toFixed(1)} to 1Odds, in truth${war.true_odds.toFixed(1)} to 1`,
  );
  await expect(regionOf(page, "The sides")).toContainText("Led byAldermark<i>Brine</i>");
  await expect(regionOf(page, "The sides")).toContainText(`Occupies${war.captures[0]!.port.name}`);
  await expect(regionOf(page, "Goals")).toContainText(war.goals[0]!.text);
  await expect(regionOf(page, "The score")).toContainText(`In all+${war.score}`);
  await expectAccessible(page);

  await inspector.getByRole("tab", { name: "Battles" }).dblclick();
  const action = war.battles.find(({ at_sea }) => at_sea)!;
  await expect(regionOf(page, `Battle off ${action.port.name}`).first()).toContainText(
    `Sunk or taken${action.attackers.lost}${action.defenders.lost}`,
  );
  await open(page, "Log");
  const [declared] = (await server.get("events?kind=war_declared")).items;
  await expect(inspector.getByRole("tabpanel")).toContainText(declared.text);
  await open(page, "Battles");
  await regionOf(page, `Fall of ${war.captures[0]!.port.name}`).getByRole("link").click();
  await expect(inspector).toContainText("Under the flag of <i>Brine</i>, occupied by Aldermark");
  const { garrison } = await server.get(`ports/${prize}`);
  await expect(regionOf(page, "Garrison")).toContainText(garrison.companies[0].men.toLocaleString("en"));

  const second = await watch(server, `war=${id}`, { ...phone, ...calm });
  await expect(inspectorOf(second)).toContainText("At war");
  // A letter can be lost with its ship, so the offer is made again until one comes.
  for (let sent = 0; (await server.get(`realms/${realm}`)).abroad.offers.length === 0; sent++) {
    expect(sent).toBeLessThan(10);
    await command(server, { kind: "offer_peace", realm: foe, war: id, terms: [0] });
    await runTo(server, (await tickOf(server)) + 2 * day);
  }
  await command(server, { kind: "answer_offer", realm, from: foe, offer: "peace", accept: true });
  const { treaty } = await until<War>(server, `wars/${id}`, (now) => now.treaty);
  await expect(inspectorOf(second)).toContainText(treaty!.text);
  await expect(regionOf(second, "The treaty")).toContainText(treaty!.terms[0]!.text);

  await page.goto(`${server.url}#page=almanac&leaf=wars`);
  await expect(page.getByRole("table", { name: "Wars" }).locator("tbody td").last()).toHaveText("Aldermark");
});

test("the director follows a squadron, which its ship's and its realm's pages show", async ({
  spindrift,
  watch,
}) => {
  const { server, realm } = await serveRivals(spindrift, atWar);
  // By then the declaration is stale news.
  await runTo(server, 2 * day);
  await invade(server, realm);
  await runTo(server, 2 * day + 20, 10);
  await server.post("clock", { speed: 0.25 });
  const { forces, abroad } = await server.get(`realms/${realm}`);
  const [squadron] = forces.squadrons;
  const page = await watch(server, "director=1", calm);
  await expect(
    page.getByText(/^A squadron of Aldermark, \d sail.*, has orders to land troops at/),
  ).toBeVisible();
  expect(addressOf(page)).toMatchObject({ ship: String(squadron.ships[0].id), follow: "1" });

  await page.goto(`${server.url}#ship=${squadron.ships.at(-1).id}`);
  await expect(regionOf(page, "Her squadron")).toContainText(squadron.orders.text);
  await expect(regionOf(page, "Troops aboard")).toContainText("Aldermark militia");

  const small = await watch(server, `realm=${realm}&tab=forces`, { ...phone, ...calm });
  await expect(
    regionOf(small, "Squadrons").getByRole("link", { name: squadron.ships[0].name }),
  ).toBeVisible();
  await expect(regionOf(small, "Navy").getByRole("listitem")).toHaveCount(forces.ships.length);
  await open(small, "Abroad");
  const [{ believed_odds: believed, true_odds: truly }] = abroad.relations;
  await expect(regionOf(small, "Other realms")).toContainText("<i>Brine</i> At war");
  await expect(regionOf(small, "Other realms")).toContainText(
    `Odds believed ${believed.toFixed(1)} to 1, truly ${truly.toFixed(1)} to 1`,
  );
  await expectAccessible(small);
});

test("a crisis is marked on the chart, and its page leads to the war that it came to", async ({
  spindrift,
  watch,
}) => {
  const powers = { crisis_tension: 0, heat_per_day: 0.2 };
  const { server, realm } = await serveRivals(spindrift, {}, { powers });
  await command(server, { kind: "press_claim", realm, port: prize });
  await runTo(server, 2 * day);
  const [{ id }] = (await server.get("crises")).items;
  const crisis = await server.get(`crises/${id}`);
  const page = await watch(server, over(crisis, 6000), calm);
  await stillPictureOf(page);
  const { x, y } = await screenPlaceOf(page, crisis);
  await chartOf(page).click({ position: { x: x + 24, y: y - 24 } });
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText(crisis.name);
  await expect(regionOf(page, "Why it began")).toContainText(crisis.cause.text);
  await expect(inspectorOf(page)).toContainText(`${Math.round(100 * crisis.temperature)}% of the way to war`);
  await expectAccessible(page);

  const { war } = await until<{ war: { name: string } }>(server, `crises/${id}`, (now) => now.war, day);
  await regionOf(page, "Temperature").getByRole("link", { name: war.name }).click();
  await expect(regionOf(page, "Why it began")).toContainText(`It came of${crisis.name}`);
  await page.goto(`${server.url}#page=almanac&leaf=crises`);
  await expect(page.getByRole("table", { name: "Crises" }).locator("tbody td").last()).toHaveText("War");
});

test("a wild isle is land, and becomes a port before the watcher's eyes", async ({ spindrift, watch }) => {
  const colonies = { wild_share: 0.1, range_days: 100, hardihood: 1, claim_days: 0, party_days: 0 };
  const { server, realm } = await serveRivals(spindrift, {}, { colonies });
  await runTo(server, day);
  const wild = (await server.get("almanac")).ports;
  const send = (task: string) => command(server, { kind: "send_squadron", realm, task, port: wild });
  await send("settle");
  const isle = (await server.get(`realms/${realm}`)).forces.squadrons[0].objective;
  expect(isle.wild).toBe(true);

  const page = await watch(server, over(isle, 500), calm);
  await stillPictureOf(page, "ground");
  const place = await screenPlaceOf(page, isle);
  const [red, , blue] = await page
    .locator(".chart canvas")
    .first()
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { data } = canvas.getContext("2d")!.getImageData(x - 20, y - 20, 40, 40);
      return [0, 1, 2].map(
        (channel) => data.filter((_, at) => at % 4 === channel).reduce((a, b) => a + b, 0) / 1600,
      );
    }, place);
  expect(red! - blue!, "Land is yellower than any water").toBeGreaterThan(35);

  await chronicled(server);
  const entry = page.getByRole("list", { name: "Entries" }).getByRole("listitem").last();
  const chronicle = `${server.url}#page=chronicle&kind=squadron_sailed&${over(isle, 500)}`;
  await page.goto(chronicle);
  await expect(entry).toContainText(isle.name);
  await expect(entry.getByRole("link", { name: isle.name })).toHaveCount(0);

  type Colonist = { abroad: { isles: { won: boolean }[] }; ports: number };
  await until<Colonist>(server, `realms/${realm}`, ({ abroad }) => abroad.isles[0]?.won);
  await send("proclaim");
  await until<Colonist>(server, `realms/${realm}`, ({ ports }) => ports > 2);
  await expect(entry.getByRole("link", { name: isle.name })).toBeVisible();
  await page.keyboard.press("Escape");
  await stillPictureOf(page, "ground");
  await chartOf(page).click({ position: place });
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toHaveText(isle.name);
  await expect(inspectorOf(page)).toContainText("A protectorate of Aldermark");
});

test("a captain takes a letter of marque at a port that is at war", async ({ spindrift, watch }) => {
  const server = await serveBargain(
    spindrift,
    { speed: 5 },
    {
      remove_realms: "all",
      realms: [0, 1].map((capital) => ({ name: `Realm ${capital}`, capital, council_sits: false })),
      relations: [{ realm: "Realm 0", with: "Realm 1", war: "humble_a_rival" }],
    },
  );
  const page = await watch(server);
  await pressTool(page, "Helm");
  const helm = page.getByRole("complementary", { name: "Helm" });
  await helm.getByLabel("Captain’s name").fill("Anne");
  await helm.getByRole("button", { name: "Sign on" }).click();
  await helm.getByRole("button", { name: /^Arm/ }).click();
  await helm.getByRole("button", { name: "Take a letter of marque" }).dblclick();
  await expect(helm).toContainText("Anne’s privateer");
  await chronicled(server);
  const { items } = await server.get("events?kind=marque_taken");
  expect(items).toHaveLength(1);
  await page.goto(`${server.url}#ship=${items[0].ship}`);
  await expect(inspectorOf(page)).toContainText("Letter of marque");
});

test("a squadron action is drilled with two consorts, as the command drills it", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  const page = await watch(server, "page=drills");
  await page.getByLabel("Scenario").selectOption("squadron_action");
  await page.getByLabel("Hull").selectOption("frigate");
  await page.getByLabel("At the helm").selectOption("mate");
  await page.getByRole("button", { name: "Clear for action" }).click();
  const card = page.getByRole("complementary", { name: "Drill" });
  await expect(card.getByRole("rowheader", { name: /your consort$/ })).toHaveCount(2);
  await expect(card.getByRole("rowheader")).toHaveCount(6);
  await page.getByRole("button", { name: "100×", exact: true }).click();

  const { stdout } = await spindrift.run("drill --scenario squadron_action --hull frigate --json".split(" "));
  const { opponents, figures } = JSON.parse(stdout);
  const lines = page.getByRole("region", { name: "Opponents" }).locator("tbody tr");
  await expect(lines).toHaveCount(3);
  let harm = 0;
  for (const [place, { name, fate, taken }] of opponents.entries()) {
    await expect(lines.nth(place)).toContainText(new RegExp(`${name}, frigate${fate}`, "i"));
    harm += taken.hull;
  }
  const own = figures.you.attacking.damage.hull + figures.you.answering.damage.hull;
  expect(harm, "Her consorts did some of it").toBeGreaterThan(own + 0.1);
});
