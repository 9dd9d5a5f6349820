import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { calm, chartOf, stillPictureOf } from "../fixtures/chart";
import { screenPlaceOf } from "../fixtures/geometry";
import { soon } from "../fixtures/probes";
import { prize, serveRivals } from "../fixtures/rivals";
import type { Server } from "../fixtures/server";
import { act, appoint, order, read } from "../fixtures/staff";

const asAdmin = (leaf: string) => `admin=${adminToken}&page=admin&leaf=${leaf}`;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name });
const textsOf = async (server: Server, kind: string) =>
  (await server.get(`events?kind=${kind}&after=0`)).items.map(({ text }) => text);
const addressIn = async (page: Page) => new URL(await page.locator(".secret code").innerText()).hash.slice(1);

test("an admin finds a rule, sees what would change, changes it once, and takes the defaults again", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const server = await spindrift.serve({ paused: true });
  const page = await watch(server, asAdmin("rules"));
  const preview = page.getByRole("region", { name: "What would change" });
  await page.getByLabel("Find a rule").fill("founding gold");
  await expect(page.getByRole("listitem").filter({ hasText: "founding.gold_per_head" })).toContainText(
    "Only matters at founding",
  );
  await page.getByLabel("Find a rule").fill("ale base price");
  await page.getByLabel("goods.ale.base_price").fill("cheap");
  await expect(preview.getByRole("alert")).toContainText("goods.ale.base_price must be a number");
  await page.getByLabel("goods.ale.base_price").fill("31");
  await page.getByText("Chance events, technologies and other lists").click();
  await page.getByLabel("Changes, as in a rules file").fill('{"chance_events": {"blight": null}}');
  await expect(preview.getByRole("listitem")).toHaveText([
    /^goods.ale.base_price from \S+ to 31/,
    /^chance_events.blight is removed/,
  ]);
  await expectAccessible(page);
  await button(page, "Change 2 rules").dblclick();
  await expect(preview).toContainText("Changed 2 rules.");
  await expect(page.getByLabel("goods.ale.base_price")).toHaveValue("31");
  expect(await textsOf(server, "rules_changed")).toHaveLength(1);

  await button(page, "Take this release’s defaults").click();
  await expect(preview.getByRole("listitem").first()).toContainText("from 31 to");
  await preview.getByRole("button", { name: /^Change \d+ rules/ }).click();
  await soon(async () => (await act(server, "rules/preview", { defaults: true })).items).toEqual([]);
});

test("a click on the chart stirs the sea, and a double click does it once", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true });
  const port = (await server.get("ports")).items.find(({ realm }) => realm !== null);
  const page = await watch(server, `admin=${adminToken}&page=stir&at=${port.x},${port.y},1200`, calm);
  const done = page.getByRole("status", { name: "What was done" });
  async function stir(told: string | RegExp, clickCount = 1): Promise<void> {
    await page.waitForTimeout(700);
    const { x, y, width, height } = (await page.locator(".opening").boundingBox())!;
    await chartOf(page).click({ position: { x: x + width / 2, y: y + height / 2 }, clickCount });
    await expect(done).toContainText(told);
  }
  await button(page, "Goods and gold").click();
  await stir(`gave 500 gold to ${port.name}`);
  await page.getByLabel("Give or take").selectOption("take");
  await page.getByLabel("Amount").fill("3");
  await page.getByRole("combobox", { name: "Of", exact: true }).selectOption("food");
  await stir(`took 3 food from ${port.name}`);
  await button(page, "Chance event").click();
  await page.getByRole("combobox", { name: "Event" }).selectOption("chance_events:plague");
  await stir(`brought plague upon ${port.name}`);
  const [event] = (await server.get("rules")).lists.find(({ key }) => key === "realm_events").names;
  await page.getByRole("combobox", { name: "Event" }).selectOption(`realm_events:${event}`);
  await stir(`upon ${(await server.get(`realms/${port.realm}`)).name}`);
  await button(page, "Pirates").click();
  await stir("loosed 3 pirates");
  await button(page, "Storm").click();
  await stir("raised the storm", 2);
  await expectAccessible(page);
  expect(await textsOf(server, "sea_stirred")).toHaveLength(6);
  const [storm] = (await server.get("storms")).items;
  expect(Math.hypot(storm.x - port.x, storm.y - port.y)).toBeLessThan(50);
});

