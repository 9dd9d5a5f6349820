import { sevenDays } from "../fixtures/ashore";
import { test } from "../fixtures/nats";
import { Captain, serveBargain } from "../fixtures/players";
import { ask, readiness, runTo, soon } from "../fixtures/probes";
import { binary, expect, type Server } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { act, appoint, getAs, objection, order, read } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { output, sql } from "../fixtures/world-file";

/** The status and any reason, of a POST from another of this machine's addresses. */
async function postFrom(localAddress: string, server: Server, path: string, body: object, token = "") {
  const options = { method: "POST", localAddress, headers: { authorization: `Bearer ${token}` } };
  const answer = await ask(`${server.url}api/v1/${path}`, options, JSON.stringify(body));
  return `${answer.status} ${JSON.parse(answer.body).reason ?? ""}`.trim();
}

const signOn = (server: Server, fields: object, address = "127.0.0.1") =>
  postFrom(address, server, "players", fields);

test("an invitation admits so many while sign-on is closed, over a restart too", async ({ spindrift }) => {
  let server = await spindrift.serve({ paused: true });
  await order(server, { kind: "set_sign_on", open: false });
  const { code: invitation } = await act(server, "invitations", { uses: 2, note: "The Bonnys" });
  const withdrawn = await act(server, "invitations");
  await act(server, `invitations/${withdrawn.id}/revoke`);
  expect(await signOn(server, { name: "Anne" })).toBe("422 sign_on_closed");
  expect(await signOn(server, { name: "Anne", invitation: withdrawn.code })).toBe("422 bad_invitation");
  expect(await signOn(server, { name: "Anne", invitation })).toBe("200");
  expect(await signOn(server, { name: "Anne", invitation })).toBe("422 name_taken");
  await server.stop();
  server = await spindrift.serve({ paused: true });
  expect((await read(server, "invitations")).items).toEqual([{ id: 1, note: "The Bonnys", uses_left: 1 }]);
  const terminal = spindrift.spawn(binary, [
    "sail",
    server.url,
    "--name",
    "James",
    "--invitation",
    invitation,
  ]);
  await soon(() => terminal.stdout).toContain("Signed on");
  expect(await signOn(server, { name: "Mary", invitation })).toBe("422 bad_invitation");
  await output(spindrift, "verify world.db");
});

test("a new token keeps her ship, and shuts out whoever has the old, on a relay too", async ({
  spindrift,
  nats,
}) => {
  await nats.start();
  const server = await spindrift.serve({ paused: true, nats: nats.url });
  const relay = await nats.relay();
  await soon(() => readiness(relay)).toBe("ready");
  const anne = await Captain.signOn(server, "Anne");
  const [thief, owner] = [await Viewer.join(relay.socketUrl), await Viewer.join(relay.socketUrl)];
  await thief.request({ type: "auth", token: anne.token });
  await soon(() => thief.mirror.rows("helm").length).toBeGreaterThan(0);

  const { token } = await act(
    relay,
    `players/${anne.id}/token`,
    {},
    (await appoint(server, "Mo", "moderator")).token,
  );
  await owner.request({ type: "auth", token });
  await soon(() => [thief.mirror.rows("helm").length, owner.mirror.rows("helm").length > 0]).toEqual([
    0,
    true,
  ]);
  expect(await thief.request({ type: "helm" })).toMatchObject({ code: "unauthorized" });
  expect(await anne.order({ kind: "steer", heading: 1 })).toBe("401");
  expect(await owner.request({ type: "helm" })).toMatchObject({ ship: { id: anne.ship } });
});

test("a ban keeps out a name with its look-alikes, or an address, until it is lifted", async ({
  spindrift,
}) => {
  let server = await spindrift.serve({ paused: true });
  const [anne, bart] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  const steer = { kind: "steer", heading: 1 };
  expect(await postFrom("127.0.1.7", server, "intents", steer, bart.token)).toBe("200");
  expect(await read(server, `players/${bart.id}/address`)).toEqual({ address: "127.0.1.7" });
  expect(await objection(server, "bans", { address: "127.0.1" })).toMatch(/^400 address:/);
  expect(await objection(server, "bans", { reason: "None" })).toMatch(/^400 .*name and address/);
  const byName = await act(server, "bans", { name: "anne" });
  await act(server, "bans", { address: "127.0.1.0/24" });
  expect(await anne.order(steer)).toBe("422 banned");
  await order(server, { kind: "remove_player", id: anne.id });
  await server.stop("SIGKILL");

  server = await spindrift.serve({ paused: true });
  expect(await signOn(server, { name: "\u0410nne" })).toBe("422 banned");
  expect(await signOn(server, { name: "Mary" }, "127.0.1.9")).toBe("422 banned");
  expect(await postFrom("127.0.1.7", server, "intents", steer, bart.token)).toBe("422 banned");
  expect((await ask(`${server.url}api/v1/ports`, { localAddress: "127.0.1.7" })).status).toBe(200);
  expect(await signOn(server, { name: "Mary" }, "127.0.2.9")).toBe("200");
  await act(server, `bans/${byName.id}/revoke`);
  expect(await signOn(server, { name: "Anne" })).toBe("200");
});

