// What a port has built shows on the chart and on its page.
import { writeFile } from "node:fs/promises";
import { expect, expectAccessible, phone, test } from "../fixtures/browser";
import { calm, stillPictureOf } from "../fixtures/chart";
import { collisionsOn } from "../fixtures/geometry";
import type { Spindrift } from "../fixtures/server";

async function seaWith(spindrift: Spindrift, name: string, port: object) {
  const scenario = { remove_ships: "all", ports: [{ id: 0, population: 150, capacity: 200, ...port }] };
  await writeFile(spindrift.path(`${name}.json`), JSON.stringify(scenario));
  return spindrift.serve({ world: `${name}.db`, scenario: `${name}.json`, paused: true });
}

test("each work, and a ruin, changes how its island is drawn", async ({ spindrift, watch }) => {
  const levels = [
    ["land", 6],
    ["land", 14],
    ["land", 0],
    ["granary", 3],
    ["fishery", 3],
    ["harbour", 3],
    ["fort", 3],
    ["dockyard", 1],
    ["dockyard", 3],
  ] as const;
  const pictures = new Set<string>();
  for (const [work, level] of [levels[0], ...levels]) {
    const server = await seaWith(spindrift, `${work}-${level}`, { works: { [work]: { level } } });
    const { x, y } = await server.get("ports/0");
    const page = await watch(server, `at=${Math.round(x)},${Math.round(y)},400`, calm);
    pictures.add(await stillPictureOf(page, "ground"));
    await page.close();
    await server.stop();
  }
  expect(pictures.size).toBe(levels.length);
});

test("a port's page gives its works as the API does, on a phone too", async ({ spindrift, watch }) => {
  const server = await seaWith(spindrift, "built", {
    works: { fishery: { level: 5 }, fort: { level: 2, decay: 0.5 } },
  });
  const { works } = await server.get("ports/0");
  const page = await watch(server, "port=0", { ...phone, ...calm });
  const section = page.getByRole("region", { name: "Works", exact: true });
  await expect(section.getByRole("listitem")).toHaveText([
    /Land.*Room for 200 people.*level 6/,
    /Fishery.*Up to 20 food a day.*level 5/,
    /Fort.*50% decayed.*Shore guns \+40%.*level 2/,
  ]);
  await expect(section).toContainText(`${works.reduce((sum, { upkeep }) => sum + upkeep, 0)} gold a day`);
  expect(await collisionsOn(page)).toEqual([]);
  await expectAccessible(page);
});
