import { writeFile } from "node:fs/promises";
import { Captain } from "../fixtures/players";
import { digestOf, runTo, soon } from "../fixtures/probes";
import { afterRealms, command, day, runUntil, serveRealms } from "../fixtures/realms";
import { binary, expect, test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";
import { complaint, listing, sql } from "../fixtures/world-file";

const idsOf = (items: { id: number }[]) => items.map(({ id }) => id);
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

test("a realm's row and page agree with its ports and ships", async ({ spindrift }) => {
  const { server, id, league } = await serveRealms(spindrift);
  const { items: ranked } = await server.get("realms?sort=rank");
  expect(ranked).toMatchObject([
    { id, name: "Aldermark", rank: 1, ports: 4, government: "free_republic", technologies: 1, gold: 9000 },
    { id: league, rank: 2, ports: 2, government: "league" },
  ]);
  expect((await server.get("almanac")).realms).toBe(2);

  const realm = await server.get(`realms/${id}`);
  expect(realm).toMatchObject({ ...ranked[0], ruler: { name: "Odile Varn", age: 44 }, charter: null });
  const { items: ports } = await server.get("ports");
  const own = ports.filter((port) => port.realm === id);
  expect(idsOf(own)).toEqual([0, 1, 2, 3]);
  expect(idsOf(realm.members)).toEqual(idsOf(own));
  expect(Math.abs(sum(own.map(({ population }) => population)) - realm.people)).toBeLessThanOrEqual(2);
  expect(Math.abs(sum(realm.classes.map(({ people }) => people)) - realm.people)).toBeLessThan(1);

  expect((await server.get("ports/1")).fealty).toMatchObject({ realm: { id }, capital: { id: 0 } });
  expect(await server.get("ports/10")).toMatchObject({ realm: null, fealty: null });
  const ship = (await server.get("ships")).items.find(({ home }) => home === 1);
  expect((await server.get(`ships/${ship.id}`)).colours).toEqual({ id, name: "Aldermark" });
  expect((await fetch(`${server.url}api/v1/realms/999`)).status).toBe(404);
});

test("search finds a realm by its name or its ruler's, and it believes what its capital does", async ({
  spindrift,
}) => {
  const { server, id } = await serveRealms(spindrift);
  for (const words of ["alderm", "odile varn"])
    expect((await server.get(`search?q=${words}`)).items[0]).toMatchObject({ kind: "realm", id });
  await runTo(server, 3 * day);
  const { reports } = await server.get(`realms/${id}/beliefs`);
  expect(reports.length).toBeGreaterThan(0);
  expect(reports).toEqual((await server.get("ports/0/beliefs")).reports);
});

test("the stream carries every realm, and one's provinces and dispatches on request", async ({
  spindrift,
}) => {
  const { server, id } = await serveRealms(spindrift);
  const realm = await runUntil(server, id, ({ dispatches }) => dispatches.length);
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 10, h: 10, realm_beliefs: id });
  await soon(() => viewer.mirror.rows("realms").map(({ ports }) => ports)).toEqual([
    [0, 1, 2, 3],
    [22, 23],
  ]);
  await soon(() => viewer.mirror.rows("provinces")).toMatchObject(
    realm.provinces.map(({ id, written, truly_ours }) => ({ id, written, truly_ours })),
  );
  expect(viewer.mirror.rows("dispatches")).toMatchObject(
    realm.dispatches.map(({ kind, ship, to }) => ({ kind, ship: ship.id, to: to.id })),
  );
});

test("an admin's order is carried out and logged, and nobody else's is taken", async ({ spindrift }) => {
  const { server, id, league } = await serveRealms(spindrift);
  const intent = { kind: "set_budget", realm: id, taxes: { rich: 0.07 } };
  const captain = await Captain.signOn(server, "Anne");
  const before = await digestOf(server);
  expect(await captain.order(intent)).toMatch(/^403/);
  expect((await server.post("intents", intent, "")).status).toBe(401);
  const unlawful = await server.post("intents", { kind: "call_election", realm: league });
  expect(await unlawful.json()).toMatchObject({ reason: "against_the_law" });
  expect(await digestOf(server)).toBe(before);

  const { taxes } = (await server.get(`realms/${id}`)).budget;
  await command(server, intent);
  expect((await server.get(`realms/${id}`)).budget.taxes).toEqual({ ...taxes, rich: 0.07 });

  await command(server, { kind: "call_election", realm: id });
  const kindsIn = async (path: string) => (await server.get(path)).items.map(({ kind }) => kind);
  await soon(() => kindsIn(`realms/${id}/log`)).toContain("election_called");
  expect(await kindsIn(`events?subject=realm:${id}`)).toContain("election_called");
  expect(await kindsIn(`events?subject=realm:${league}`)).not.toContain("election_called");
});

