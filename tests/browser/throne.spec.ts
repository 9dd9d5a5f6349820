// A player who rules, held against what the API says of her realm.
import type { Locator, Page } from "@playwright/test";
import type { Realm } from "@spindrift/client";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import {
  buttonIn,
  claimed,
  comeAboard,
  enlist,
  noticeOf,
  serveCareer,
  truthOf,
  unfold,
} from "../fixtures/helm-page";
import { runTo, soon } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { until } from "../fixtures/rivals";
import type { Server } from "../fixtures/server";

const inspectorOf = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
const stateOf = (server: Server, realm: number): Promise<Realm> => server.get(`realms/${realm}`);

/** Anne is granted the throne, and opens its page. */
async function enthrone(server: Server, realm: number, page: Page) {
  const { token, player } = await enlist(server, "Anne");
  await command(server, { kind: "grant_throne", id: player, realm });
  await comeAboard(page, token);
  await page.getByRole("button", { name: "Close the helm" }).click();
  await page.evaluate((id) => (location.hash = `realm=${id}`), realm);
  return inspectorOf(page).getByRole("tabpanel", { name: "Your throne" });
}

test("a player takes a throne, passes a reform and declares a war", async ({ spindrift, watch }) => {
  const { server, realm, foe } = await serveCareer(spindrift);
  await until<Realm>(server, `realms/${realm}`, ({ house_seated }) => house_seated);
  const page = await watch(server);
  const helm = await comeAboard(page, (await enlist(server, "Anne")).token);
  await helm.getByRole("tab", { name: "Town" }).click();
  await buttonIn(await unfold(helm, "Offices"), "Take the throne").click();
  await helm.getByRole("link", { name: "Go to your throne" }).click();
  const throne = inspectorOf(page);
  await expect(throne).toContainText("under Sovereign Anne");
  expect((await stateOf(server, realm)).ruler.player).toBe(0);

  const reforms = await unfold(throne, "Reforms");
  const lost = buttonIn(reforms, "Enact assize of wages");
  const refused = await server.post("intents", { kind: "enact_reform", realm, law: "assize_of_wages" });
  const { reason, detail } = await refused.json();
  expect(reason).toBe("lacks_support");
  await expect(lost).toBeDisabled();
  await expect(lost).toHaveAccessibleDescription(new RegExp(detail.replace(/^law: /, ""), "i"));
  await expectAccessible(page);
  await buttonIn(reforms, "Enact free press").dblclick();
  await expect(noticeOf(page)).toHaveText("Enacted: free press.");
  const laws = (await stateOf(server, realm)).reforms.flatMap(({ steps }) => steps);
  expect(laws.find(({ name }) => name === "free_press")?.in_force).toBe(true);

  const war = await unfold(throne, "War and peace");
  const declare = buttonIn(war, "Declare war");
  await war.getByLabel("Goal").selectOption("Humble a rival");
  await expect(declare).toHaveAccessibleDescription(/cause/);
  await expect(war.getByRole("combobox", { name: "Port" })).toBeHidden();
  await war.getByLabel("Goal").selectOption("Make good a claim");
  await war.getByRole("combobox", { name: "Port" }).selectOption("Skerry");
  await expect(war.locator("optgroup[label='Would be refused']").last()).toHaveText("Saltings");
  await expectAccessible(page);
  await declare.click();
  await expect(noticeOf(page)).toHaveText("War is declared on <i>Brine</i>.");
  const [{ id, name }] = (await server.get("wars")).items;
  expect(await server.get(`wars/${id}`)).toMatchObject({
    attackers: [{ id: realm }],
    defenders: [{ id: foe }],
    goals: [{ port: { id: claimed } }],
  });

  await buttonIn(war.getByRole("region", { name }), "Offer a white peace").click();
  await expect(noticeOf(page)).toContainText("offer of peace");
  const forces = await unfold(throne, "Navy and army");
  await forces.getByLabel("Task").selectOption("Blockade");
  await forces.getByLabel("Island").selectOption("Skerry");
  await forces.getByLabel("Warships").fill("0.5");
  await expect(buttonIn(forces, "Send the squadron")).toBeDisabled();
  await forces.getByLabel("Warships").fill("1");
  await forces.getByLabel("Warships").press("Enter");
  await expect(buttonIn(forces, "Recall the squadron for Skerry")).toBeVisible();
  await expectAccessible(page);
  await until<Realm>(server, `realms/${foe}`, ({ abroad }) =>
    abroad.offers.some(({ offer }) => offer === "peace"),
  );
});

