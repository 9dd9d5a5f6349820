import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { text } from "node:stream/consumers";
import { plenty, scant, serveWellFed, stock } from "../fixtures/famine";
import { Captain } from "../fixtures/players";
import { metric, runTo, soon } from "../fixtures/probes";
import { atWar, invade, serveRivals, until } from "../fixtures/rivals";
import { test as base, expect, type Server } from "../fixtures/server";
import { act, order, read } from "../fixtures/staff";
import { complaint, sql } from "../fixtures/world-file";

type Manner = (response: ServerResponse) => unknown;

const takes: Manner = (response) => response.writeHead(204).end();
const hangs: Manner = () => {};
const answers =
  (status: number, headers = {}): Manner =>
  (response) =>
    response.writeHead(status, headers).end();

/** Stands in for a webhook's service. It meets requests in each of `manners` in turn, and then in the `usual` one. */
class Receiver {
  manners: Manner[] = [];
  usual = takes;
  readonly requests: { at: number; path: string; taken: boolean; body: string }[] = [];
  readonly listener = createServer((request, response) => {
    text(request).then(
      (body) => {
        const manner = this.manners.shift() ?? this.usual;
        this.requests.push({ at: performance.now(), path: request.url!, taken: manner === takes, body });
        manner(response);
      },
      () => response.destroy(),
    );
  });

  /** Drops what a server sent just before it ended. If that were taken, the next server would rightly repeat it. */
  async dropUnread(): Promise<void> {
    // Connections are accepted in order, so this one comes after all of that server's.
    const last = connect((this.listener.address() as AddressInfo).port, "127.0.0.1");
    await once(last.end().resume(), "close");
    this.listener.closeAllConnections();
  }

