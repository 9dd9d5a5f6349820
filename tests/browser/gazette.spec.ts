// The gazette and the atlas of years, held against the API and against the sea itself.
import type { Page } from "@playwright/test";
import type { Gazette } from "@spindrift/client";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { addressOf, calm, cameraOf } from "../fixtures/chart";
import { runTo } from "../fixtures/probes";
import { day } from "../fixtures/realms";
import { haven, serveStoried } from "../fixtures/storied";
import { pressTool } from "../fixtures/tools";
import { Viewer } from "../fixtures/viewer";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const regionOf = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function expectEdition(page: Page, { title, summary, followed, lead, stories }: Gazette) {
  const all = [...followed, ...(lead ? [lead] : []), ...stories];
  await expect(page.getByRole("dialog")).toContainText(`${title}. ${summary.text}`);
  await expect(page.getByRole("article")).toContainText(
    all.map(({ headline, body }) => headline + body.text),
  );
  await expect(page.getByRole("article")).toHaveCount(all.length);
}

test("the gazette tells any span, those followed first, and is fetched only when asked for", async ({
  spindrift,
  watch,
}) => {
  const { server, prize, before, last } = await serveStoried(spindrift);
  const page = await watch(server, `port=${prize}`, calm);
  const other = await page.context().newPage();
  await other.goto(`${server.url}#port=${prize}`);
  await button(page, "Add to gazette").dblclick();
  await expect(button(other, "Drop from gazette")).toBeVisible();
  await other.close();

  const fetched = page.waitForResponse(/\/Gazette-\w+\.js$/);
  await pressTool(page, "Gazette");
  await fetched;
  await button(page, "All time").click();
  const whole: Gazette = await server.get(`gazette?from_tick=0&follow=port:${prize}`);
  expect(whole.followed).toHaveLength(1);
  await expectEdition(page, whole);
  await expect(page.getByRole("article").first().getByRole("link").first()).toHaveText(
    (await server.get(`ports/${prize}`)).name,
  );
  const changed = regionOf(page, "What changed");
  await expect(changed).toContainText(`Fell to pirates${(await server.get(`ports/${haven}`)).name}`);
  await expect(changed.getByRole("definition").first()).toContainText((await server.get("ports/13")).name);
  await expect(changed.getByRole("term").first()).toHaveText("Passed to Corrow");
  await expect(regionOf(page, "Who rose").getByRole("listitem")).toHaveText(
    whole.rose.map(({ text }) => text.text),
  );
  await expect(page.getByRole("list", { name: "Prices" }).getByRole("listitem")).toContainText(
    whole.markets!.prices.slice(0, 5).map(({ from, to }) => `${from.toFixed(1)} to ${to.toFixed(1)}`),
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Drop .* you follow$/ }).click();
  await button(page, "Day").click();
  await expectEdition(page, await server.get(`gazette?from_tick=${(last - 1) * day}`));
  await button(page, "Earlier").click();
  await expectEdition(
    page,
    await server.get(`gazette?from_tick=${(last - 2) * day}&to_tick=${(last - 1) * day}`),
  );

  await page.goto(`${server.url}#page=gazette&from=0&moment=${before * day + 10}`);
  await expect(page.getByRole("dialog")).toContainText(`Days 0 to ${before}.`);
  await expect(page.getByRole("dialog")).not.toContainText("Corrow");
  await page.goto(`${server.url}#page=gazette&from=0&moment=${day}`);
  await expect(page.getByRole("dialog")).toContainText("Day 0.");
  await expect(button(page, "Later")).toBeDisabled();
});

test("a viewer who comes back is offered what she missed, once, even after a restart", async ({
  spindrift,
  watch,
}) => {
  const server = await spindrift.serve({ islands: 12, paused: true });
  await runTo(server, 2 * day);
  const page = await watch(server, "", { ...phone, ...calm });
  const offer = page.getByRole("status", { name: "Since you left" });
  await expect(page.locator(".cartouche")).toContainText("Day 2");
  await expect(offer).toHaveCount(0);
  await page.goto("about:blank");
  await runTo(server, 8 * day);
  await server.stop();
  const resumed = await spindrift.serve({ islands: 12, paused: true, port: server.port });

  await page.goto(resumed.url);
  await expect(offer).toContainText("You left on day 2, 6 days ago.");
  await page.reload();
  await offer.getByRole("link").tap();
  await expectEdition(page, await resumed.get(`gazette?from_tick=${2 * day}`));
  await expect(button(page, "Since you left")).toHaveAttribute("aria-pressed", "true");
  const body = page.getByRole("dialog").locator(".body");
  expect(await body.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  await page.goto("about:blank");
  await page.goto(resumed.url);
  await expect(page.locator(".cartouche")).toContainText("Day 8");
  await expect(offer).toHaveCount(0);
});

test("the atlas shows each day's realms and havens without a replay, and opens one in rewind", async ({
  spindrift,
  watch,
}) => {
  const { server, before, last } = await serveStoried(spindrift);
  const page = await watch(server, "page=atlas", calm);
  const realms = page.getByRole("list", { name: "Realms" }).getByRole("listitem");
  const standings = ({ items }: { items: { name: string; ports: number }[] }) =>
    items.map(({ name, ports }) => `${name}${ports} ports`).sort();
  const listed = async () => (await realms.allTextContents()).sort();
  const map = page.getByRole("img", { name: /^Map of the sea on day/ });
  const picture = () => map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const viewer = await Viewer.join(server.socketUrl);
  const sea = viewer.mirror.description;
  viewer.socket.close();
  const port = await server.get(`ports/${haven}`);
  const overHaven = async () => {
    const scale = (await map.boundingBox())!.width / sea.width;
    return { position: { x: port.x * scale, y: port.y * scale } };
  };

  await expect(page.getByRole("heading", { name: `Day ${last}` })).toBeVisible();
  await expect.poll(listed).toEqual(standings(await server.get("realms")));
  await expect(page.getByRole("img", { name: /^The ports of each realm/ }).locator("polygon")).toHaveCount(3);
  await map.hover(await overHaven());
  await expect(page.getByRole("dialog")).toContainText(`${port.name}: a haven`);
  await expectAccessible(page);
  const now = await picture();

  await page.getByRole("slider", { name: "Day" }).fill(String(before));
  await expect(page.getByRole("dialog")).toContainText(`${port.name}: a free port`);
  await expect.poll(picture).not.toBe(now);
  const then = await listed();
  expect(then).toHaveLength(2);
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Live");

  const asked = page.waitForRequest(/side=\w/);
  await map.dblclick(await overHaven());
  await expect(page.locator(".cartouche")).toContainText(new RegExp(`Day ${before}\\b.*Replay`));
  const { x, y } = cameraOf(page);
  expect(Math.hypot(x! - port.x, y! - port.y)).toBeLessThan(50);
  expect(addressOf(page).port).toBeUndefined();
  await pressTool(page, "Atlas");
  await expect(page.getByRole("slider", { name: "Day" })).toHaveAttribute("max", String(before));
  const side = new URL((await asked).url()).searchParams.get("side");
  expect(standings(await server.get(`realms?side=${side}`))).toEqual(then);
});

test("a screen whose code cannot be fetched says so, and comes with a reload", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const page = await watch(await spindrift.serve({ islands: 4, paused: true }), "", calm);
  await page.route(/\/Atlas-\w+\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await pressTool(page, "Atlas");
  await page.getByRole("alert").getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("img", { name: "Map of the sea on day 0" })).toBeVisible();
});
