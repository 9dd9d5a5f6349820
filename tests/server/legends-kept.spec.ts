// The legends are the same however they are come by: after a restart, in a rewind, pruned, or through a relay.
import { writeFileSync } from "node:fs";
import { day, everyItem, page, scene, storied, test, troubles } from "../fixtures/legends";
import { runTo, soon } from "../fixtures/probes";
import { releases } from "../fixtures/released";
import { expect, type Server } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { act, order } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { complaint, fingerprint, listing, output, sql } from "../fixtures/world-file";

/** The pages of the legends, by their paths. `tick` is the gazette's last. */
async function legendsOf(server: Server, tick: number, side = "") {
  const asked = (path: string) => `${path}${path.includes("?") ? "&" : "?"}side=${side}`;
  const [people, episodes] = [
    await everyItem(server, asked("people")),
    await everyItem(server, asked("episodes")),
  ];
  const paths = [
    ...[
      "records",
      "atlas",
      `gazette?from_tick=0&to_tick=${tick}`,
      `gazette?to_tick=${tick}`,
      "search?q=an&limit=1000",
    ],
    ...episodes.map(({ id }) => `episodes/${id}`),
    ...people.filter(({ id }) => id % 5 === 0).map(({ id }) => `people/${id}`),
  ];
  const { ages } = await page(server, asked("timeline"));
  const pages: Record<string, unknown> = { people, episodes, ages };
  for (const path of paths) pages[path] = await page(server, asked(path));
  return pages;
}

const lastTick = storied.days * day;

test("a world that is stopped, killed and resumed has the same legends, and a rewind has those of its moment", async ({
  spindrift,
  serveStoried,
}) => {
  writeFileSync(spindrift.path("rules.json"), JSON.stringify(troubles));
  writeFileSync(spindrift.path("scene.json"), JSON.stringify(scene));
  const flags = { world: "broken.db", rules: "rules.json", scenario: "scene.json" };
  const reach = async (server: Server, tick: number) => {
    await runTo(server, tick);
    await soon(async () => (await server.get("timeline")).last_tick).toBe(tick);
  };
  const moment = 61 * day + 333;
  let server = await serveStoried(flags);
  await reach(server, 23 * day + 7);
  await server.stop("SIGKILL");
  server = await serveStoried(flags);
  await reach(server, moment);
  const then = await legendsOf(server, moment - 1);
  await server.stop();
  server = await serveStoried(flags);
  await reach(server, lastTick);

  const unbroken = await serveStoried();
  const now = await legendsOf(unbroken, lastTick);
  expect(await legendsOf(server, lastTick)).toEqual(now);
  const viewer = await Viewer.join(unbroken.socketUrl);
  const { side } = await rewind(viewer, unbroken, moment);
  expect(await legendsOf(unbroken, moment - 1, side)).toEqual(then);
  expect(now.episodes).not.toEqual(then.episodes);
  const unborn = (now.people as { id: number }[])[0]!.id;
  expect((await fetch(`${unbroken.url}api/v1/people/${unborn}?side=${side}`)).status).toBe(404);
});

test("the news has one story for an episode, live and rewound", async ({ serveStoried, saga }) => {
  const server = await serveStoried();
  const viewer = await Viewer.join(server.socketUrl);
  const news = () => viewer.mirror.rows("news");
  const told = () => news().flatMap((row) => (row.episode && !row.great ? [row.episode.id] : []));
  await soon(() => told().length).toBeGreaterThan(0);
  await runTo(server, lastTick + 2 * day, 100);
  await soon(() => news().some((row) => row.tick > lastTick && row.episode)).toBe(true);
  expect(new Set(told()).size).toBe(told().length);

  const great = saga.chronicle.findLast((event) => event.great && event.episode)!;
  await rewind(viewer, server, great.tick + 1);
  await soon(() => news().find(({ tick, text }) => tick === great.tick && text === great.text)).toMatchObject(
    {
      great: true,
      episode: great.episode,
    },
  );
});

test("pruning every event leaves the legends whole, and a relay serves the same", async ({
  spindrift,
  serveStoried,
  saga,
  nats,
}) => {
  let server = await serveStoried();
  const before = await legendsOf(server, lastTick);
  await server.stop();
  await output(spindrift, "prune world.db --keep-days 0 --keep-importance 101");
  expect(sql(spindrift, "SELECT count(*) AS kept FROM events")).toEqual([{ kept: 0 }]);
  await nats.start();
  server = await serveStoried({ nats: nats.url });
  const relay = await nats.relay({ "request-rate": 10_000 });
  await soon(async () => (await fetch(`${relay.url}api/v1/status`)).status).toBe(200);
  expect(await legendsOf(relay, lastTick)).toEqual(before);
  const loss = saga.chronicle.find(({ kind }) => kind === "ship_lost")!;
  expect((await relay.get(`ships/${loss.ship}`)).loss).toEqual(loss);

  await server.stop();
  sql(spindrift, `UPDATE annal_spared SET text = 'Forged.' WHERE seq = ${loss.seq}`);
  const { code, stdout, stderr } = await spindrift.run("verify world.db --from-day 120".split(" "));
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining(`event ${loss.seq} of the annals`)]);
});