  url(path = "s3cret"): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}/${path}`;
  }

  taken(path = "s3cret") {
    return this.requests
      .filter((one) => one.taken && one.path === `/${path}`)
      .map(({ body }) => JSON.parse(body));
  }
}

const test = base.extend<{ receiver: Receiver }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  receiver: async ({}, use) => {
    const receiver = new Receiver();
    await once(receiver.listener.listen(0, "127.0.0.1"), "listening");
    await use(receiver);
    receiver.listener.close();
    receiver.listener.closeAllConnections();
  },
});

const quick = { paused: true, "webhook-every": 0.05 };
const announce = (server: Server, words: string) => order(server, { kind: "announce", text: words });
const greatEvents = async (server: Server, after = 0) =>
  (await server.get(`events?great=true&limit=1000&after=${after}`)).items;
const lastSeq = async (server: Server) => (await server.get("events?limit=1")).items[0]?.seq ?? 0;
/** A server that stops before it has read an answer sends that message again. */
const heardTaken = (server: Server, receiver: Receiver, number = 1, path?: string) =>
  soon(
    async () =>
      (await metric(server, `spindrift_webhook_messages_total{webhook="${number}"}`)) -
      receiver.taken(path).length,
  ).toBe(0);

test("a follower who asks for what comes after gets every event once, oldest first", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  await runTo(server, 4800);
  await announce(server, "The end");
  const all = (await server.get("events?limit=1000")).items.reverse();
  let page = await server.get(`events?after=${all[4].seq}&limit=7`);
  const followed = page.items;
  while (page.next)
    followed.push(
      ...(page = await server.get(`events?after=${all[4].seq}&limit=7&cursor=${page.next}`)).items,
    );
  expect(followed.length).toBeGreaterThan(14);
  expect(followed).toEqual(all.slice(5));
  expect(await server.get(`events?after=${all.at(-1).seq}`)).toEqual({ items: [], next: null });
});

test("a webhook that fails, hangs, redirects and rate-limits loses no entry, even over a kill", async ({
  spindrift,
  receiver,
}) => {
  const flags = { ...quick, webhook: receiver.url() };
  const cuts: Manner = (response) => response.destroy();
  receiver.manners = [
    answers(429, { "retry-after": "1" }),
    answers(500),
    hangs,
    cuts,
    answers(307, { location: "/elsewhere" }),
    takes,
  ];
  receiver.usual = answers(503);
  let server = await spindrift.serve({ ...flags, "webhook-timeout": 3 });
  const start = await lastSeq(server);
  await announce(server, "One");
  await runTo(server, 12_000);
  await soon(() => receiver.taken()).toHaveLength(1);
  const times = receiver.requests.map(({ at }) => at);
  expect(times[1]! - times[0]!).toBeGreaterThan(990);
  expect(times[5]! - times[4]!).toBeGreaterThan(790);

  await announce(server, "Two");
  await soon(async () => (await read(server, "upkeep")).webhooks).toMatchObject([
    { failure: "it answered 503" },
  ]);
  expect(await metric(server, 'spindrift_webhook_failures_total{webhook="1"}')).toBeGreaterThan(5);
  await announce(server, "Three");
  await server.stop("SIGKILL");
  await receiver.dropUnread();
  receiver.usual = takes;
  server = await spindrift.serve(flags);
  const wanted = await greatEvents(server, start);
  expect(wanted.length).toBeGreaterThan(2);
  await soon(() => receiver.taken().flatMap(({ items }) => items)).toEqual(wanted);
  expect(receiver.requests.filter(({ path }) => path !== "/s3cret")).toEqual([]);
  const shown = [spindrift.logs, await read(server, "upkeep"), sql(spindrift, "SELECT * FROM host_records")];
  expect(JSON.stringify(shown)).not.toContain("s3cret");
});

test("one that hangs holds up neither the sea nor a stop, and one that was deleted is left alone", async ({
  spindrift,
  receiver,
}) => {
  receiver.usual = hangs;
  let server = await spindrift.serve({ ...quick, webhook: receiver.url(), "webhook-timeout": 300 });
  await announce(server, "One");
  await soon(() => receiver.requests).toHaveLength(1);
  await runTo(server, 2400);
  expect(await server.stop()).toBe(0);

  receiver.usual = answers(404);
  server = await spindrift.serve({ ...quick, webhook: `discord=${receiver.url()}` });
  await soon(async () => (await read(server, "upkeep")).webhooks).toMatchObject([{ given_up: true }]);
  await announce(server, "Two");
  await runTo(server, 4800);
  expect(receiver.requests).toHaveLength(2);
});

test("in Discord's and Slack's forms a name neither pings nor becomes markup", async ({
  spindrift,
  receiver,
}) => {
  const server = await spindrift.serve({
    ...quick,
    webhook: `discord=${receiver.url("d")} slack=${receiver.url("s")}`,
  });
  const name = "@everyone <!here> **[a](b.gg)**";
  await act(server, "about", { name: "# _Sea_ <@1>" });
  const captain = await Captain.signOn(server, name);
  await announce(server, `${(await captain.helm()).player.name} & co. won`);
  await announce(server, "<*".repeat(500));
  await soon(() => ["d", "s"].map((path) => JSON.stringify(receiver.taken(path)).includes("…"))).toEqual([
    true,
    true,
  ]);
  const [discord, slack] = [receiver.taken("d")[0], receiver.taken("s")[0]];
  const shown = (words: string) => words.replaceAll("\u200b", "");
  expect(discord.allowed_mentions).toEqual({ parse: [] });
  expect(discord.content.replace(/\\./g, "").replace(/^Day 0:/gm, "")).not.toMatch(/[*_<>@#[\]():]|b\.gg/);
  expect(shown(discord.content).replace(/\\(.)/g, "$1")).toContain(`${name} & co. won`);
  expect(slack.mrkdwn).toBe(false);
  expect(slack.text).not.toMatch(/[<>]|@\w|b\.gg/);
  expect(shown(slack.text)).toContain("@everyone &lt;!here&gt; **[a](b.gg)** &amp; co. won");
  for (const { content } of receiver.taken("d")) expect(content.length).toBeLessThanOrEqual(2000);
  for (const { text: words } of receiver.taken("s")) expect(words.length).toBeLessThanOrEqual(3000);
});

test("a chat is told a backlog in full, but a flood as one digest that counts the rest", async ({
  spindrift,
  receiver,
}) => {
  const flags = { ...quick, webhook: `discord=${receiver.url()}`, "public-url": "https://sea.example" };
  await (await spindrift.serve(flags)).stop();
  const told = () => receiver.taken().flatMap(({ content }) => content.match(/Notice \d+/g));
  async function afterBacklog(count: number): Promise<Server> {
    const unhooked = await spindrift.serve({ paused: true });
    for (let number = 0; number < count; number++) await announce(unhooked, `Notice ${number}`);
    await unhooked.stop();
    receiver.requests.length = 0;
    return spindrift.serve(flags);
  }
  const server = await afterBacklog(60);
  await soon(told).toEqual(Array.from({ length: 60 }, (_, number) => `Notice ${number}`));
  expect(receiver.taken().length).toBeGreaterThan(1);
  await heardTaken(server, receiver);
  await server.stop();

  const flooded = await afterBacklog(150);
  await soon(async () => (await read(flooded, "upkeep")).webhooks[0].cursor).toBe(await lastSeq(flooded));
  const [digest, ...more] = receiver.taken();
  expect(more).toEqual([]);
  expect(digest.content).toMatch(
    new RegExp(`^Spindrift, day 0\n[^]*\nAnd ${150 - told().length} more.\nhttps://sea.example/$`),
  );
});