test("two clicks on the chart set two realms at odds, and two more at war", async ({ spindrift, watch }) => {
  const { server, realm, foe } = await serveRivals(spindrift, { opinion: 0.5, allied: true });
  const page = await watch(server, `admin=${adminToken}&page=stir`, calm);
  async function choose(id: number): Promise<void> {
    const port = await server.get(`ports/${id}`);
    await page.goto(`${server.url}#page=stir&at=${port.x},${port.y},3000`);
    await stillPictureOf(page);
    await chartOf(page).click({ position: await screenPlaceOf(page, port) });
  }
  await button(page, "Realms at odds").click();
  await choose(0);
  await choose(1);
  await expect(page.getByRole("alert")).toHaveText("Choose a realm other than Aldermark.");
  await choose(prize);
  await expect(page.getByRole("status", { name: "What was done" })).toContainText("stirred the sea");
  const [relation] = (await server.get(`realms/${foe}`)).abroad.relations;
  expect(relation).toMatchObject({ realm: { id: realm }, opinion: -1, allied: false });
  expect((await server.get("wars")).items).toEqual([]);

  const { war_goals: goals } = await server.get("rules");
  await expect(page.locator("optgroup option")).toHaveCount(
    goals.filter(({ demand }) => !["colony", "status_quo"].includes(demand)).length,
  );
  await page.getByLabel("How far it goes").selectOption("seize_a_port");
  await choose(0);
  await choose(prize);
  await soon(async () => (await server.get("wars")).items).toHaveLength(1);
  const war = await server.get(`wars/${(await server.get("wars")).items[0].id}`);
  expect(war).toMatchObject({ attackers: [{ id: realm }], defenders: [{ id: foe }] });
  expect(war.goals[0].links).toContainEqual(expect.objectContaining({ kind: "port", id: prize }));
});

test("every viewer sees the sea's name and announcements, as text, and so does a feed reader", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ paused: true });
  const [admin, visitor] = [await watch(server, asAdmin("sea")), await watch(server, "", phone)];
  const [name, words] = ["Salt & <b>Iron</b>", "The fair is <i>today</i> ]]> \uffff"];
  await admin.getByLabel("The sea’s name").fill(name);
  await admin.getByLabel("Its description").fill("A season of ninety days.");
  await button(admin, "Save").click();
  await expect(visitor.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(visitor).toHaveTitle(name);
  await expect(visitor.getByRole("status", { name: "About this sea" })).toHaveText(
    "A season of ninety days.",
  );
  await admin.getByLabel("What everyone is to be told").fill(words);
  await button(admin, "Announce").dblclick();
  const shown = visitor.getByRole("status", { name: "Announcement" });
  await expect(shown).toContainText(words);
  await expectAccessible(visitor);
  await button(visitor, "Dismiss the announcement").click();
  await visitor.reload();
  await expect(visitor.getByRole("status", { name: "About this sea" })).toBeVisible();
  await expect(shown).toBeHidden();

  const feed = await visitor.evaluate(async () => {
    const response = await fetch("api/v1/feed.atom");
    const xml = new DOMParser().parseFromString(await response.text(), "application/xml");
    const all = (selector: string) => [...xml.querySelectorAll(selector)].map((one) => one.textContent);
    const link = new URL(xml.querySelector("entry > link")!.getAttribute("href")!, response.url).href;
    return {
      type: response.headers.get("content-type"),
      titles: all("title"),
      updated: all("entry > updated")[0]!,
      link,
    };
  });
  const great = (await server.get("events?min_importance=70")).items.map(({ text }) =>
    text.replace("\uffff", "\ufffd"),
  );
  expect(await textsOf(server, "announcement")).toHaveLength(1);
  expect(feed).toMatchObject({
    type: "application/atom+xml; charset=utf-8",
    titles: [name, ...great],
    link: `${server.url}#moment=0`,
  });
  expect(Math.abs(Date.parse(feed.updated) - Date.now())).toBeLessThan(120_000);
});

