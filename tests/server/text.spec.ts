// Names, searches and files, as people really type and save them.
import { writeFileSync } from "node:fs";
import { serveBargain } from "../fixtures/players";
import { Release } from "../fixtures/released";
import { binary, expect, type Server, type Spindrift, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";
import { complaint, output, report, sql } from "../fixtures/world-file";

/** The name under which she is signed on, or the reason why not. */
async function signOn(server: Server, name: string): Promise<string> {
  const answer = await (await server.post("players", { name })).json();
  return answer.reason ?? answer.name;
}

async function sail(spindrift: Spindrift, server: Server, name: string, script: string | Buffer) {
  const client = spindrift.spawn(binary, ["sail", server.url, "--name", name]);
  client.child.stdin!.on("error", () => {}).end(script);
  return { code: await client.exited, stdout: client.stdout, stderr: client.stderr };
}

test("a name that could pass for another's, or for the admin's, is refused", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 4, paused: true });
  for (const name of ["Maren", "Éva", "Old Tom", "Bill", "Ivan", "Strauß", "O'Neil", "Ольга"])
    expect(await signOn(server, name)).toBe(name);
  const impostors = {
    invisible: ["Maren\u200e", "Ma\u00adren", "Ma\u200dren", "\ufeffMaren", "Maren\ufe0f", "Maren \u3164"],
    otherScripts: [
      "M\u0430ren",
      "\u041c\u0410R\u0415N",
      "\u0412ill",
      "Bi\u0406\u0406",
      "\u0406van",
      "Bi\u01c1",
    ],
    styled: ["Ｍａｒｅｎ", "𝐌𝐚𝐫𝐞𝐧", "O’Neil"],
    caseAndAccents: ["éva", "E\u0301va", "ÉVA", "STRAUSS", "ольга", "Oльга"],
    spaced: ["Old  Tom", "Old\u00a0Tom", "Old\u2003Tom", "Old \u200e Tom", "Maren\u3000", "Maren\u2800"],
    admin: ["admin", "Admin", "\u0430dmin", "admin\u200e"],
  };
  for (const name of Object.values(impostors).flat())
    expect.soft(await signOn(server, name), encodeURI(name)).toBe("name_taken");
  for (const name of ["\u200e", "\u3164", "\u2800", "\u3000", "\u0301", "\u200d \u200c", "\u{e0041}"])
    expect.soft(await signOn(server, name), encodeURI(name)).toBe("bad_name");

  const intent = { kind: "sign_on", name: "M\u0430ren", token_hash: "a".repeat(64) };
  expect(await (await server.post("intents", intent)).json()).toMatchObject({
    reason: "name_taken",
    detail: expect.stringContaining('"Maren"'),
  });
  const viewer = await Viewer.join(server.socketUrl);
  expect(await viewer.request({ type: "sign_on", name: "éva" })).toMatchObject({ reason: "name_taken" });
  expect(await server.get("players")).toMatchObject({ count: 8 });
});

test("names that a reader can tell apart are all taken, and tidied", async ({ spindrift }) => {
  const server = await spindrift.serve({ islands: 4, paused: true });
  const ascii = ["Bot1", "Botl", "BotI", "Bot0", "BotO", "Marn", "Mam", "OldTom", "Old Tom", "Badminton"];
  const others = ["Zoë1", "Zoël", "Eva", "Éva", "Èva", "Søren", "Soren", "Ольга", "Олег", "海", "山", "👩‍🚀"];
  for (const name of [...ascii, ...others]) expect.soft(await signOn(server, name)).toBe(name);
  expect(await signOn(server, " Rene\u0301e   la\u00a0Rouge ")).toBe("Renée la Rouge");
});

test("players who were stored under names that are now refused keep them", async ({ spindrift }) => {
  const server = await new Release("bf84ff0").serve(spindrift, "namesakes.db");
  const stored = ["Maren", "Maren\u200e", "M\u0430ren", "Old Tom", "Old  Tom", "admin", "\u3164"];
  expect((await server.get("players")).items).toMatchObject(stored.map((name) => ({ name })));
  expect(await signOn(server, "Mar\u0435n")).toBe("name_taken");
  expect(await signOn(server, "Anne")).toBe("Anne");
  await server.stop();
  await output(spindrift, "verify namesakes.db");
});

test("a place or a person is found whatever the case, accents and quotes", async ({ spindrift }) => {
  const ports = [
    { id: 0, name: "Écueil" },
    { id: 1, name: "I\u0302le d’Or", ruler: { name: "Ольга Straße" } },
    { id: 2, name: "Ecueil" },
  ];
  writeFileSync(spindrift.path("scene.json"), JSON.stringify({ ports }));
  const server = await spindrift.serve({ islands: 4, scenario: "scene.json", paused: true });
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.request({ type: "sign_on", name: "Anne" });
  const found = async (text: string) => (await server.get(`search?q=${encodeURIComponent(text)}`)).items;
  const spellings = [
    ["écueil", "e\u0301cueil", "ÉCUEIL", "ecueil"],
    ["île d'or", "ILE  D’OR", "île\u00a0d"],
  ];
  for (const [id, texts] of spellings.entries()) {
    for (const text of texts) {
      const port = expect.objectContaining({ id, name: ports[id]!.name });
      expect.soft(await found(text), text).toContainEqual(port);
      expect
        .soft((await viewer.request({ type: "find_ports", name: text })).items, text)
        .toContainEqual(port);
    }
  }
  for (const text of ["ольга", "STRASSE"])
    expect.soft(await found(text), text).toMatchObject([
      { kind: "port", id: 1 },
      { kind: "person", name: "Ольга Straße" },
    ]);
  expect(await found("\u0301")).toEqual([]);

  await sail(spindrift, server, "Bart", "go E\u0301CUEIL\ngo ecueil\ngo “ÎLE D'OR”\n");
  const bound = sql(
    spindrift,
    "SELECT intent ->> 'port' AS port FROM intents WHERE intent ->> 'kind' = 'sail_to'",
  );
  expect(bound).toEqual([{ port: 0 }, { port: 2 }, { port: 1 }]);
});

