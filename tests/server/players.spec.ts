import { readdir, readFile } from "node:fs/promises";
import { Captain, serveBargain } from "../fixtures/players";
import { runTo, soon } from "../fixtures/probes";
import { adminToken, expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

test("one player cannot command another's ship, see her helm, or do what is an admin's", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift);
  const anne = await Captain.signOn(server, "Anne");
  const bart = await Captain.signOn(server, "Bart");
  const before = await server.get(`ships/${anne.ship}`);

  expect(await bart.order({ kind: "travel", port: 1, ship: anne.ship })).toMatch(/^4.. not_your_ship$/);
  expect(await bart.order({ kind: "travel", port: 1, player: anne.id })).toBe("403");
  expect(await bart.order({ kind: "set_voyage", ship: anne.ship, stops: [{ port: 1 }] })).toBe("403");
  expect(await bart.order({ kind: "remove_player", id: anne.id })).toBe("403");
  expect((await server.post("clock", { paused: false }, bart.token)).status).toBe(403);
  expect((await bart.askForHelm(anne.id)).status).toBe(403);
  expect(await bart.order({ kind: "travel", port: 1 })).toBe("200");
  expect(await server.get(`ships/${anne.ship}`)).toEqual(before);

  const watcher = await Viewer.join(server.socketUrl);
  const intent = { kind: "travel", port: 1, player: anne.id };
  expect(await watcher.request({ type: "intent", intent })).toMatchObject({ code: "unauthorized" });
  await watcher.request({ type: "auth", token: bart.token });
  const shown = () => watcher.mirror.rows("helm").filter(({ name }) => name === "player");
  await soon(shown).toMatchObject([{ value: { name: "Bart" } }]);
});

test("a token outlives kill -9, is stored nowhere, and a journal with players replays", async ({
  spindrift,
}) => {
  let server = await spindrift.serve({ paused: true });
  const anne = await Captain.signOn(server, "Anne");
  const bart = await Captain.signOn(server, "Bart");
  await runTo(server, 3000);
  const { port, ports } = await anne.helm();
  const { good } = port.market.find(({ buy_refusal }: { buy_refusal: unknown }) => !buy_refusal);
  expect(await anne.order({ kind: "buy", good })).toBe("200");
  expect(
    await anne.order({
      kind: "travel",
      port: ports.find(({ refusal }: { refusal: unknown }) => !refusal).id,
    }),
  ).toBe("200");
  expect(await bart.order({ kind: "hand_over", to: "mate" })).toBe("200");
  await runTo(server, 9000);
  await Captain.signOn(server, "Carla");
  const helm = await anne.helm();

  await server.stop("SIGKILL");
  for (const file of await readdir(spindrift.folder))
    expect((await readFile(spindrift.path(file))).includes(anne.token), file).toBe(false);
  expect(spindrift.logs).not.toContain(anne.token);

  anne.server = server = await spindrift.serve({ paused: true });
  expect(await anne.helm()).toEqual(helm);
  await server.stop();
  expect(await spindrift.run(["verify", "world.db"])).toMatchObject({ code: 0 });
});

test("signing on again gives nothing, and the operator caps, closes and removes", async ({ spindrift }) => {
  const server = await serveBargain(spindrift, { "max-players": 2 });
  const anne = await Captain.signOn(server, "  Anne ");
  const refusal = async (name: string, token = "") => {
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    const body = JSON.stringify({ name });
    return (await (await fetch(`${server.url}api/v1/players`, { method: "POST", headers, body })).json())
      .reason;
  };
  expect(await refusal("ANNE")).toBe("name_taken");
  expect(await refusal("Anne II", anne.token)).toBe("already_signed_on");
  await Captain.signOn(server, "<b>Bart</b>");
  expect(await refusal("Carla")).toBe("muster_full");

  await server.post("intents", { kind: "remove_player", id: anne.id });
  expect(await anne.order({ kind: "repair" })).toBe("401");
  await server.post("intents", { kind: "set_sign_on", open: false });
  expect(await refusal("Carla")).toBe("sign_on_closed");
  expect(await server.get("players")).toMatchObject({ items: [{ name: "<b>Bart</b>" }], open: false });
});

test("the mate takes the helm from a player who has gone, and not from one who is watching", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift, { "away-seconds": 2 });
  const watching = await Viewer.join(server.socketUrl);
  await watching.request({ type: "sign_on", name: "Anne" });
  const bart = await Captain.signOn(server, "Bart");
  const helms = async () => (await server.get("players")).items.map(({ helm }: { helm: string }) => helm);

  await soon(helms).toEqual(["captain", "mate"]);
  await bart.order({ kind: "aim", at: "rig" });
  expect((await helms())[1]).toBe("captain");
  watching.socket.close();
  await soon(helms).toEqual(["mate", "mate"]);
});

test("an admin's connection may sail a ship too, and stays an admin's", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const both = await Viewer.join(server.socketUrl);
  await both.request({ type: "auth", token: adminToken });
  const { player, token } = await both.request({ type: "sign_on", name: "Anne" });
  expect(await both.request({ type: "auth", token })).toMatchObject({ admin: true, player });
  const intent = { kind: "buy", good: "wood", player };
  expect(await both.request({ type: "intent", intent })).toMatchObject({ type: "ack" });
  expect(await both.request({ type: "clock", speed: 2 })).toMatchObject({ type: "ack" });
});