test("a daily webhook waits for the day to end, and gets its gazette", async ({ spindrift, receiver }) => {
  const server = await spindrift.serve({
    ...quick,
    webhook: `daily=${receiver.url()} ${receiver.url("at-once")} slack+daily=${receiver.url("chat")}`,
  });
  const start = await lastSeq(server);
  await announce(server, "On day 0 <!here>");
  await soon(() => receiver.taken("at-once")).toHaveLength(1);
  await runTo(server, 1199);
  expect(receiver.taken()).toEqual([]);
  await runTo(server, 1200);
  await announce(server, "On day 1");
  const items = (await greatEvents(server, start)).filter(({ day }) => day === 0);
  const gazette = await server.get("gazette?from_tick=0&to_tick=1199");
  await soon(() => receiver.taken()).toMatchObject([{ source: "daily", items, gazette }]);
  await soon(() => receiver.taken("chat")).toHaveLength(1);
  const { text: posted } = receiver.taken("chat")[0];
  expect(posted).toContain(`Spindrift, day 0\n${gazette.summary.text}\n\n${gazette.lead.headline}. `);
  expect(posted).toContain("On day 0 &lt;!here&gt;");

  await runTo(server, 6000);
  await soon(() => receiver.taken().at(-1).gazette.to_tick).toBe(5999);
  const spans = receiver.taken().map(({ gazette: { from_tick, to_tick } }) => [from_tick, to_tick]);
  expect(spans.slice(1).map(([from]) => from)).toEqual(spans.slice(0, -1).map(([, to]) => to + 1));
});

test("an episodes webhook is told when a war begins and ends, and not of each battle", async ({
  spindrift,
  receiver,
}) => {
  const webhook = `episodes=${receiver.url()} slack+episodes=${receiver.url("chat")}`;
  const { server, realm, foe } = await serveRivals(spindrift, {}, {}, { ...quick, webhook });
  await order(server, { kind: "patch", scenario: { relations: [{ realm, with: foe, ...atWar }] } });
  await runTo(server, 300);
  await invade(server, realm);
  await until<{ items: unknown[] }>(server, "events?kind=port_occupied", ({ items }) => items.length);
  await order(server, { kind: "patch", scenario: { remove_realms: "all" } });
  await until<{ items: unknown[] }>(server, "events?kind=war_ended", ({ items }) => items.length);
  const [war] = (await server.get("episodes?kind=war")).items;
  const told = () =>
    receiver.taken().flatMap(({ items }) => items.filter(({ episode }) => episode.id === war.id));
  await soon(() => [...new Set(told().map(({ kind }) => kind))]).toEqual(["war_declared", "war_ended"]);
  await soon(() => JSON.stringify(receiver.taken("chat"))).toContain(`: ${war.so_far})`);
});

test("an episode that falls quiet is told as ended, once, even if the receiver is down over a kill", async ({
  spindrift,
  receiver,
}) => {
  const flags = { ...quick, webhook: `episodes=${receiver.url()} slack+episodes=${receiver.url("chat")}` };
  const { server, coast } = await serveWellFed(spindrift, flags);
  await stock(server, coast, scant);
  const [{ id, name }] = (await server.get("episodes?kind=famine")).items;
  await soon(() => JSON.stringify(receiver.taken("chat"))).toContain(name);
  const ends = () => receiver.taken().flatMap(({ ended }) => ended.filter((episode) => episode.id === id));
  await runTo(server, 4 * 1200);
  expect(ends()).toEqual([]);

  receiver.usual = answers(503);
  await runTo(server, 6 * 1200);
  await soon(() => receiver.requests.some(({ body }) => body.includes("the last chapter"))).toBe(true);
  await server.stop("SIGKILL");
  await receiver.dropUnread();
  expect(ends()).toEqual([]);
  receiver.requests.length = 0;
  receiver.usual = takes;
  let again = (await serveWellFed(spindrift, flags)).server;
  const episode = await again.get(`episodes/${id}`);
  expect(episode.course.filter(({ kind }) => kind !== "famine")).toEqual([]);
  const line = `${name}: the last chapter. ${episode.summary.text} ${episode.end.text}`;
  const lines = () => receiver.taken("chat").filter(({ text: posted }) => posted.includes(line));
  await soon(() => [ends(), lines().length]).toEqual([[episode], 1]);

  await heardTaken(again, receiver);
  await heardTaken(again, receiver, 2, "chat");
  await again.stop();
  again = (await serveWellFed(spindrift, flags)).server;
  await stock(again, coast, plenty);
  await stock(again, coast, scant);
  const [next] = (await again.get("episodes?kind=famine")).items;
  await soon(() =>
    receiver.taken().some(({ items }) => items.some((one) => one.episode.id === next.id)),
  ).toBe(true);
  expect([next.id === id, ends().length, lines().length]).toEqual([false, 1, 1]);
});

test("bad flags are refused by name, and a webhook's address is not repeated", async ({ spindrift }) => {
  for (const [flags, words] of [
    ["--webhook file:///s3cret", "--webhook: must be an http"],
    ["--webhook diskord=http://127.0.0.1:1/s3cret", "discord"],
    ["--webhook http://127.0.0.1:1/s3cret --webhook slack=http://127.0.0.1:1/s3cret", "given twice"],
    ["--public-url sea.example", "--public-url: must be"],
    ["--embed-origin forum.example", "--embed-origin:"],
    ["--backup-every 1h", "needs --backup-dir"],
    ["--backup-dir kept --backup-every soon", "--backup-every: must be"],
    ["--backup-dir /dev/null/kept", "--backup-dir: cannot write"],
    ["--max-world-mib 1", "--max-world-mib: must be"],
  ]) {
    const said = await complaint(spindrift, `serve --port 0 ${flags}`);
    expect(said).toContain(words);
    expect(said).not.toContain("s3cret");
  }
});