test("under a limit of size the far past is forgotten, and the gazette says how far it counts", async ({
  spindrift,
}) => {
  await output(spindrift, "run --world world.db --seed 1 --islands 250 --days 20");
  const [{ gone }] = sql(
    spindrift,
    `SELECT person AS gone FROM annal_terms WHERE to_kind = 'ship_lost' ORDER BY to_tick LIMIT 1`,
  );
  const server = await spindrift.serve({ islands: 250, paused: true, "max-world-mib": 16 });
  await expect(server.get(`people/${gone}`)).rejects.toThrow(/404/);
  const { ruler } = await server.get("ports/0");
  expect(await server.get(`people/${ruler.id}`)).toMatchObject({ name: ruler.name, serving: true });
  const { text } = (await server.get("gazette?from_tick=0")).summary;
  expect(text).toMatch(/^From day 10, where its full record begins, /);
  const [{ famines }] = sql(spindrift, "SELECT count(*) AS famines FROM events WHERE kind = 'famine'");
  expect(text).toContain(` ${famines} outbreaks of famine`);
});

for (const release of releases) {
  test(`a world that ${release.name} wrote gets its legends, even if it is pruned first`, async ({
    spindrift,
  }) => {
    const { seed, islands } = release.json("world.json");
    release.lay(spindrift, "world.db");
    const [untouched, files] = [fingerprint(spindrift), listing(spindrift)];
    const printed = await spindrift.run(["gazette", "world.db"], { TMPDIR: spindrift.folder });
    expect([printed.code, fingerprint(spindrift), listing(spindrift)]).toEqual([0, untouched, files]);
    const [{ raids, captain }] = sql(
      spindrift,
      `SELECT count(*) AS raids, data ->> '$.ship.keeper.id' AS captain FROM events WHERE kind = 'raid'
       GROUP BY captain ORDER BY raids DESC LIMIT 1`,
    );
    await output(spindrift, "prune world.db --keep-days 0 --keep-importance 101");
    expect(await output(spindrift, "gazette world.db")).toBe(printed.stdout);

    const server = await spindrift.serve({ seed, islands, paused: true });
    expect((await server.get(`people/${captain}`)).figures).toContainEqual(
      expect.objectContaining({ name: "raids", value: raids }),
    );
    expect((await server.get("people?q=zoe")).items).toMatchObject([{ name: "Zoë", serving: true }]);
    expect((await server.get("episodes?kind=haven")).items.length).toBeGreaterThan(0);
    expect((await server.get("atlas")).ports).toHaveLength(islands);
  });
}

test("`gazette` prints what the API gives, and whatever the host wrote stays text", async ({
  spindrift,
  serveStoried,
}) => {
  const server = await serveStoried();
  const { lead, stories } = await server.get(`gazette?from_tick=${30 * day}&to_tick=${61 * day - 1}`);
  const markdown = await output(spindrift, "gazette world.db --from-day 30 --to-day 60");
  expect(markdown).toMatch(/^# .*: Days 30 to 60\n/);
  for (const { headline, body } of [lead, ...stories])
    expect(markdown.replace(/\\(.)/g, "$1")).toContain(`## ${headline}\n\n${body.text}\n`);

  const words = "<script>alert(1)</script> [a](http://b.example) *c*";
  await act(server, "about", { name: words });
  await order(server, { kind: "announce", text: words });
  const html = await output(spindrift, "gazette world.db --from-day 120 --format html");
  expect(html.match(/&#60;script&#62;/g)).toHaveLength(3);
  expect(html).not.toMatch(/<script|<link|\b(src|href)=|url\(/);
  expect(html.match(/<circle/g)).toHaveLength((await server.get("atlas")).ports.length);
  const plain = await output(spindrift, "gazette world.db --from-day 120");
  expect(plain.replace(/\\(.)/g, "$1")).toContain(`“${words}”`);
  expect(plain.replace(/\\./g, "")).not.toMatch(/[<>[\]*]|:\/\//);

  expect(await complaint(spindrift, "gazette world.db --from-day 121")).toContain("at most 120");
  expect(await complaint(spindrift, "gazette world.db --from-day 9 --to-day 8")).toContain("--to-day");
  expect(await complaint(spindrift, "gazette nowhere.db")).toContain("nowhere.db");
});