test("on a phone she answers an event and an offer, and leaves an office to the council", async ({
  spindrift,
  watch,
}) => {
  const { server, realm, foe } = await serveCareer(spindrift);
  const page = await watch(server, "", phone);
  const throne = await enthrone(server, realm, page);
  await command(server, { kind: "send_envoy", realm: foe, to: realm, errand: "ask_access" });
  await until<Realm>(server, `realms/${realm}`, ({ abroad }) => abroad.offers.length);
  await command(server, { kind: "patch", scenario: { start_events: [{ event: "clipped_coinage", realm }] } });

  const before = await stateOf(server, realm);
  const [mint] = before.dilemmas.find(({ event }) => event === "clipped_coinage")!.choices;
  const event = throne.getByRole("group", { name: "Clipped coinage" });
  await expect(event).toContainText(mint!.effects.join(" · "));
  await expectAccessible(page);
  await buttonIn(event, "Choose to strike new coin").click();
  await expect(event).toBeHidden();
  expect((await stateOf(server, realm)).gold).toBeLessThan(before.gold);

  const letter = throne.getByRole("group", { name: "Letter from <i>Brine</i>" });
  await expect(letter).toContainText("<i>Brine</i> asks the use of your harbours.");
  await buttonIn(letter, "Accept").click();
  await expect(letter).toBeHidden();
  await until<Realm>(server, `realms/${foe}`, ({ abroad }) => abroad.relations[0]?.has_access);

  const council = await unfold(throne, "Council");
  await buttonIn(council, "Delegate learning").click();
  await expect(council).toContainText("holds 1 of 7 offices");
  const { council_sits, council_offices } = await stateOf(server, realm);
  expect(council_sits).toBe(true);
  expect(council_offices.filter(({ delegated }) => delegated)).toEqual([
    { office: "learning", delegated: true },
  ]);
  await expectAccessible(page);
  await buttonIn(council, "Take everything back").click();
  await soon(() => stateOf(server, realm)).toMatchObject({ council_sits: false });
});

test("she governs by keyboard, through a restart, and her orders are obeyed", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  const { server: first, realm } = await serveCareer(spindrift);
  const page = await watch(first);
  const throne = await enthrone(first, realm, page);
  await throne.locator("summary", { hasText: "Treasury" }).press("Enter");
  const taxes = throne.getByRole("form", { name: "Taxes" });
  await taxes.getByLabel("The rich").press("Home");
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
  await buttonIn(taxes, "Set the taxes").press("Enter");
  await expect(noticeOf(page)).toContainText("taxes are set");
  await expectAccessible(page);

  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  await first.stop("SIGKILL");
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Reconnecting");
  const { server } = await serveCareer(spindrift, { port: first.port });
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Live");
  await expect(taxes.getByLabel("The rich")).toHaveValue("3");
  const before = await stateOf(server, realm);
  expect(before.budget.taxes.rich).toBe(0.03);
  const now = () => stateOf(server, realm);
  await taxes.getByLabel("The rich").fill("7");
  await command(server, { kind: "set_budget", realm, taxes: { rich: 0.1 } });
  await expect(taxes.getByLabel("The rich")).toHaveValue("10");

  const stockpile = throne.getByRole("form", { name: "Stockpile" });
  await stockpile.getByLabel("Good").selectOption("Wood");
  await stockpile.getByLabel("To hold").fill("1.5");
  await page.keyboard.press("Enter");
  await soon(now).toMatchObject({ budget: { stockpile: { wood: 1.5 } } });

  const study = before.technology_tree.find(({ state }) => state === "open")!.name;
  await buttonIn(await unfold(throne, "Research"), `Study ${study.replaceAll("_", " ")}`).click();
  await soon(async () => (await now()).technology_tree.find(({ name }) => name === study)?.state).toBe(
    "researching",
  );

  const government = await unfold(throne, "Government");
  await expect(buttonIn(government, "Call an election")).toBeDisabled();
  await government.getByRole("combobox", { name: "Party" }).selectOption("Exchange party");
  await buttonIn(government, "Appoint").click();
  await soon(now).toMatchObject({ party: "exchange_party" });
  await expectAccessible(page);

  const provinces = await unfold(throne, "Provinces");
  await provinces.getByLabel("At the port of").selectOption("Timberless");
  await provinces.getByRole("combobox", { name: "Work" }).selectOption("Granary");
  const writs = async () => (await now()).provinces.find(({ id }) => id === 1)!.writs;
  const waiting = await writs();
  await buttonIn(provinces, "Build").click();
  await expect(noticeOf(page)).toHaveText("The order for Timberless is given, and goes by ship.");
  expect(await writs()).toBe(waiting + 1);
  await expectAccessible(page);

  await buttonIn(await unfold(throne, "Diplomacy"), "Send the envoy").click();
  await soon(async () => (await now()).abroad.points).toBeLessThan(before.abroad.points);
  await expectAccessible(page);

  await buttonIn(throne, "Abdicate").click();
  await expect(throne).toBeHidden();
  expect((await now()).ruler.player).toBeNull();
});

