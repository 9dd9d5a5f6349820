import { readFile, writeFile } from "node:fs/promises";
import openapiTypes, { astToString } from "openapi-typescript";
import { expect, test } from "../fixtures/server";
import { tableTypes, typesFile } from "../fixtures/table-types";
import { Viewer } from "../fixtures/viewer";

async function expectCurrent(file: string, types: string): Promise<void> {
  if (process.env.GENERATE) await writeFile(file, types);
  expect(await readFile(file, "utf8"), "Run scripts/regenerate").toBe(types);
}

test("the client's types are those of the server's tables", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 2 });
  const viewer = await Viewer.join(server.socketUrl);
  await expectCurrent(typesFile, await tableTypes(viewer.mirror.description));
});

test("the client's types are those of the server's replies", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 2 });
  const options = { rootTypes: true, rootTypesNoSchemaPrefix: true };
  const types = astToString(await openapiTypes(await server.get("openapi.json"), options));
  const heading = "// Generated from the server's OpenAPI document by scripts/regenerate.";
  await expectCurrent("client/src/generated/api.ts", `${heading}\n\n${types}`);
});
