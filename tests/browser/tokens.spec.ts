// What a browser remembers of who its user is, across tabs, servers and restarts.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Page } from "@playwright/test";
import { adminToken, expect, expectAccessible, test } from "../fixtures/browser";
import { calm } from "../fixtures/chart";
import { Captain, serveBargain } from "../fixtures/players";
import { metric } from "../fixtures/probes";
import type { Server } from "../fixtures/server";
import { pressTool } from "../fixtures/tools";

const helmOf = (page: Page) => page.getByRole("complementary", { name: "Helm" });
const noticeOf = (page: Page) => page.getByRole("status", { name: "Notice" });
const signOutOf = (page: Page) => page.getByRole("button", { name: "Sign out" });
const wrongTokens = (server: Server) => metric(server, "spindrift_wrong_tokens_total");

async function secondTab(page: Page, url: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await expect(tab.getByRole("status", { name: "Connection" })).toHaveText("Live");
  return tab;
}

async function signOn(page: Page, name: string): Promise<void> {
  await helmOf(page).getByLabel("Captain’s name").fill(name);
  await helmOf(page).getByRole("button", { name: "Sign on" }).dblclick();
  await expect(helmOf(page)).toContainText(`${name}’s merchant sloop`);
}

/** Serves each under its own path of one host. */
async function behindOneHost(servers: Record<string, Server>) {
  const split = (url = "") => {
    const [, name = "", path = ""] = /^\/(\w+)(.*)/.exec(url) ?? [];
    return { host: "127.0.0.1", port: servers[name]!.port, path };
  };
  const proxy = createServer((asked, answer) => {
    if (asked.url === "/favicon.ico") return answer.end();
    const onward = request({ ...split(asked.url), method: asked.method, headers: asked.headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  proxy.on("upgrade", (asked, socket) => {
    const { host, port, path } = split(asked.url);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect(port, host).on("error", () => socket.destroy());
    onward.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`, close: () => proxy.close() };
}

test("a player's token in Sign in gives her ship and not the clock, and loses no other captain", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift);
  const bart = await Captain.signOn(server, "Bart");
  const page = await watch(server, "", calm);
  await pressTool(page, "Helm");
  await signOn(page, "Anne");
  await pressTool(page, "Sign in");
  const form = page.getByRole("dialog", { name: "Admin" });
  await form.getByLabel("Admin token").fill(`${bart.token}\n`);
  await form.getByRole("button", { name: "Sign in" }).click();
  await expect(form.getByRole("alert")).toContainText("That is Bart’s token, not the admin’s.");
  await expect(signOutOf(page)).toBeHidden();

  await page.keyboard.press("Escape");
  await expect(helmOf(page)).toContainText("Bart’s merchant sloop");
  await helmOf(page).getByRole("tab", { name: "Ship" }).click();
  await helmOf(page).getByText("Your token").click();
  await helmOf(page).getByRole("button", { name: "Sail as Anne" }).click();
  await expect(helmOf(page)).toContainText("Anne’s merchant sloop");
});

test("a player's token outlasts a backup that does not know her, and a sign-on made meanwhile", async ({
  spindrift,
  watch,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  const server = await serveBargain(spindrift);
  expect((await spindrift.run(["backup", "world.db", "backup.db"])).code).toBe(0);
  const page = await watch(server, "", calm);
  await pressTool(page, "Helm");
  await signOn(page, "Anne");

  await server.stop();
  const backup = await serveBargain(spindrift, { port: server.port, world: "backup.db" });
  await expect(helmOf(page)).toContainText("This sea does not know Anne.");
  await expectAccessible(page);
  await signOn(page, "Bart");

  await backup.stop();
  await serveBargain(spindrift, { port: server.port });
  await page.reload();
  await pressTool(page, "Helm");
  await expect(helmOf(page)).toContainText("Anne’s merchant sloop");
});

test("a sign-on, a sign-in and a sign-out each reach the other tab", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server, "", calm);
  const tab = await secondTab(page, server.url);
  for (const one of [page, tab]) await pressTool(one, "Helm");
  await signOn(page, "Anne");
  await expect(helmOf(tab)).toContainText("Anne’s merchant sloop");

  await page.goto(`${server.url}#page=admin&admin=${adminToken}`);
  await tab.goto(`${server.url}#page=admin`);
  await expect(signOutOf(tab)).toBeVisible();
  await signOutOf(page).click();
  await expect(tab.getByLabel("Admin token")).toBeVisible();
  await tab.keyboard.press("Escape");
  await tab.getByRole("button", { name: "Resume" }).click();
  await expect(noticeOf(tab)).toContainText("Only an admin may change the clock.");
  await expect(helmOf(tab)).toContainText("Anne’s merchant sloop");
  expect((await server.get("status")).paused).toBe(true);
});

test("two servers on one host keep their own admin tokens, and a wrong link erases neither", async ({
  spindrift,
  watch,
}) => {
  const serve = (name: string) =>
    spindrift.serve({
      islands: 4,
      paused: true,
      world: `${name}.db`,
      "admin-token": `${name}-${adminToken}`,
    });
  const servers = { north: await serve("north"), south: await serve("south") };
  const host = await behindOneHost(servers);
  const page = await watch({ url: `${host.url}north/` } as Server, "", calm);
  for (const signIn of [true, false]) {
    for (const name of ["north", "south"]) {
      await page.goto(`${host.url}${name}/#page=admin${signIn ? `&admin=${name}-${adminToken}` : ""}`);
      await expect(signOutOf(page)).toBeVisible();
    }
  }
  expect([await wrongTokens(servers.north), await wrongTokens(servers.south)]).toEqual([0, 0]);

  await page.goto(`${host.url}south/#page=admin&admin=mistyped`);
  await expect(noticeOf(page)).toContainText("does not know the admin token in that link");
  await page.reload();
  await expect(signOutOf(page)).toBeVisible();
  await page.close();
  host.close();
});

test("the tokens that the first release stored carry over", async ({ spindrift, watch }) => {
  const server = await serveBargain(spindrift);
  const stranger = await spindrift.serve({
    islands: 4,
    world: "other.db",
    "admin-token": `not-${adminToken}`,
  });
  const host = await behindOneHost({ north: server, south: stranger });
  const anne = await Captain.signOn(server, "Anne");
  const stored = [
    { name: "spindrift.token", value: adminToken },
    { name: `spindrift.player.${(await server.get("status")).world_id}`, value: anne.token },
  ];
  const storageState = { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage: stored }] };
  const page = await watch({ url: `${host.url}south/` } as Server, "", { ...calm, storageState });
  await expect.poll(() => wrongTokens(stranger)).toBe(1);
  await page.goto(`${host.url}north/#page=admin`);
  await signOutOf(page).click();
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await page.keyboard.press("Escape");
  await pressTool(page, "Helm");
  await expect(helmOf(page)).toContainText("Anne’s merchant sloop");
  expect(await page.evaluate(() => Object.values(localStorage))).not.toContain(adminToken);
  await page.close();
  host.close();
});

test("a removed player is told at once, and signs on again from the same page", async ({
  spindrift,
  watch,
}) => {
  const server = await serveBargain(spindrift);
  const page = await watch(server, "", calm);
  page.on("dialog", (dialog) => void dialog.accept());
  await pressTool(page, "Helm");
  await signOn(page, "Anne");
  await server.post("intents", { kind: "remove_player", id: 0 });
  await expect(noticeOf(page)).toContainText("Anne is not on this sea’s register");
  await helmOf(page).getByRole("button", { name: "Forget Anne" }).click();
  await expect(helmOf(page)).not.toContainText("Anne");
  await signOn(page, "Mary");
  expect((await server.get("players")).count).toBe(1);
});
