import { firstOf, livedIn } from "../fixtures/history";
import { expect, test } from "../fixtures/server";

test("a logbook is the same whole or in pages, and hands over when command changes", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  const { port, seq } = await firstOf(server, "succession");
  const log = (query: string) => server.get(`ports/${port}/log?${query}`);
  const { items } = await log(`limit=1000&cursor=${seq + 1}`);
  expect(items[0]).toMatchObject({
    kind: "succession",
    handover: expect.stringContaining(items[1].keeper.name),
  });

  const paged = [];
  for (let cursor = seq + 1; cursor !== null;) {
    const page = await log(`limit=7&cursor=${cursor}`);
    paged.push(...page.items);
    cursor = page.next;
  }
  expect(paged).toEqual(items);
});

test("every link in the chronicle covers the name of what it leads to", async ({ spindrift }) => {
  const server = await livedIn(spindrift, 12);
  const ports = (await server.get("ports")).items;
  const { items } = await server.get("events?kind=alliance,rivalry,contract_posted,public_works&limit=1000");
  expect(items.length).toBeGreaterThan(0);
  for (const { text, links, port } of items) {
    const linked = links.map(({ id, start, end }: Record<string, number>) => [id, text.slice(start, end)]);
    expect(linked).toContainEqual([port, ports[port].name]);
  }
});

test("a bad sort, a missing name and a ship that never was are refused by field", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  await expect(server.get("ports?sort=hoard")).rejects.toThrow(/400.*sort: must be one of id, name/);
  await expect(server.get("search")).rejects.toThrow(/400.*q: must be given/);
  await expect(server.get("ships/99999")).rejects.toThrow(/404.*id: no ship 99999/);
  await expect(server.get("ports/99999/beliefs")).rejects.toThrow(/404.*id: the ports are 0 to 23/);
});
