// The gazette and the atlas, held against the chronicle, and the search of the past.
import {
  day,
  daysBetween,
  eventsOf,
  everyItem,
  factsOf,
  factsOfEpisode,
  faultsIn,
  type Happening,
  numbersIn,
  page,
  partyOf,
  peopleIn,
  storied,
  test,
  tollOf,
} from "../fixtures/legends";
import { expect, type Server } from "../fixtures/server";

async function tollsOfPerson(server: Server, person: number): Promise<number[]> {
  const figures = [];
  for (const episode of await everyItem(server, `episodes?subject=person:${person}`))
    figures.push(...Object.values(tollOf(episode, await eventsOf(server, episode.id))));
  return figures;
}

/** How each island stood at the start of a day. */
function chartOn(atlas: Happening, wanted: number): Map<number, { realm: number | null; state: string }> {
  const { day: days, port, realm, state } = atlas.changes;
  const rows = days.flatMap((one, at) =>
    one <= wanted ? [[port[at], { realm: realm[at], state: atlas.states[state[at]] }]] : [],
  );
  return new Map(rows);
}

test("a gazette's every figure is the chronicle's, for a day as for the whole history", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const server = await serveStoried();
  const [atlas, series] = [await server.get("atlas"), await server.get("series")];
  const faults = [];
  for (const [first, last] of [
    [0, 119],
    [40, 79],
    [100, 106],
    [60, 60],
    [61, 61],
  ] as const) {
    const [from, to] = [first * day, (last + 1) * day];
    const gazette = await page(server, `gazette?from_tick=${from + 1}&to_tick=${to}`);
    const span = chronicle.filter(({ tick }) => tick > from && tick <= to);
    const [before, after] = [chartOn(atlas, first), chartOn(atlas, last + 1)];
    const count = (chart: typeof after, test: (plot: Happening) => boolean) =>
      [...chart.values()].filter(test).length;

    const told = (words: string) =>
      Number(new RegExp(`(\\d+) ${words}`).exec(gazette.summary.text)?.[1] ?? NaN);
    const counted = { war_declared: "declaration", rebellion: "rising", famine: "outbreak", raid: "raid" };
    const counts = {
      ...counted,
      realm_founded: "new realm",
      haven_fell: "new haven",
      plunder: "robber",
      ship_lost: "ships? lost",
    };
    for (const [kind, words] of Object.entries(counts)) {
      const happened = span.filter((event) => event.kind === kind && event.importance >= 50).length;
      if (!Number.isNaN(told(words)) || kind === "war_declared")
        expect(told(words) || 0, words).toBe(happened);
    }
    for (const [state, words] of Object.entries({ town: "lawful port", haven: "pirate haven", ruin: "ruin" }))
      expect(told(words) || 0).toBe(count(after, (plot) => plot.state === state));
    const sizes = atlas.realms.map(({ id }) => count(after, ({ realm }) => realm === id)).filter(Boolean);
    expect(numbersIn(gazette.summary.text).slice(-2)).toEqual([sizes.length, Math.max(...sizes)]);

    const changed = [...after].filter(
      ([id, plot]) => JSON.stringify(plot) !== JSON.stringify(before.get(id)),
    );
    expect(gazette.changes).toMatchObject(
      changed.sort(([a], [b]) => a - b).map(([id, plot]) => ({ id, to: plot })),
    );
    for (const { who, text } of [...gazette.rose, ...gazette.fell]) {
      const [then, now] = [before, after].map((chart) => count(chart, ({ realm }) => realm === who.id)) as [
        number,
        number,
      ];
      const hers = span.filter((event) =>
        who.kind === "realm"
          ? /^realm_(founded|ended)/.test(event.kind) && partyOf(event, "realm").subject.id === who.id
          : peopleIn(event).some(({ id }) => id === who.id),
      );
      const figures =
        who.kind === "realm" ? [then, now, Math.abs(now - then)] : await tollsOfPerson(server, who.id);
      faults.push(...faultsIn(text, [...hers.flatMap(factsOf), ...figures]));
    }

    expect(gazette.stories.length).toBeGreaterThan(1);
    for (const story of [gazette.lead, ...gazette.stories]) {
      const event = span.find(({ seq }) => seq === story.event)!;
      const facts = [event, ...chronicle.filter(({ seq }) => seq === event.cause_seq)].flatMap(factsOf);
      if (story.episode !== null) {
        const [episode, events] = [
          await page(server, `episodes/${story.episode}`),
          await eventsOf(server, story.episode),
        ];
        facts.push(
          ...factsOfEpisode(episode, events, chronicle, to),
          daysBetween(episode.began_tick, event.tick),
        );
        facts.push(...Object.values(tollOf(episode, events, from + 1, to)));
      }
      faults.push(...faultsIn(story.body, facts));
    }

    const price = (good: string, on: number) => series[`price_${good}`][series.day.indexOf(on)];
    expect(gazette.markets).toMatchObject({ from_day: first, to_day: last + 1 });
    const moves = gazette.markets.prices.map((move) => {
      const [then, now] = [price(move.good, first), price(move.good, last + 1)];
      expect(move).toMatchObject({ from: expect.closeTo(then, 1.7), to: expect.closeTo(now, 1.7) });
      return 100 * (now / then - 1);
    });
    for (const percent of numbersIn(gazette.markets.summary.text))
      expect(
        Math.min(Math.abs(percent - Math.max(...moves)), Math.abs(percent + Math.min(...moves))),
      ).toBeLessThan(0.6);
  }
  expect(faults).toEqual([]);

  const ports = await everyItem(server, "ports");
  const today = chartOn(atlas, storied.days);
  expect(ports.map(({ id }) => [today.get(id)!.realm, today.get(id)!.state === "haven"])).toEqual(
    ports.map(({ realm, haven }) => [realm, haven]),
  );
  for (const { id, ports: held } of await everyItem(server, "realms"))
    expect(atlas.realms.find((realm) => realm.id === id).ports.at(-1)).toBe(held);
});

