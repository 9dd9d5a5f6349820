import { copyFile, writeFile } from "node:fs/promises";
import { expect, type Server, test } from "../fixtures/server";
import { report, sql } from "../fixtures/world-file";

async function found(server: Server, words: string, filters = ""): Promise<number[]> {
  const seqs = [];
  for (let cursor = ""; ;) {
    const page = await server.get(`events?q=${encodeURIComponent(words)}&limit=40${filters}${cursor}`);
    seqs.push(...page.items.map(({ seq }: { seq: number }) => seq));
    if (page.next === null) return seqs;
    cursor = `&cursor=${page.next}`;
  }
}

test("a word finds the events that it names however they were told, and a name its accents aside", async ({
  spindrift,
}) => {
  const scene = {
    every_port: { loyalty: 0, unrest: { days: 50 } },
    every_ship: { morale: 0, unrest: { days: 50 } },
    ports: [{ id: 0, name: "Écueil" }],
  };
  await writeFile(spindrift.path("scene.json"), JSON.stringify(scene));
  await report(spindrift, "run --islands 24 --seed 1 --scenario scene.json --world world.db --days 30");
  const server = await spindrift.serve({ paused: true });
  const rebellion = "kind LIKE 'rebellion%'";
  const searches: [words: string[], where: string, filters?: string][] = [
    [["rebellion", "REBELLIONS", "rebellion,"], rebellion],
    [["sinking", "sinkings"], "kind = 'ship_lost' AND cause NOT IN ('starved', 'paid_off')"],
    [["mutiny"], "kind LIKE 'mutiny%' OR kind = 'captain_deposed' OR cause = 'mutiny'"],
    [["écueil", "e\u0301cueil", "ECUEIL"], "text LIKE '%Écueil%'"],
    [["écueil rebellion", "revolt rebellion Écueil"], `${rebellion} AND port = 0`],
    [["rebellion", "rebellion uprising"], `${rebellion} AND port = 3`, "&port=3"],
    [["rebellion uprising", "rebel"], "kind = 'rebellion'", "&kind=rebellion"],
  ];
  for (const [spellings, where, filters] of searches) {
    const rows: { seq: number }[] = sql(
      spindrift,
      `SELECT seq FROM chronicle WHERE ${where} ORDER BY seq DESC`,
    );
    expect(rows.length, where).toBeGreaterThan(0);
    for (const words of spellings)
      expect(await found(server, words, filters), words).toEqual(rows.map(({ seq }) => seq));
  }
});

test("a world from the first file format is searched by sort of event too", async ({ spindrift }) => {
  await copyFile("tests/fixtures/first-format.db", spindrift.path("world.db"));
  const server = await spindrift.serve({ islands: 8, paused: true });
  const rows = sql(
    spindrift,
    "SELECT seq FROM events WHERE kind = 'voyage_ordered' AND text NOT LIKE '%voyage%'",
  );
  expect(await found(server, "voyages")).toContain(rows[0].seq);
});
