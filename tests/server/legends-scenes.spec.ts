// What the legends make of scenes that are set up by hand.
import { writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { plenty, scant, serveWellFed, stock } from "../fixtures/famine";
import { asFigures, everyItem, type Happening, peopleIn } from "../fixtures/legends";
import { Captain, serveBargain } from "../fixtures/players";
import { runTo, soon } from "../fixtures/probes";
import { releases } from "../fixtures/released";
import { atWar, serveRivals } from "../fixtures/rivals";
import { expect, test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { objection, order } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { fingerprint, output, sql } from "../fixtures/world-file";

test("a famine that crosses regions is one story until all are fed, and a far one is no part of it", async ({
  spindrift,
}) => {
  const { server, coast, remote } = await serveWellFed(spindrift);
  await stock(server, [remote, ...coast], scant);
  const famines = async () => (await server.get("episodes?kind=famine")).items;
  await soon(famines).toMatchObject([{ ended_tick: null }]);
  const [{ id }] = await famines();
  const { ports } = await server.get(`episodes/${id}`);
  expect(new Set(ports.map((port) => port.id))).toEqual(new Set(coast));
  expect((await server.get("gazette")).lead.episode).toBe(id);

  await stock(server, [remote, ...coast.slice(1)], plenty);
  expect(await famines()).toMatchObject([{ ended_tick: null }]);
  await stock(server, coast.slice(0, 1), plenty);
  const [relief] = (await server.get("events?kind=famine_ended")).items;
  const episode = await server.get(`episodes/${id}`);
  expect(episode.ended_tick).toBe(relief.tick);
  expect(asFigures(episode.toll)).toMatchObject({ ports_struck: 5, famines: 5, famines_ended: 5 });
});

test("a crowd of living namesakes leaves room in a search for one who is gone", async ({ spindrift }) => {
  const ports = Array.from({ length: 24 }, (_, id) => ({ id, ruler: { name: `Quilla Number${id}` } }));
  writeFileSync(spindrift.path("scene.json"), JSON.stringify({ ports }));
  const server = await spindrift.serve({ islands: 24, scenario: "scene.json", paused: true });
  const { ship, id } = await Captain.signOn(server, "Quilla Blackheart");
  const captain = (await server.get(`ships/${ship}`)).captain.id;
  await order(server, { kind: "remove_player", id });
  const found = async (limit: number) => (await server.get(`search?q=quilla&limit=${limit}`)).items;
  await soon(() => found(10)).toContainEqual(expect.objectContaining({ kind: "person", id: captain }));
  expect((await found(10)).map(({ kind }) => kind)).toEqual([
    ...Array<string>(5).fill("port"),
    ...Array<string>(5).fill("person"),
  ]);
  expect(await found(1)).toMatchObject([{ kind: "port" }]);
  expect((await found(100)).filter(({ kind }) => kind === "port")).toHaveLength(24);
});

test("routine does not push the news out, after a restart or in a rewind", async ({ spindrift }) => {
  const flags = { "request-rate": 10_000 };
  let server = await serveBargain(spindrift, flags);
  const anne = await Captain.signOn(server, "Anne");
  for (let round = 0; round < 320; round++) {
    for (const to of ["captain", "mate"]) await order(server, { kind: "hand_over", player: anne.id, to });
  }
  await runTo(server, 10);
  const [news] = (await server.get("events?kind=signed_on")).items;
  expect((await server.get("events?limit=1")).items[0].seq).toBeGreaterThan(news.seq + 300);
  await server.stop();
  server = await serveBargain(spindrift, flags);
  const viewer = await Viewer.join(server.socketUrl);
  const told = () => viewer.mirror.rows("news").map(({ text }) => text);
  await soon(told).toContain(news.text);
  await runTo(server, 20);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(20);
  await rewind(viewer, server, 15);
  await soon(told).toContain(news.text);
});

test("the rules say by its demand which goals the host can begin a war for", async ({ spindrift }) => {
  const goals = [
    { name: "grab_an_isle", demand: "colony" },
    { name: "win_a_colony", demand: "port" },
    { name: "hold_fast", demand: "status_quo" },
  ];
  const { server, realm, foe } = await serveRivals(spindrift, {}, { war_goals: goals });
  expect((await server.get("rules")).war_goals).toMatchObject(
    goals.map((goal) => ({ ...goal, provokable: goal.demand === "port" })),
  );
  const war = (goal: string) => ({
    kind: "patch",
    scenario: { relations: [{ realm, with: foe, ...atWar, war: goal }] },
  });
  expect(await objection(server, "intents", war("grab_an_isle"))).toContain(".war must be");
  await order(server, war("win_a_colony"));
});

for (const release of releases) {
  test(`each name in an event that ${release.name} stored leads to the person, pruned or not`, async ({
    spindrift,
  }) => {
    let server = await release.serve(spindrift, "world.db", { "request-rate": 10_000 });
    const events: Happening[] = await everyItem(server, "events?after=0");
    const stored = sql(spindrift, "SELECT text, links FROM events ORDER BY seq");
    expect(events.map(({ text }) => text)).toEqual(stored.map(({ text }) => text));
    const faulty = events.filter(({ text, links, ...event }, at) => {
      const shown = ({ start, end }: Happening) => [...text].slice(start, end).join("");
      const linked = links.filter((link) => "person" in link).map((link) => `${link.person} ${shown(link)}`);
      const named = peopleIn(event).filter(({ name }) => text.includes(name));
      const asStored = links
        .filter(({ kind }) => kind !== "person")
        .map(({ kind, id, start, end }) => ({ kind, id, start, end }));
      return (
        !isDeepStrictEqual(new Set(linked), new Set(named.map(({ id, name }) => `${id} ${name}`))) ||
        !isDeepStrictEqual(asStored, JSON.parse(stored[at].links)) ||
        links.some(({ start }, place: number) => start < links[place - 1]?.end)
      );
    });
    expect(faulty).toEqual([]);
    const kinds = events.flatMap(({ links }) =>
      links.filter((link) => "person" in link).map(({ kind }) => kind),
    );
    expect(new Set(kinds)).toEqual(new Set(["person", "port", "ship"]));

    const overthrow = events.find(({ kind }) => kind === "overthrow")!;
    await server.stop();
    await output(spindrift, "prune world.db --keep-days 0 --keep-importance 101");
    server = await spindrift.serve({ seed: undefined, islands: undefined, paused: true });
    expect((await server.get(`events/${overthrow.seq}`)).event).toEqual(overthrow);
  });
}

test("`gazette` reads a file whose annals are of an earlier format, and leaves it alone", async ({
  spindrift,
}) => {
  await output(spindrift, "run --world world.db --islands 8 --days 3");
  const printed = await output(spindrift, "gazette world.db");
  for (const undo of [
    "DROP INDEX annal_episodes_by_close",
    "ALTER TABLE annal_sea DROP COLUMN whole_from_tick",
    "PRAGMA user_version = 8",
  ])
    sql(spindrift, undo);
  const before = fingerprint(spindrift);
  expect(await output(spindrift, "gazette world.db")).toBe(printed);
  expect(fingerprint(spindrift)).toEqual(before);
});
