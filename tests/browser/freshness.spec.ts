// What is on screen is so now, or says when it was.
import { writeFile } from "node:fs/promises";
import { goAshore } from "../fixtures/ashore";
import { adminToken, expect, expectAccessible, phone, test } from "../fixtures/browser";
import { calm } from "../fixtures/chart";
import { Captain, serveBargain } from "../fixtures/players";
import { runTo, soon } from "../fixtures/probes";
import { pressTool } from "../fixtures/tools";
import { Viewer } from "../fixtures/viewer";
import { output } from "../fixtures/world-file";

test("the almanac's tables follow the sea, and say so when they are held still", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 52, paused: true });
  const page = await watch(server, "page=almanac&leaf=ports&ports_by=-gold", calm);
  const names = page.getByRole("table").locator("td:first-child").getByRole("link");
  const richest = async () => (await server.get("ports?sort=-gold&limit=50")).items.map(({ name }) => name);
  const atFirst = await richest();
  await expect(names).toHaveText(atFirst);
  await runTo(server, 1200);
  expect(await richest()).not.toEqual(atFirst);
  await expect(names).toHaveText(await richest());

  await page.getByRole("button", { name: "More ports" }).click();
  await expect(names).toHaveCount(52);
  await runTo(server, 2400);
  await expect(page.getByRole("dialog")).toContainText("Held still since day 1,");
  await page.getByRole("button", { name: "Bring up to date" }).click();
  await expect(names).toHaveText(await richest());
});

test("the Admin page follows the live sea's players, even from a drill", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const server = await serveBargain(spindrift);
  const page = await watch(server, `admin=${adminToken}&page=drills`, calm);
  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Clear for action" }).click();
  await expect(page.getByRole("button", { name: "Engage" })).toBeVisible();
  await pressTool(page, "Admin");
  const players = page.getByRole("region", { name: "Players" });
  await expect(players).toContainText("0 signed on");
  await Captain.signOn(server, "Bart");
  await players.getByRole("button", { name: "Remove Bart" }).click();
  await expect.poll(async () => (await server.get("players")).count).toBe(0);

  for (const [typed, said] of [
    ["-1", /^Give a whole number of players, 0 or more\.$/],
    ["5000000000", /^The limit on players must be a whole number from 0 to 4,294,967,295/],
  ] as const) {
    await players.getByLabel("The most who may sign on").fill(typed);
    await page.keyboard.press("Enter");
    await expect(players.getByRole("alert")).toHaveText(said);
  }
});

test("while the server is down the clock claims no pace, and a page says what is wrong", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  const server = await spindrift.serve({ islands: 4 });
  const page = await watch(server, `admin=${adminToken}&page=draft`, calm);
  const clock = page.locator(".clock");
  await expect(clock).toContainText("Making");
  await expect(page.getByRole("button", { name: "Regenerate" })).toBeEnabled();
  await page.route("**/drafts", (route) => route.abort("connectionrefused"));
  await page.getByRole("button", { name: "Regenerate" }).click();
  await expect(page.getByRole("alert")).toHaveText("The server is out of reach.");
  await server.stop("SIGKILL");
  await expect(clock).toContainText("No word from the sea");
});

test("ashore in a rewind says that it is the past, and leads back", async ({ spindrift, watch }) => {
  const server = await spindrift.serve({ islands: 4, paused: true });
  await goAshore(server, 2);
  await runTo(server, 2600);
  await soon(async () => (await server.get("timeline")).last_tick).toBeGreaterThan(1300);
  const page = await watch(server, `ashore=2&moment=1300&admin=${adminToken}`, { ...phone, ...calm });
  await expect(page.getByText("Sea day 1")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("group", { name: "The countryside" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Miracles" })).toBeHidden();
  await expect(page.getByText("Nobody here has seen a miracle.")).toContainText("Choose anyone");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Return to now" }).click();
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Live");
  await expect(page.getByRole("button", { name: "Rain" })).toBeVisible();
});

test("the director dates its news, and passes over what a fallen ruler did", async ({ spindrift, watch }) => {
  const rising = { ports: [{ id: 0, loyalty: 0, grievance: 1, unrest: { days: 50 } }] };
  const helpless = { society: { quell_odds: 0, quell_skill: 0, quell_firmness: 0 } };
  await writeFile(spindrift.path("rising.json"), JSON.stringify(rising));
  await writeFile(spindrift.path("rules.json"), JSON.stringify(helpless));
  await output(
    spindrift,
    "run --world world.db --islands 12 --seed 1 --days 2 --scenario rising.json --rules rules.json",
  );
  const server = await spindrift.serve({ islands: 12, paused: true, speed: 1000 });
  const [fall] = (await server.get("events?kind=overthrow")).items;
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.request({ type: "view", x: 0, y: 0, w: 1000, h: 1000 });
  await soon(() => viewer.mirror.rows("news").map(({ id }) => id)).toContain(fall.seq);
  const dated = ({ tick, text }: { tick: number; text: string }) => `Day ${Math.floor(tick / 1200)}: ${text}`;
  const news = viewer.mirror.rows("news");
  const overtaken = news.filter(({ id, port }) => port === fall.port && id < fall.seq).map(dated);
  expect(overtaken).not.toEqual([]);

  const page = await watch(server, "", calm);
  await pressTool(page, "Director");
  // With its watch racing, the director changes scene whenever it looks. Ships under way are its last resort.
  const captions = await page.getByRole("status", { name: "Story" }).evaluate((story) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 100;
    const seen = [story.textContent];
    return new Promise<(string | null)[]>((done) => {
      new MutationObserver(() => {
        if (story.textContent?.endsWith("is under way.") || seen.push(story.textContent) > 30) done(seen);
      }).observe(story, { characterData: true, childList: true, subtree: true });
    });
  });
  expect(captions).toContain(dated(fall));
  expect(captions.filter((caption) => overtaken.includes(caption!))).toEqual([]);
});