test("a sail script does the same however its lines end, and says what it cannot read", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift);
  const lines = ["# wood", "buy 1 wood", "buy\u00a02 wood # more", "look", "buy 3 wood"];
  for (const [index, end] of ["\n", "\r\n", "\r"].entries()) {
    const { stdout } = await sail(spindrift, server, `Anne ${index}`, lines.join(end));
    expect
      .soft(stdout.match(/Bought \d|Refused/g), encodeURI(end))
      .toEqual(["Bought 1", "Bought 2", "Bought 3"]);
  }
  const odd = await sail(spindrift, server, "Bart", Buffer.from("go \xe9cueil\nprovision 1,5\n", "latin1"));
  expect.soft(odd.stdout).toMatch(/Refused: .*not UTF-8[^]*Refused: "1,5" is no number/);
  expect(await sail(spindrift, server, "Cora", Buffer.from("\ufeffbuy 1 wood\r\n", "utf16le"))).toMatchObject(
    {
      code: 2,
      stderr: expect.stringContaining("UTF-16"),
    },
  );
});

test("a null in a file is a value of the wrong type, not a key left out", async ({ spindrift }) => {
  const person = (fields: object) => ({ people: [{ id: 0, ...fields }] });
  const files = {
    "people[0].hunger": person({ hunger: null }),
    "people[0].pos": person({ pos: null }),
    "people[0].history": person({ history: null }),
    "people[0].traits": person({ traits: null }),
    "people[0].traits.piety": person({ traits: { piety: null } }),
    "people[0].trust.3": person({ trust: { 3: null } }),
    "hamlets[0].food": { hamlets: [{ id: 0, food: null }] },
    "casts[0].step": { casts: [{ miracle: "rain", x: 240, y: 340, step: null }] },
    well_water: { well_water: null },
    people: { people: null },
  };
  for (const [path, file] of Object.entries(files)) {
    writeFileSync(spindrift.path("visit.json"), JSON.stringify(file));
    const said = await complaint(spindrift, "visit --steps 0 --patches visit.json");
    expect(said).toContain(`visit.json: ${path} must be`);
    expect(said).toContain("not null");
  }
  writeFileSync(spindrift.path("visit.json"), '{"people": [{"hunger": 1}]}');
  expect(await complaint(spindrift, "visit --patches visit.json")).toContain("people[0].id must be given");
  writeFileSync(spindrift.path("scene.json"), '{"every_port": {"ruler": {"kind": null}}}');
  expect(await complaint(spindrift, "run --islands 2 --days 0 --scenario scene.json")).toMatch(
    /kind must be.*null/,
  );
});

test("a mistake is placed on its line, however the lines end", async ({ spindrift }) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    writeFileSync(spindrift.path("visit.json"), ["{", "// dry", '"well_water": dry', "}"].join(end));
    expect(await complaint(spindrift, "visit --patches visit.json")).toContain("line 3");
  }
});

test("a chance event is known by its name in any case", async ({ spindrift }) => {
  const write = (file: string, events: object) =>
    writeFileSync(spindrift.path(file), JSON.stringify({ chance_events: events }));
  write("first.json", { Éruption: { mean_days: 50, lasts_days: 2 } });
  write("second.json", { "e\u0301ruption": null });
  await report(spindrift, "run --world world.db --islands 2 --days 0 --rules first.json");
  await output(spindrift, "branch world.db calm.db --rules second.json");
  expect(sql(spindrift, "SELECT rules FROM world", "calm.db")[0].rules).not.toContain("ruption");
});

test("drill reports are the same reports in a list, a line each, or laid out", async ({ spindrift }) => {
  const text = await output(spindrift, "drill --seeds 3 --json");
  writeFileSync(spindrift.path("lines.json"), text);
  const lines = text.trim().split("\n");
  const reports = lines.map((line) => JSON.parse(line));
  const compare = "drill --compare these.json --with lines.json";
  const expected = await output(spindrift, "drill --compare lines.json --with lines.json");
  expect(expected.match(/is a repeat/g)).toHaveLength(3);
  const forms = {
    list: JSON.stringify(reports),
    laidOutList: `\ufeff${JSON.stringify(reports, null, 2)}`,
    laidOut: reports.map((one) => JSON.stringify(one, null, 2)).join("\n"),
    carriageReturns: lines.join("\r"),
    joinedFiles: lines.map((line) => `\ufeff// one } more\r\n${line}\r\n`).join("") + "/* end */",
    capitals: text.replace(/"(version|figures|seconds)":/g, (key) => key.toUpperCase()),
  };
  for (const [form, content] of Object.entries(forms)) {
    writeFileSync(spindrift.path("these.json"), content);
    expect(await output(spindrift, compare), form).toBe(expected);
  }
  for (const [content, cause] of [
    [JSON.stringify(reports.slice(1)), "these.json has 2 and lines.json has 3"],
    ["[]", "these.json has no drill report"],
    [JSON.stringify([7, ...reports.slice(1)]), "these.json, report 1 is not a drill report"],
    [text.slice(0, -20), "these.json: line 3"],
  ] as const) {
    writeFileSync(spindrift.path("these.json"), content);
    expect(await complaint(spindrift, compare)).toContain(cause);
  }
});