test("a realm's days are in the series and in SQL", async ({ spindrift }) => {
  const { server, id } = await serveRealms(spindrift);
  await runTo(server, 3 * day);
  await soon(async () => (await server.get(`series?realm=${id}`)).day.at(-1)).toBe(3);
  const [series, realm] = [await server.get(`series?realm=${id}`), await server.get(`realms/${id}`)];
  expect(series.ports.at(-1)).toBe(realm.ports);
  expect(Math.abs(series.treasury.at(-1) - realm.gold)).toBeLessThan(1);
  const rows = sql(spindrift, `SELECT day, ports FROM realm_days WHERE realm = ${id} ORDER BY day`);
  expect(rows).toEqual(series.day.map((day, at) => ({ day, ports: series.ports[at] })));
  expect((await fetch(`${server.url}api/v1/series?realm=${id}&port=0`)).status).toBe(400);
});

test("a realm is the same after a crash, and a rewind shows it as it was", async ({ spindrift }) => {
  const { server, id } = await serveRealms(spindrift);
  await runTo(server, day);
  const early = await server.get(`realms/${id}`);
  await runTo(server, day + 10);
  await command(server, { kind: "set_budget", realm: id, spending: { schools: 0.93 } });
  await runTo(server, 4 * day);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(4 * day);
  const late = await server.get(`realms/${id}`);
  expect(late.budget.spending.schools).toBe(0.93);

  await server.stop("SIGKILL");
  const resumed = await spindrift.serve({ paused: true });
  expect(await resumed.get(`realms/${id}`)).toEqual(late);
  const { side } = await rewind(await Viewer.join(resumed.socketUrl), resumed, day);
  expect(await resumed.get(`realms/${id}?side=${side}`)).toEqual(early);
});

test("an ended realm keeps its page and its log, and leaves the list", async ({ spindrift }) => {
  const { server, id } = await serveRealms(spindrift);
  const free = await afterRealms(spindrift, server);
  expect((await free.get("realms")).items).toEqual([]);
  expect(await free.get(`realms/${id}`)).toMatchObject({
    name: "Aldermark",
    state: "ended",
    end: { kind: "realm_ended", port: 0 },
  });
  expect((await free.get(`realms/${id}/log`)).items[0].kind).toBe("realm_ended");
});

test("the text client lists the realms by rank", async ({ spindrift }) => {
  const { server } = await serveRealms(spindrift);
  const [first, second] = (await server.get("realms?sort=rank")).items;
  const client = spindrift.spawn(binary, ["sail", server.url, "--name", "Anne"]);
  client.child.stdin!.end("realms\n");
  expect(await client.exited, client.stderr).toBe(0);
  expect(client.stdout.split("\n").filter((line) => /^ +\d\. The /.test(line))).toEqual([
    `  1. The Republic of Aldermark: ${first.people} people in 4 ports, under the charter club.`,
    expect.stringContaining(`  2. The League of ${second.name}: ${second.people} people in 2 ports`),
  ]);
});

const nested = (depth: number): object =>
  depth ? { not: nested(depth - 1) } : { measure: "debt", above: 0 };
const mistakes = {
  "an unknown name": [
    { inventions: [{ name: "kite", needs: ["backstafs"] }] },
    /inventions\."kite"\.needs\[0\].*backstafs/,
  ],
  "a circle of prerequisites": [
    {
      inventions: [],
      technologies: [
        { name: "hen", needs: ["egg"] },
        { name: "egg", needs: ["hen"] },
      ],
    },
    /technologies\."(hen|egg)"\.needs: a circle, in which .*"hen" needs "egg"/,
  ],
  "conditions nested too deep": [
    { decisions: [{ name: "dither", allow: [nested(12)] }] },
    /decisions.*allow\[0\](\.not)+.*at most \d+ deep/,
  ],
} as const;

for (const [mistake, [rules, said]] of Object.entries(mistakes)) {
  test(`a rules file with ${mistake} is refused, and told where`, async ({ spindrift }) => {
    await writeFile(spindrift.path("bad.json"), JSON.stringify(rules));
    const words = await complaint(spindrift, "serve --port 0 --world world.db --rules bad.json");
    expect(words).toContain("bad.json");
    expect(words).toMatch(said);
    expect(listing(spindrift)).toEqual(["bad.json"]);
  });
}
