import type { Realm, War } from "@spindrift/client";
import { runTo, soon, tickOf } from "../fixtures/probes";
import { command, day } from "../fixtures/realms";
import { atWar, invade, prize, serveRivals, until } from "../fixtures/rivals";
import { expect, test } from "../fixtures/server";
import { rewind } from "../fixtures/side-worlds";
import { Viewer } from "../fixtures/viewer";
import { output, sql } from "../fixtures/world-file";

test("a war is in the stream and its log, and is the same after a crash and in a rewind", async ({
  spindrift,
}) => {
  const { server, realm } = await serveRivals(spindrift, atWar);
  const [{ id, name }] = (await server.get("wars")).items;
  await runTo(server, 10);
  const early = await server.get(`wars/${id}`);
  await runTo(server, day / 4);
  await invade(server, realm);
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.look({ x: 0, y: 0, w: 10, h: 10 });
  await soon(() => viewer.mirror.rows("wars")).toMatchObject([{ id, name }]);
  await soon(() => viewer.mirror.rows("squadrons")).toMatchObject([{ realm, task: "land", port: prize }]);

  await until<War>(server, `wars/${id}`, ({ captures }) => captures.length);
  const tick = Math.ceil((await tickOf(server)) / day + 0.01) * day;
  await runTo(server, tick);
  await soon(async () => (await server.get("timeline")).last_tick).toBe(tick);
  const kinds = (await server.get(`wars/${id}/log`)).items.map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(["war_declared", "troops_landed", "port_occupied"]));
  const late = await server.get(`wars/${id}`);
  expect((await server.get(`realms/${realm}/log`)).items).toContainEqual(
    expect.objectContaining({ kind: "troops_landed" }),
  );
  const told = (await server.get("events?kind=land_battle&after=0")).items.filter(({ data }) => data.war);
  const fought = late.battles.filter(({ at_sea, victor }) => !at_sea && victor);
  expect(fought.map(({ attackers, defenders }) => attackers.lost + defenders.lost)).toEqual(
    told.map(({ data }) => Math.round(data.amount ?? 0)),
  );
  expect(late.attacking.dead + late.defending.dead).toBe(late.dead);

  await server.stop("SIGKILL");
  const resumed = await spindrift.serve({ paused: true });
  expect(await resumed.get(`wars/${id}`)).toEqual(late);
  const { side } = await rewind(await Viewer.join(resumed.socketUrl), resumed, 10);
  expect(await resumed.get(`wars/${id}?side=${side}`)).toEqual(early);
});

test("a host can set two realms at war in a running sea, but only once", async ({ spindrift }) => {
  const { server, realm, foe } = await serveRivals(spindrift, {});
  const intent = { kind: "patch", scenario: { relations: [{ realm, with: foe, ...atWar }] } };
  await command(server, intent);
  expect((await server.get("wars")).items).toHaveLength(1);
  const again = await server.post("intents", intent);
  expect((await again.json()).detail).toContain("at war already");
  expect((await server.get("wars")).items).toHaveLength(1);
});

test("a wild isle is among the ports of the world file only once it is settled", async ({ spindrift }) => {
  const colonies = { wild_share: 0.1, range_days: 100, hardihood: 1, claim_days: 0, party_days: 0 };
  const { server, realm } = await serveRivals(spindrift, {}, { colonies });
  await runTo(server, day);
  const isle = (await server.get("almanac")).ports;
  const kept = () => sql(spindrift, `SELECT name FROM ports WHERE id >= ${isle}`);
  await command(server, { kind: "send_squadron", realm, task: "settle", port: isle });
  await until<Realm>(server, `realms/${realm}`, ({ abroad }) => abroad.isles[0]?.won);
  expect(kept()).toEqual([]);

  await command(server, { kind: "send_squadron", realm, task: "proclaim", port: isle });
  await until<Realm>(server, `realms/${realm}`, ({ ports }) => ports > 2);
  await runTo(server, (await tickOf(server)) + 2 * day);
  await soon(kept).toEqual([{ name: (await server.get(`ports/${isle}`)).name }]);
  await server.stop();
  await output(spindrift, "verify world.db");
});