test("word of an event finds her elsewhere, and she is told each order's price and what hinders it", async ({
  spindrift,
  watch,
}) => {
  const { server, realm, foe } = await serveCareer(spindrift, {}, { powers: { crisis_tension: 0 } });
  const page = await watch(server, "", phone);
  const throne = await enthrone(server, realm, page);
  const now = () => stateOf(server, realm);
  await page.evaluate((id) => (location.hash = `realm=${id}&tab=politics`), foe);
  await expect(inspectorOf(page)).toContainText("The upper house is not yet seated");
  await expect(inspectorOf(page).getByRole("table", { name: "Parties" })).not.toContainText("%");
  await command(server, { kind: "patch", scenario: { start_events: [{ event: "clipped_coinage", realm }] } });
  const word = page.getByRole("status", { name: "Awaiting your answer" });
  await expect(word).toContainText("clipped coinage");
  await word.getByRole("link").tap();
  await expect(throne.getByRole("group", { name: "Clipped coinage" })).toBeVisible();
  await expect(word).toBeHidden();

  async function pays(button: Locator): Promise<void> {
    await expect(button).toHaveAccessibleDescription(/^Costs [\d,]+ gold\.$/);
    const price = Number((await button.locator("+ small").innerText()).replace(/\D/g, ""));
    const { gold } = await now();
    await button.tap();
    await soon(async () => Math.abs(gold - price - (await now()).gold)).toBeLessThanOrEqual(1);
  }
  const provinces = await unfold(throne, "Provinces");
  await pays(buttonIn(provinces, "Build or enlarge"));
  await provinces.getByLabel("Trade").selectOption("Luxuries");
  await expect(buttonIn(provinces, "Close it")).toHaveAccessibleDescription(/no workshop of that trade/i);
  await pays(buttonIn(provinces, "Build"));

  const forces = await unfold(throne, "Navy and army");
  await pays(buttonIn(forces, "Lay her down"));
  await forces.getByRole("combobox", { name: "Company" }).selectOption("Sappers");
  await expect(buttonIn(forces, "Raise it")).toHaveAccessibleDescription(/not met: star bastions/);

  const diplomacy = await unfold(throne, "Diplomacy");
  const invest = buttonIn(diplomacy, "Invest in it");
  await expect(invest).toHaveAccessibleDescription(/great power/);
  const height = () => invest.evaluate((button) => button.parentElement!.offsetHeight);
  const withRemark = await height();
  await diplomacy.getByRole("combobox", { name: "Port" }).selectOption("Skerry");
  expect(await height()).toBe(withRemark);
  await expect(invest).toHaveAccessibleDescription(/great power/);
  await buttonIn(diplomacy, "Press a claim").tap();
  await buttonIn(
    (await unfold(throne, "War and peace")).getByRole("region", { name: "Skerry Crisis" }),
    "Yield",
  ).tap();
  await soon(async () => (await server.get("events?kind=crisis_ended")).items).toHaveLength(1);
});

