import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "../fixtures/server";
import { tableTypes, typesFile } from "../fixtures/table-types";
import { Viewer } from "../fixtures/viewer";

test("the viewer's types are those of the server's tables", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 2 });
  const viewer = await Viewer.join(server.socketUrl);
  const types = await tableTypes(viewer.mirror.description);
  if (process.env.GENERATE) await writeFile(typesFile, types);
  expect(await readFile(typesFile, "utf8"), "Run `npm run generate`").toBe(types);
});