test("a player is renamed, but never to another's name", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const [anne] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  const rename = (name: string) => ({ kind: "rename_player", id: anne.id, name });
  expect(await objection(server, "intents", rename("\u0412art"))).toMatch(/^422 name:/);
  expect(await objection(server, "intents", rename(""))).toMatch(/^422 name:/);
  await order(server, rename("ANNE"));
  expect((await anne.helm()).player.name).toBe("ANNE");
  expect((await server.get(`ships/${anne.ship}`)).captain.name).toBe("ANNE");
  await output(spindrift, "verify world.db");
});

test("a redacted name is nowhere that is served: live, rewound, exported, branched or restarted", async ({
  spindrift,
}) => {
  const name = 'Xyzzy "Q" \\ é';
  let server = await spindrift.serve({ paused: true });
  const [abuser, anne] = [await Captain.signOn(server, name), await Captain.signOn(server, "Anne")];
  expect(await abuser.order({ kind: "begin_visitation", port: 3 })).toBe("200");
  expect(await abuser.order({ kind: "steer", heading: 1 })).toBe("200");
  await runTo(server, 100);
  expect(await abuser.order({ kind: "raise_black_flag" })).toBe("200");
  await runTo(server, sevenDays + 600);
  await act(server, "bans", { name, reason: `${name} again` });
  await order(server, { kind: "announce", text: `Farewell, ${name}.` });

  const paths = [
    ...[
      "players",
      `players/${abuser.id}`,
      "ships?limit=1000",
      `ships/${abuser.ship}`,
      `ships/${abuser.ship}/log?limit=1000`,
    ],
    ...[
      "events?limit=1000&after=0",
      "events?q=xyzzy",
      "search?q=xyz",
      "timeline",
      "feed.atom",
      "about",
      "audit",
      "bans",
    ],
    ...["visitations", "visitations/0", "ports/3/visitation", "ports/3/log?limit=1000"],
    ...[
      "people?limit=1000",
      "people?q=xyz",
      `people/${(await server.get(`ships/${abuser.ship}`)).captain.id}`,
    ],
    ...["episodes", "records", "gazette?from_tick=0", `gazette?follow=ship:${abuser.ship}&from_tick=0`],
  ];
  async function placesNaming(side = ""): Promise<string[]> {
    const places = [];
    for (const path of paths) {
      const response = await getAs(server, `${path}${path.includes("?") ? "&" : "?"}side=${side}`);
      if ((await response.text()).includes("Xyzzy")) places.push(path);
    }
    return places;
  }
  const heardBy = (viewer: Viewer) =>
    JSON.stringify(
      ["news", "announcements", "visitations", "ship_details"].map((table) =>
        viewer.mirror.rows(table as "news"),
      ),
    );
  const [watcher, rewinder] = [await Viewer.join(server.socketUrl), await Viewer.join(server.socketUrl)];
  await soon(() => heardBy(watcher)).toContain("Xyzzy");
  expect((await placesNaming()).length).toBeGreaterThan(11);
  expect(await placesNaming((await rewind(rewinder, server, 200)).side)).toContain("players");

  await order(server, { kind: "redact_name", name }, (await appoint(server, "Mo", "moderator")).token);
  await soon(() => rewinder.messages.map(({ type }) => type)).toContain("side_ended");
  await soon(() => heardBy(watcher)).not.toContain("Xyzzy");
  expect(await placesNaming()).toEqual([]);
  expect((await server.get("players")).items.map((player) => player.name)).toEqual([
    "Name\u00a0withheld",
    "Anne",
  ]);
  expect((await server.get(`events?ship=${anne.ship}&kind=signed_on`)).items[0].text).toMatch(
    /^Anne signed on/,
  );
  for (const path of ["people?q=xyz", "search?q=xyz"]) expect((await server.get(path)).items).toEqual([]);
  expect(await signOn(server, { name })).toBe("422 banned");

  await server.stop("SIGKILL");
  server = await spindrift.serve({ paused: true });
  expect(await placesNaming()).toEqual([]);
  // The first is replayed from the journal, and the second from a checkpoint that has the name.
  for (const tick of [200, 6100]) {
    const viewer = await Viewer.join(server.socketUrl);
    expect(await placesNaming((await rewind(viewer, server, tick)).side)).toEqual([]);
    await soon(() => viewer.mirror.rows("news").length).toBeGreaterThan(0);
    expect(heardBy(viewer)).not.toContain("Xyzzy");
  }
  for (const command of ["export", "gazette"])
    expect(await output(spindrift, `${command} world.db`)).not.toContain("Xyzzy");
  await output(spindrift, "verify world.db");
  await output(spindrift, `branch world.db then.db --tick ${sevenDays + 300}`);
  server = await spindrift.serve({ world: "then.db", paused: true });
  expect(await placesNaming()).toEqual([]);
});

test("one player can write only her share, and it costs the others nothing", async ({ spindrift }) => {
  const server = await serveBargain(spindrift, { "player-mib-per-day": 0.2 });
  const [anne, bart] = [await Captain.signOn(server, "Anne"), await Captain.signOn(server, "Bart")];
  const buy = { kind: "buy", good: "wood", quantity: 0.1 };
  const answers = [];
  for (let round = 0; round < 60; round++) answers.push(await anne.order(buy));
  expect([answers[0], answers.at(-1)]).toEqual(["200", "429"]);
  const [{ bytes }] = sql(
    spindrift,
    "SELECT sum(length(intent)) AS bytes FROM intents WHERE intent LIKE '%buy%'",
  );
  expect(bytes).toBeLessThan((0.2 * 2 ** 20) / 48);
  expect(await bart.order(buy)).toBe("200");
});
