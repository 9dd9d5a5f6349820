// Lives, episodes, causes and records, each held against the chronicle.
import {
  asFigures,
  day,
  dayOf,
  daysBetween,
  deedOf,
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
  sum,
  test,
  tollOf,
} from "../fixtures/legends";
import { expect } from "../fixtures/server";

function byPerson(chronicle: Happening[]): Map<number, Happening[]> {
  const mentions = new Map<number, Happening[]>();
  for (const event of chronicle) {
    for (const id of new Set(peopleIn(event).map((person) => person.id)))
      mentions.set(id, [...(mentions.get(id) ?? []), event]);
  }
  return mentions;
}

test("everyone has a life, and its every figure is the chronicle's", async ({ serveStoried, saga }) => {
  const server = await serveStoried();
  const people = await everyItem(server, "people");
  const mentions = byPerson(saga.chronicle);
  const ids = new Set(people.map(({ id }) => id));
  expect([...mentions.keys()].filter((id) => !ids.has(id))).toEqual([]);
  expect(new Set(people.map(({ office }) => office)).size).toBe(9);

  const faults = [];
  const openings = new Set();
  for (const { id } of people) {
    const life = await page(server, `people/${id}`);
    const hers = mentions.get(id) ?? [];
    const figures = sum(hers.map((event) => deedOf(event, id)));
    expect(asFigures(life.figures), life.name).toEqual(figures);
    const ticks = life.offices.flatMap((term) => [term.from_tick, term.to_tick ?? term.from_tick]);
    // What no event shows is found by the day's survey.
    const unexplained = ticks.filter((tick) => tick % day && !hers.some((event) => event.tick === tick));
    if (unexplained.length > 0) faults.push(`${life.name} changed office at ${unexplained.join()}`);
    for (const enemy of life.enemies) {
      const shared = hers.filter((event) => peopleIn(event).some((person) => person.id === enemy.id));
      const hostile =
        /^(raid|plunder|prize_|ship_captured|ship_lost|siege$|sea_battle|land_battle|war_declared)/;
      const meetings = shared.filter(
        (event) =>
          hostile.test(event.kind) && [id, enemy.id].some((one) => Object.keys(deedOf(event, one)).length),
      );
      expect(enemy.meetings, `${life.name} and ${enemy.name}`).toBe(
        new Set(meetings.map(({ tick }) => tick)).size,
      );
      faults.push(
        ...faultsIn(enemy.why, factsOf(meetings.at(-1)!).concat(factsOf(meetings.at(-2) ?? meetings[0]!))),
      );
    }
    const facts = [
      ...Object.values(figures),
      ...ticks.map(dayOf),
      ...hers.filter(({ tick }) => ticks.includes(tick)).flatMap(factsOf),
      daysBetween(ticks[0], ticks.at(-1)),
      life.enemies[0]?.meetings,
    ];
    faults.push(...faultsIn(life.life, facts));
    expect(life.deeds.filter((deed) => !hers.some(({ seq }) => seq === deed.seq))).toEqual([]);
    openings.add(
      life.life.text
        .split(". ")[0]
        .replace(/\p{Lu}\S*|\d/gu, "")
        .replace(/ +/g, " "),
    );
  }
  expect(faults).toEqual([]);
  expect(openings.size).toBeGreaterThan(15);

  const serving = people.filter((person) => person.serving && person.post.kind !== "realm");
  const held = [];
  for (const [kind, keeper] of [
    ["port", "ruler"],
    ["ship", "captain"],
  ] as const) {
    for (const { id } of await everyItem(server, `${kind}s`))
      held.push(`${kind} ${id}: ${(await page(server, `${kind}s/${id}`))[keeper].name}`);
  }
  expect(serving.map(({ post, name }) => `${post.kind} ${post.id}: ${name}`).sort()).toEqual(held.sort());
});

test("an episode's every figure is that of its events, and a war or a storm has all of its own", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const server = await serveStoried();
  const episodes = await everyItem(server, "episodes");
  expect([...new Set(episodes.map(({ kind }) => kind))].sort().join()).toBe(
    "career,famine,haven,plague,reign,revolution,storm,war",
  );
  const faults = [];
  for (const { id } of episodes) {
    const episode = await page(server, `episodes/${id}`);
    const events = await eventsOf(server, id);
    expect(episode.events).toBe(events.length);
    const toll = tollOf(episode, events);
    expect(asFigures(episode.toll), episode.name).toEqual(toll);
    expect(Object.values(toll)).toEqual(expect.arrayContaining(numbersIn(episode.so_far)));
    const facts = factsOfEpisode(episode, events, chronicle);
    for (const prose of [episode.beginning, episode.cause, episode.summary, episode.end])
      if (prose?.text) faults.push(...faultsIn(prose, facts));
    expect(episode.end === null).toBe(episode.ended_tick === null);

    const { kind, subject, began_tick, ended_tick } = episode;
    const during = chronicle.filter(({ tick }) => tick >= began_tick && tick <= (ended_tick ?? Infinity));
    if (["war", "storm"].includes(kind)) {
      const its = during.filter((event) => partyOf(event, kind)?.subject.id === subject.id);
      expect(tollOf(episode, its), episode.name).toEqual(toll);
    } else if (kind === "reign") {
      expect(tollOf(episode, during), episode.name).toEqual(toll);
    }
    for (const [at, event] of events.entries()) {
      if (event.episode?.id !== id) continue;
      const then = Object.values(tollOf(episode, events.slice(0, at + 1)));
      expect(then, event.text).toEqual(expect.arrayContaining(numbersIn(event.episode.so_far)));
    }
  }
  expect(faults).toEqual([]);
});