test("what is followed has its own news, and the past can be searched", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const server = await serveStoried();
  const loss = chronicle.find(({ kind, data }) => kind === "ship_lost" && data.cause === "storm")!;
  const { ship } = loss.data;
  const follow = `port:3,ship:${ship.id},person:${ship.keeper.id},realm:0,person:999999`;
  const { followed } = await server.get(`gazette?from_tick=0&follow=${follow}`);
  expect(followed.map(({ about }) => `${about.kind}:${about.id}`)).toEqual(follow.split(",").slice(0, 4));
  expect(followed[2]).toMatchObject({ event: loss.seq, about: { name: ship.keeper.name } });
  const retirement = chronicle.find(({ kind }) => kind === "captain_retired")!;
  const { former, ship: hers } = retirement.data;
  const [farewell] = (await server.get(`gazette?from_tick=0&follow=person:${former.id}`)).followed;
  expect([`${former.name} leaves the sea`, `${hers.keeper.name} takes over the ${hers.name}`]).toContain(
    farewell.headline,
  );
  const news = chronicle.filter(({ port, other_port }) => port === 3 || other_port === 3);
  expect(news.find(({ seq }) => seq === followed[0].event)!.importance).toBe(
    Math.max(...news.map(({ importance }) => importance)),
  );

  const search = async (name: string) =>
    (await server.get(`search?q=${encodeURIComponent(name.toUpperCase())}`)).items;
  expect(await search(ship.name)).toContainEqual(
    expect.objectContaining({
      kind: "ship",
      id: ship.id,
      sort: "lost ship",
      detail: `Day ${loss.day}: ${loss.text}`,
    }),
  );
  const people = await everyItem(server, "people");
  const namesakes = people.filter(
    ({ name }) =>
      name === people.find((one) => people.some((other) => other !== one && other.name === one.name)).name,
  );
  const found = (await search(namesakes[0].name)).filter(
    ({ kind, name }) => kind === "person" && name === namesakes[0].name,
  );
  expect(new Set(found.map(({ detail }) => detail)).size).toBe(namesakes.length);
  const [war] = (await server.get("episodes?kind=war")).items;
  expect(await search(war.name)).toContainEqual(expect.objectContaining({ kind: "episode", id: war.id }));

  for (const [path, status, words] of [
    ["people/999999", 404, "no person 999999"],
    ["episodes?kind=feast", 400, "kind"],
    ["episodes?running=soon", 400, "running"],
    ["gazette?from_tick=9&to_tick=8", 400, "from_tick"],
    ["gazette?follow=port", 400, "follow"],
    [`gazette?follow=${"port:1,".repeat(33)}`, 400, "at most 32"],
  ] as const) {
    const response = await fetch(`${server.url}api/v1/${path}`);
    expect([response.status, (await response.json()).detail], path).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  }
});
