// What a connection may do as its rights, and the world, change under it.
import { merge } from "../../web-viewer/src/features/lanes/merge";
import { inPlainWords } from "../../web-viewer/src/state/refusal";
import { serveBargain } from "../fixtures/players";
import { adminToken, expect, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";

test("a socket that signs out, or whose player is removed, is a watcher's again", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.request({ type: "auth", token: adminToken });
  expect(await viewer.request({ type: "clock", speed: 2 })).toMatchObject({ type: "ack" });
  await viewer.request({ type: "sign_out" });
  expect(await viewer.request({ type: "clock", speed: 3 })).toMatchObject({ code: "unauthorized" });

  const { player, token } = await viewer.request({ type: "sign_on", name: "Anne" });
  await server.post("intents", { kind: "remove_player", id: player });
  for (const request of [{ type: "helm" }, { type: "auth", token }])
    expect(await viewer.request(request)).toMatchObject({ code: "unauthorized" });
  for (const type of ["drill", "return"])
    expect(await viewer.request({ type })).toMatchObject({ type: "ack" });
  expect(await viewer.request({ type: "sign_on", name: "Mary" })).toMatchObject({ type: "ack" });
});

test("of two reweaves made from one net, the second is refused, and the first can be sent again", async ({
  spindrift,
}) => {
  const server = await serveBargain(spindrift);
  const reweave = async (x: number) =>
    (
      await server.post("intents", {
        intent: { kind: "reweave", pins: [{ x, y: 1100 }] },
        reweaves_seen: 0,
        key: `pin ${x}`,
      })
    ).json();
  expect(await reweave(900)).toEqual({ tick: 0 });
  expect(await reweave(900)).toEqual({ tick: 0 });
  expect(await reweave(600)).toMatchObject({ reason: "rewoven" });
  expect((await server.get("lanes")).pins).toMatchObject([{ x: 900 }]);
});

test("joined plans keep what either admin added, and every link its ends", () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((x) => ({ x, y: 0, junction: false }));
  const link = (pin: number, port: number) => ({ from: { pin }, to: { port } });
  const base = { pins: [a, b], links: [link(0, 7)] };
  const mine = { pins: [c], links: [link(0, 8)] };
  const theirs = { pins: [a, b, d], links: [link(0, 7), link(1, 9)] };
  expect(merge(base, mine, theirs)).toEqual({ pins: [b, d, c], links: [link(0, 9), link(2, 8)] });
});

test("the server's refusals are put to a person as sentences, without its fields", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const viewer = await Viewer.join(server.socketUrl);
  const told = async (request: object) => inPlainWords((await viewer.request(request)).message);
  expect(await told({ type: "branch" })).toBe("Only an admin may do this.");
  expect(await told({ type: "auth", token: "wrong" })).toBe("This is not a token that the server knows.");
  expect(await told({ type: "rewind", tick: "noon" })).toMatch(/^The moment must be a whole number/);
  expect(await told({ type: "drill", setup: { mode: "waves", first_wave: -1 } })).toMatch(
    /^The first wave must be/,
  );
  await viewer.request({ type: "auth", token: adminToken });
  await viewer.request({ type: "sign_on", name: "Anne" });
  expect(await told({ type: "sign_on", name: "Anne" })).toMatch(/^The name belongs to another captain/);
  expect(await told({ type: "intent", intent: { kind: "strike", player: 0 } })).toMatch(/^She [^:]*\.$/);
});