test("an event's cause came before it and befell one of its parties, and a sickness is traced port by port", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const bySeq = new Map(chronicle.map((event) => [event.seq, event]));
  const partiesOf = (event: Happening) => [
    ...["port", "other_port", "ship", "other_ship"]
      .filter((part) => event[part] !== null)
      .map((part) => `${part.slice(-4)} ${event[part]}`),
    ...(event.data.others ?? []).map(({ subject }) => `${subject.kind} ${subject.id}`),
  ];
  const caused = chronicle.filter(({ cause_seq }) => cause_seq);
  expect(new Set(caused.map(({ kind }) => kind)).size).toBeGreaterThan(8);
  const strays = caused.filter((event) => {
    const cause = bySeq.get(event.cause_seq)!;
    return cause.seq >= event.seq || !partiesOf(cause).some((party) => partiesOf(event).includes(party));
  });
  expect(strays).toEqual([]);

  const carried = chronicle.filter(({ kind, data }) => kind === "chance_event" && data.cause === "contagion");
  for (const event of carried)
    expect(bySeq.get(event.cause_seq)).toMatchObject({ port: event.other_port, data: { subject: "plague" } });
  const server = await serveStoried();
  const second = carried.find((event) => bySeq.get(event.cause_seq)!.cause_seq)!;
  const first = bySeq.get(second.cause_seq)!;
  expect((await server.get(`events/${second.seq}`)).causes.slice(0, 2)).toEqual([
    first,
    bySeq.get(first.cause_seq),
  ]);
  const thread = await server.get(`events/${first.seq}`);
  expect(thread.consequences).toEqual(caused.filter(({ cause_seq }) => cause_seq === first.seq));
  expect(thread.episodes).toMatchObject([{ kind: "plague" }]);
});

test("few of the weighty events are great, and never two in a day", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const server = await serveStoried();
  const great = await everyItem(server, "events?great=true&after=0");
  expect(great).toEqual(chronicle.filter((event) => event.great));
  expect(new Set(great.map((event) => event.day)).size).toBe(great.length);
  const weighty = await everyItem(server, "events?min_importance=70&after=0");
  expect(weighty).toEqual(chronicle.filter(({ importance }) => importance >= 70));
  expect(great.length).toBeGreaterThan(storied.days / 20);
  expect(great.length).toBeLessThan(weighty.length / 3);
  const feed = await (await fetch(`${server.url}api/v1/feed.atom`)).text();
  expect(feed.match(/<entry>/g)).toHaveLength(great.length);
});

test("a record's holders are those who bettered it in turn", async ({
  serveStoried,
  saga: { chronicle },
}) => {
  const server = await serveStoried();
  const { items } = await server.get("records");
  const record = (kind: string) => items.find((one) => one.kind === kind);
  const contests: [string, string[], string, (event: Happening) => number][] = [
    ["richest_voyage", ["rich_voyage"], "gold", ({ data }) => data.ship.keeper.id],
    ["richest_haul", ["raid", "plunder"], "gold", ({ data }) => data.ship.keeper.id],
    ["bloodiest_battle", ["land_battle"], "amount", ({ port }) => port],
    ["longest_war", ["war_ended"], "amount", (event) => partyOf(event, "war").subject.id],
  ];
  for (const [kind, kinds, field, holderOf] of contests) {
    const holders: { holder: { id: number }; value: number; event: number }[] = [];
    for (const event of chronicle.filter((one) => kinds.includes(one.kind))) {
      const value = Math.round(event.data[field] ?? 0);
      if (value <= (holders[0]?.value ?? 0)) continue;
      if (holders[0]?.holder.id === holderOf(event)) holders.shift();
      holders.unshift({ holder: { id: holderOf(event) }, value, event: event.seq });
    }
    expect([record(kind).holder, ...record(kind).before], kind).toMatchObject(holders.slice(0, 11));
  }
  const { holder, value } = record("most_feared_pirate").holder;
  const crimes = async ({ id }: { id: number }) => {
    const toll = asFigures((await page(server, `episodes/${id}`)).toll);
    return ["raids", "ships_robbed", "prizes", "ships_sunk"].reduce(
      (all, name) => all + (toll[name] ?? 0),
      0,
    );
  };
  const careers = await everyItem(server, "episodes?kind=career");
  expect(Math.max(...(await Promise.all(careers.map(crimes))))).toBe(value);
  expect(await crimes(careers.find(({ subject }) => subject.id === holder.id))).toBe(value);
  const reigns = (await everyItem(server, "people?office=sovereign")).map(({ from_tick, to_tick }) =>
    dayOf((to_tick ?? storied.days * day) - from_tick),
  );
  expect(record("longest_reign").holder.value).toBe(Math.max(...reigns));
  for (const { holder: held } of items)
    expect(faultsIn(held.text, [held.value, dayOf(held.tick)])).toEqual([]);
});