test("she borrows, puts down a movement, closes a workshop, raises troops and takes a charter", async ({
  spindrift,
  watch,
}) => {
  const rules = { politics: { embittering: 0, crowd_radicalism: 0, suppression_per_day: 0.5 } };
  const { server, realm } = await serveCareer(spindrift, {}, rules);
  const now = () => stateOf(server, realm);
  const patch = (scenario: object) => command(server, { kind: "patch", scenario });
  await patch({ every_port: { folk: { classes: { labourers: { literacy: 0.9, consciousness: 0.8 } } } } });
  await runTo(server, 22 * day);
  const page = await watch(server);
  const throne = await enthrone(server, realm, page);

  const treasury = await unfold(throne, "Treasury");
  await buttonIn(treasury, "Borrow").click();
  await expect(noticeOf(page)).toContainText("asked for the loan");
  await runTo(server, 25 * day);
  await treasury.getByLabel("Gold").fill("10");
  const { debt, suppression } = await now();
  await buttonIn(treasury, "Repay").click();
  await soon(now).toMatchObject({ debt: debt - 10 });

  const government = await unfold(throne, "Government");
  await buttonIn(government, /^Suppress/)
    .first()
    .click();
  await soon(async () => (await now()).suppression).toBeLessThan(suppression);

  const close = buttonIn(await unfold(throne, "Provinces"), "Close it");
  await close.click();
  await expect(close).toHaveAccessibleDescription(/no workshop of that trade/i);

  const forces = await unfold(throne, "Navy and army");
  await buttonIn(forces, "Mobilise").click();
  await soon(now).toMatchObject({ forces: { mobilised: true } });
  const { gold } = await now();
  await buttonIn(forces, "Raise it").click();
  await soon(async () => (await now()).gold).toBeLessThan(gold);

  const laws = ["common_chest", "common_sea_law", "standing_council", "common_flag"];
  await patch({ realms: [{ id: realm, government: "league", laws }] });
  await government.getByRole("combobox", { name: "Government" }).selectOption("Chartered monarchy");
  await buttonIn(government, "Take the charter").click();
  await soon(now).toMatchObject({ government: "chartered_monarchy", ruler: { player: 0 } });
});

test("the host grants a throne, which only its holder is shown, and only for that realm", async ({
  spindrift,
  watch,
}) => {
  const { server, realm, foe } = await serveCareer(spindrift);
  const page = await watch(server, `realm=${realm}`);
  await comeAboard(page, (await enlist(server, "Anne")).token);
  const tab = (on: Page, name: string) => inspectorOf(on).getByRole("tab", { name });
  await expect(tab(page, "State")).toBeVisible();
  await expect(tab(page, "Your throne")).toBeHidden();

  const host = await watch(server, `admin=${adminToken}&page=admin&realm=${realm}`);
  host.on("dialog", (dialog) => void dialog.accept());
  await host.getByRole("button", { name: "Manage Anne" }).click();
  await host.getByLabel("Realm to rule").selectOption("Aldermark");
  await host.getByRole("button", { name: "Grant its throne" }).click();
  await expect(host.getByRole("dialog", { name: "Admin" })).toContainText("Ruler of Aldermark");
  expect((await truthOf(server)).player.office).toMatchObject({ office: "throne", realm: { id: realm } });
  await expectAccessible(host);
  await host.keyboard.press("Escape");
  await expect(inspectorOf(host)).toContainText("Sovereign Anne");
  await expect(tab(host, "Your throne")).toBeHidden();

  await expect(tab(page, "Your throne")).toBeVisible();
  await page.evaluate((id) => (location.hash = `realm=${id}`), foe);
  await expect(inspectorOf(page).getByRole("heading", { level: 2 })).toContainText("Brine");
  await expect(tab(page, "Your throne")).toBeHidden();
});
