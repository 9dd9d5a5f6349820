import { writeFile } from "node:fs/promises";
import { expect, type Spindrift, test } from "../fixtures/server";
import { complaint, copy, output, sql } from "../fixtures/world-file";

async function stormyWorld(spindrift: Spindrift): Promise<void> {
  const weather = { storms_per_island_day: 0.05, adrift_per_day: 5, knockdowns_per_day: 0.3 };
  await writeFile(spindrift.path("rules.json"), JSON.stringify({ weather, realms: { enabled: false } }));
  await output(spindrift, "run --islands 12 --seed 1 --rules rules.json --world world.db --days 12");
}

const stormy =
  "SELECT seq FROM chronicle WHERE kind IN ('storm', 'blown_adrift') OR cause = 'storm' ORDER BY seq";
const indexed = "SELECT seq FROM event_parties ORDER BY seq";

test("a storm's events are indexed and nothing else is, through a backup and a pruning", async ({
  spindrift,
}) => {
  await stormyWorld(spindrift);
  expect(sql(spindrift, "SELECT DISTINCT kind FROM event_parties JOIN events USING (seq)")).toHaveLength(3);
  const before = sql(spindrift, indexed);
  expect(before).toEqual(sql(spindrift, stormy));
  await output(spindrift, "backup world.db copy.db");
  expect(sql(spindrift, indexed, "copy.db")).toEqual(before);

  await output(spindrift, "prune world.db --keep-days 5");
  const after = sql(spindrift, indexed);
  expect(after.length).toBeLessThan(before.length);
  expect(after).toEqual(sql(spindrift, stormy));
  await output(spindrift, "verify world.db --from-day 12");
});

test("verify and backup find a party that is lost or changed in the index", async ({ spindrift }) => {
  await stormyWorld(spindrift);
  const [{ seq }] = sql(spindrift, indexed);
  for (const change of [
    "DELETE FROM event_parties",
    "UPDATE event_parties SET subject_id = 999",
    "UPDATE events SET data = 'z' || data",
  ]) {
    copy(spindrift, "world.db", "odd.db");
    sql(spindrift, `${change} WHERE seq = ${seq}`, "odd.db");
    for (const line of ["verify odd.db --from-day 12", `backup odd.db ${change.length}.db`])
      expect(await complaint(spindrift, line, 1), change).toContain(`the parties to event ${seq} `);
  }
});

test("events are found by a subject of any kind, alone or with other filters", async ({ spindrift }) => {
  await stormyWorld(spindrift);
  const [{ seq, storm, ship, tick }] = sql(
    spindrift,
    `SELECT seq, subject_id AS storm, ship, tick FROM event_parties JOIN events USING (seq)
     WHERE kind = 'blown_adrift'`,
  );
  const its = `data ->> '$.others[0].subject.id' = ${storm}`;
  const server = await spindrift.serve({ islands: 12, paused: true });
  for (const [query, where] of [
    [`subject=storm:${storm}`, its],
    [`subject=storm:${storm}&ship=${ship}`, `${its} AND ship = ${ship}`],
    [`subject=storm:${storm}&q=blown`, `${its} AND kind = 'blown_adrift'`],
    [`subject=storm:${storm}&q=the`, `${its} AND ' ' || text LIKE '% the%'`],
    [`subject=storm:${storm}&to_tick=${tick - 1}`, `${its} AND tick < ${tick}`],
    [`subject=storm:${storm}&cursor=${seq}`, `${its} AND seq < ${seq}`],
    ["subject=port:2", "2 IN (port, other_port)"],
    [`subject=ship:${ship}`, `${ship} IN (ship, other_ship)`],
  ]) {
    const rows = sql(spindrift, `SELECT seq FROM events WHERE ${where} ORDER BY seq DESC`);
    expect(rows.length, query).toBeGreaterThan(0);
    expect((await server.get(`events?${query}&limit=1000`)).items, query).toMatchObject(rows);
  }
  for (const subject of ["storm", "storm:", "storm:-1", "storm:1x", "storm:4294967296", "squall:1", ":1"])
    expect((await fetch(`${server.url}api/v1/events?subject=${subject}`)).status, subject).toBe(400);

  const { items: kinds } = await server.get("event-kinds");
  expect(kinds.find(({ kind }: { kind: string }) => kind === "storm")).toMatchObject({
    parties: [{ part: "storm", required: true }],
    causes: ["none"],
    amount: { name: "radius" },
    gold: null,
  });
});