test("a moderator is appointed, audited and revoked, and an admin backs up", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const server = await spindrift.serve({ paused: true, "backup-dir": "kept" });
  const admin = await watch(server, asAdmin("staff"), calm);
  admin.on("dialog", (dialog) => void dialog.accept());
  await admin.getByLabel("Name", { exact: true }).fill("Mo");
  await button(admin, "Appoint").dblclick();
  const address = await addressIn(admin);
  const mo = await watch(server, `${address}&page=admin`, calm);
  await expect(mo.getByRole("tab")).toHaveText(["Players", "Invitations", "Bans"]);
  await act(server, "bans", { name: "Rude" }, new URLSearchParams(address).get("admin")!);
  // Only the staff may read this list, so her page learns here that she is no longer of them.
  await tab(mo, "Bans").click();
  await expect(button(mo, "Lift the ban on Rude")).toBeVisible();

  await button(admin, "Revoke Mo").click();
  await expect(mo.getByLabel("Admin token")).toBeVisible();
  await mo.close();
  await tab(admin, "Audit").click();
  await expect(admin.getByRole("listitem").filter({ hasText: "banned the name" })).toContainText(
    /^Mo .*as moderator 1, from 127.0.0.1/,
  );
  await tab(admin, "Upkeep").click();
  await button(admin, "Back up now").click();
  await expect(admin.getByRole("region", { name: "Backups" }).getByRole("listitem")).toHaveCount(2);
  await expectAccessible(admin);
});

test("a moderator invites and manages a player from a phone", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ paused: true });
  const moderator = await appoint(server, "Mo", "moderator");
  const mo = await watch(server, `admin=${moderator.token}&page=admin`, { ...phone, ...calm });
  mo.on("dialog", (dialog) => void dialog.accept());
  await button(mo, "Close sign-on").click();
  await tab(mo, "Invitations").click();
  await button(mo, "Make an invitation").dblclick();
  const guest = await watch(server, await addressIn(mo), calm);
  expect((await read(server, "invitations")).items).toHaveLength(1);
  await guest.getByLabel("Captain’s name").fill("Rude");
  await button(guest, "Sign on").click();

  await tab(mo, "Players").click();
  await button(mo, "Manage Rude").click();
  await expect(mo.getByLabel("Address or network to ban")).toHaveValue("127.0.0.1");
  await expectAccessible(mo);
  await button(mo, "Redact the name").click();
  await soon(async () => JSON.stringify(await server.get("events"))).not.toContain("Rude");
  await mo.getByLabel("New name").fill("Civil");
  await button(mo, "Rename").click();
  await button(mo, "Give a new token").click();
  const token = await mo.locator(".secret code").innerText();
  await guest.getByText("I have sailed here before").click();
  await guest.getByLabel("Your token").fill(token);
  await button(guest, "Return").click();
  await expect(guest.getByRole("tab").first()).toBeVisible();
  await guest.close();
  await expect(mo.getByLabel("Name to ban")).toHaveValue("Civil");
  await button(mo, "Ban").click();
  await tab(mo, "Bans").click();
  await button(mo, "Lift the ban on Civil").click();
  await expect(mo.getByText("Nobody is banned.")).toBeVisible();
});

test("only the allowed sites may frame the chart, and in a frame it only shows", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/frame-ancestors/);
  const site = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<iframe src="${server.url}${request.url!.slice(1)}" width="800" height="500"></iframe>`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const { port } = site.address() as AddressInfo;
  const server = await spindrift.serve({ "embed-origin": `http://127.0.0.1:${port}` });
  await order(server, { kind: "announce", text: "Welcome" });
  const page = await watch(server, `admin=${adminToken}`);
  await soon(() => server.stderr).toContain("signed in");
  await page.goto("about:blank");
  await soon(async () => (await server.get("status")).viewers).toBe(0);
  const signIns = () => server.stderr.match(/signed in/g)!.length;
  const before = signIns();
  const frame = page.frameLocator("iframe");
  try {
    await page.goto(`http://127.0.0.1:${port}/embed`);
    await expect(frame.getByRole("status", { name: "Connection" })).toHaveText("Live");
    await expect(frame.getByRole("status", { name: "Announcement" })).toContainText("Welcome");
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    await expect(frame.getByRole("link", { name: "Open the full chart" })).toBeVisible();
    expect(signIns()).toBe(before);
    for (const url of [`http://localhost:${port}/embed`, `http://127.0.0.1:${port}/`]) {
      const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
      await page.goto(url);
      await refusal;
    }
  } finally {
    // The browser asks the site for its icon some time after a page has loaded.
    await page.close();
    site.close();
    site.closeAllConnections();
  }
});
