import { readFile } from "node:fs/promises";
import { Ajv2020 } from "ajv/dist/2020.js";
import { cast, goAshore, sevenDays } from "../fixtures/ashore";
import { metric, runTo, soon, voyage } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { prize, serveRivals } from "../fixtures/rivals";
import { adminToken, expect, type Server, test } from "../fixtures/server";

const document = JSON.parse(await readFile("schema/openapi.json", "utf8"));

const operations = Object.keys(document.paths).flatMap((path) =>
  Object.keys(document.paths[path]).map((method) => ({ path, method, ...document.paths[path][method] })),
);

function follow(node: { $ref?: string }) {
  if (!node.$ref) return node;
  return node.$ref
    .split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], document);
}

function expectToFit(value: unknown, schema: object, what: string): void {
  const ajv = new Ajv2020({ strict: false });
  expect
    .soft(ajv.validate({ ...schema, components: document.components }, value) || ajv.errorsText(), what)
    .toBe(true);
}

test("the OpenAPI document that is kept is the one that is served, and lists every route", async ({
  spindrift,
}) => {
  const server = await spindrift.serve({ paused: true });
  expect(await server.get("openapi.json"), "Run scripts/regenerate").toEqual(document);
  const listed = (await server.get("")).items.map((route) => `${route.method} ${route.path}`);
  const documented = operations.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  expect(documented.filter((line) => line.includes("/api/")).sort()).toEqual(listed.sort());
});

test("no reply is a bare object", () => {
  const bare = [];
  const search = (node, path) => {
    if (
      typeof node !== "object" ||
      node === null ||
      /\/(requestBody|Intent|SocketRequests\/\w+\/\w+\/\w+\/fields)$/.test(path)
    )
      return;
    if (node.type === "object" && !node.properties && (node.additionalProperties ?? true) === true)
      bare.push(path);
    for (const [key, child] of Object.entries(node)) search(child, `${path}/${key}`);
  };
  search(document, "");
  expect(bare).toEqual([]);
});

/** Asks with each required parameter's example, checks the answer against the document, and gives its status. */
async function check(server: Server, operation: (typeof operations)[number], id: number, body?: object) {
  const { method, path, parameters = [], requestBody, responses } = operation;
  if (requestBody) expectToFit(body, requestBody.content["application/json"].schema, `${path}'s body`);
  const url = new URL(path.replace("{id}", id), server.url);
  for (const parameter of parameters.map(follow)) {
    if (parameter.required && parameter.in === "query")
      url.searchParams.set(parameter.name, parameter.example);
  }
  const headers = { authorization: `Bearer ${adminToken}` };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const media = response.headers.get("content-type")!.split(";")[0]!;
  const { schema } = follow(responses[response.status] ?? responses.default).content[media];
  expectToFit(media.endsWith("json") ? await response.json() : await response.text(), schema, path);
  return response.status;
}

async function checkRead(server: Server, read: (typeof operations)[number], id: number) {
  expect.soft(await check(server, read, id), read.path).toBe(200);
  if (read.path.includes("{id}")) expect.soft(await check(server, read, -1), read.path).toBe(400);
}

const isOfStrife = ({ path }: { path: string }) => /\/(wars|crises|episodes)\b/.test(path);

test("every route answers as the document says", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true, "backup-dir": "kept" });
  const report = (doctrine: string) => ({ version: 1, setup: { doctrine }, figures: { seconds: 9 } });
  const bodies = {
    sendIntent: await voyage(server),
    checkIntents: { intents: [{ kind: "lay_up", player: 9 }] },
    previewRules: { rules: { market: { spread: 0.3 } } },
    setAbout: { name: "The Narrow Sea" },
    appointStaff: { name: "Mo", rank: "moderator" },
    ban: { name: "Bart" },
    setClock: { speed: 10 },
    stepClock: { to_tick: 0 },
    signOn: { name: "Anne Ketch" },
    saveBranch: { name: "from-the-start", tick: 0 },
    compareDrills: { this: report("makes_passes"), that: report("lays_alongside") },
    drawDraft: { seed: "7", islands: 12, scenario: { ports: [{ id: 0, x: 900, y: 900, locked: true }] } },
  };
  for (const write of operations.filter(({ method }) => method === "post")) {
    const id = write.path.endsWith("/revoke") ? 1 : 0;
    expect.soft(await check(server, write, id, bodies[write.operationId] ?? {}), write.path).toBe(200);
  }
  await goAshore(server, 0);
  await cast(server, 0, "food", 380, 340);
  await runTo(server, sevenDays);
  await soon(async () => (await server.get("visitations")).items).toHaveLength(1);
  await soon(async () => (await server.get("series")).day.length).toBeGreaterThan(3);
  const ship = (await server.get("ships")).items[0];
  for (const read of operations.filter((each) => each.method === "get" && !isOfStrife(each)))
    await checkRead(server, read, read.path.includes("/ships/") ? ship.id : +read.path.includes("/events/"));
});

test("so do those of a crisis, and of the war that it came to", async ({ spindrift }) => {
  const powers = { crisis_tension: 0, heat_per_day: 0.5 };
  const { server, realm } = await serveRivals(spindrift, {}, { powers });
  await command(server, { kind: "press_claim", realm, port: prize });
  await runTo(server, 4 * day);
  await soon(async () => (await server.get("episodes")).items).not.toEqual([]);
  const [episode] = (await server.get("episodes")).items;
  for (const read of operations.filter(isOfStrife))
    await checkRead(server, read, read.path.includes("/episodes") ? episode.id : 0);
});

test("the metrics follow the world, and the manual lists every one", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  await runTo(server, 2400);
  expect(await metric(server, "spindrift_substeps_total")).toBe(2400);
  expect(await metric(server, "spindrift_tick")).toBe(2400);
  expect(await metric(server, 'spindrift_world_count{of="islands"}')).toBe(24);
  expect(await metric(server, "spindrift_store_file_bytes")).toBeGreaterThan(0);

  const page = await (await fetch(`${server.url}metrics`)).text();
  const systems = [...page.matchAll(/^spindrift_system_seconds_total\S+ (.+)$/gm)];
  expect(systems.filter(([, seconds]) => Number(seconds) > 0).length).toBeGreaterThan(5);
  const manual = await readFile("docs/operations.md", "utf8");
  for (const [, name] of page.matchAll(/^# TYPE (?:spindrift_)?(\S+)/gm))
    expect.soft(manual).toContain(`\`${name}\``);
});
