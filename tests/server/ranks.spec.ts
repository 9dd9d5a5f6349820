// The tables here are written out, so that a new route or intent fails until someone says who may use it.
import { readFile, writeFile } from "node:fs/promises";
import { test } from "../fixtures/nats";
import { Captain } from "../fixtures/players";
import { readiness, soon } from "../fixtures/probes";
import { adminToken, expect, type Server } from "../fixtures/server";
import { act, appoint, getAs, objection, order, read } from "../fixtures/staff";
import { Viewer } from "../fixtures/viewer";
import { complaint, sql } from "../fixtures/world-file";

const document = JSON.parse(await readFile("schema/openapi.json", "utf8"));

const ranks = ["watcher", "player", "moderator", "admin"] as const;
type Rank = (typeof ranks)[number];

/** Each entry is those who may, and then what they may. */
function table(rows: [readonly Rank[], string][]): Map<string, readonly Rank[]> {
  return new Map(
    rows.flatMap(([who, names]) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => [name, who] as const),
    ),
  );
}

const captains = ["player", "admin"] as const;
const staff = ["moderator", "admin"] as const;
const admins = ["admin"] as const;

/** Any other GET is for anyone. */
const routes = table([
  [ranks, "POST/players POST/drills/compare"],
  [["player", ...staff], "POST/intents POST/intents/check POST/players/{id}/token"],
  [captains, "GET/players/{id}/helm"],
  [
    staff,
    `GET/invitations POST/invitations POST/invitations/{id}/revoke GET/bans POST/bans POST/bans/{id}/revoke
    GET/players/{id}/address`,
  ],
  [
    admins,
    `GET/digest POST/clock POST/clock/step POST/drafts POST/branches POST/rules/preview POST/about GET/staff
    POST/staff POST/staff/{id}/revoke GET/audit GET/upkeep POST/backups`,
  ],
]);

const socketRequests = table([
  [
    ranks,
    "view auth sign_out sign_on players leaderboard logbook realms about rewind drill drill_status drill_quit return",
  ],
  [["player", ...staff], "intent check"],
  [captains, "helm look find_ports"],
  [admins, "clock step branch"],
]);

/** A realm's commands are also for the player who rules it, which careers.spec.ts tries. */
const intents = table([
  [
    captains,
    `begin_visitation cast start_again record_wave hand_over plan_voyage sail_to travel steer buy sell provision
    repair arm take_contract take_commission take_marque attack break_off aim strike raise_black_flag lay_up
    set_standing_orders buy_hull sell_hull refit shift_flag set_route deposit withdraw borrow repay insure
    buy_warehouse store load buy_shares sell_shares take_office leave_office set_agenda`,
  ],
  [staff, "set_sign_on remove_player rename_player replace_token redact_name"],
  [
    admins,
    `set_rules patch announce sign_on set_voyage reweave set_budget set_stockpile take_loan repay_loan build_work
    build_workshop close_workshop set_workshop set_focus start_research call_election appoint_party enact_reform
    take_charter suppress_movement restore_order take_decision choose_option set_council send_envoy answer_offer
    release_vassal fabricate_cause declare_war call_ally add_war_goal offer_peace set_influence use_influence
    invest_abroad press_claim take_side yield_crisis build_ship raise_company disband recruit_leader set_footing
    send_squadron recall_squadron raise_colony set_regency grant_throne`,
  ],
]);

function verdictOn(code: string | undefined): string {
  expect(code).not.toMatch(/internal|too_many_requests|unavailable/);
  return code === "unauthorized" || code === "forbidden" ? code : "let in";
}

function due(rank: Rank, who: readonly Rank[] | undefined): string {
  if (!who) return "a line in this file's table";
  if (who.includes(rank)) return "let in";
  return rank === "watcher" ? "unauthorized" : "forbidden";
}

async function verdictOf(response: Response): Promise<string> {
  return verdictOn(response.ok ? "ok" : (await response.json()).code);
}

async function tryEverything(server: Server, rank: Rank, token: string, player: number): Promise<void> {
  const found: Record<string, string> = {};
  const wanted: Record<string, string> = {};
  for (const { properties } of document.components.schemas.Intent.anyOf) {
    const kind = properties.kind.const;
    found[`intent ${kind}`] = await verdictOf(await server.post("intents", { kind }, token));
    wanted[`intent ${kind}`] = due(rank, intents.get(kind));
  }
  for (const type of Object.keys(document.components.schemas.SocketRequests.properties)) {
    const viewer = await Viewer.join(server.socketUrl);
    if (token) await viewer.request({ type: "auth", token });
    found[`socket ${type}`] = verdictOn((await viewer.request({ type })).code ?? "ok");
    wanted[`socket ${type}`] = due(rank, socketRequests.get(type));
    viewer.socket.close();
  }
  // A new token voids the one in use, so that goes last.
  const paths = Object.keys(document.paths).filter((path) => path.startsWith("/api/v1"));
  for (const path of paths.sort((a, b) => Number(a.endsWith("/token")) - Number(b.endsWith("/token")))) {
    for (const method of Object.keys(document.paths[path])) {
      const name = method.toUpperCase() + path.slice("/api/v1".length);
      const target = path
        .slice("/api/v1/".length)
        .replace("{id}", path.includes("players") ? `${player}` : "999");
      found[name] = await verdictOf(
        await (method === "get" ? getAs(server, target, token) : server.post(target, {}, token)),
      );
      wanted[name] = due(rank, routes.get(name) ?? (method === "get" ? ranks : undefined));
    }
  }
  expect(found, rank).toEqual(wanted);
  expect([...routes.keys()].filter((name) => !(name in found))).toEqual([]);
}

for (const way of ["directly", "through a relay"]) {
  test(`every route, request and intent lets in just the ranks that it should, ${way}`, async ({
    spindrift,
    nats,
  }) => {
    await nats.start();
    const flags = { "request-rate": 100_000 };
    let server = await spindrift.serve({
      paused: true,
      nats: nats.url,
      "side-worlds-per-client": 8,
      ...flags,
    });
    if (way !== "directly") server = await nats.relay(flags);
    await soon(() => readiness(server)).toBe("ready");
    const anne = await Captain.signOn(server, "Anne");
    await tryEverything(server, "watcher", "", anne.id);
    await tryEverything(server, "player", anne.token, anne.id);
    await tryEverything(server, "moderator", (await appoint(server, "Mo", "moderator")).token, anne.id);
    await tryEverything(server, "admin", (await appoint(server, "Ada", "admin")).token, anne.id);
  });
}

test("a moderator who also sails commands her own ship, and no other", async ({ spindrift }) => {
  const server = await spindrift.serve({ paused: true });
  const anne = await Captain.signOn(server, "Anne");
  const viewer = await Viewer.join(server.socketUrl);
  const { token } = await appoint(server, "Mo", "moderator");
  expect(await viewer.request({ type: "auth", token })).toMatchObject({
    admin: false,
    moderator: true,
    staff_name: "Mo",
  });
  const { player } = await viewer.request({ type: "sign_on", name: "Mo at sea" });
  const steer = (who: number) =>
    viewer.request({ type: "intent", intent: { kind: "steer", heading: 9, player: who } });
  expect(await steer(player)).toMatchObject({ type: "ack" });
  expect(await steer(anne.id)).toMatchObject({ code: "forbidden" });
  expect(await objection(server, `players/${player}/token`, {}, anne.token)).toMatch(/^403/);
});

test("a token is revoked on every connection and for good, and the audit says who did what", async ({
  spindrift,
}) => {
  let server = await spindrift.serve({ paused: true });
  const [ada, mo] = [await appoint(server, "Ada", "admin"), await appoint(server, "Mo", "moderator")];
  expect(await objection(server, "staff", { name: "ADA", rank: "admin" })).toMatch(/^422 name:/);
  expect(await objection(server, "staff", { name: "Bo", rank: "player" })).toMatch(/^400 rank:/);
  const viewer = await Viewer.join(server.socketUrl);
  await viewer.request({ type: "auth", token: ada.token, name: "Someone else" });
  expect(await viewer.request({ type: "clock", speed: 3 })).toMatchObject({ by: "Ada" });
  await order(server, { kind: "set_sign_on", open: false }, mo.token);
  await act(server, `staff/${ada.id}/revoke`);
  expect(await viewer.request({ type: "clock", speed: 4 })).toMatchObject({ code: "unauthorized" });
  await server.stop("SIGKILL");

  server = await spindrift.serve({ paused: true });
  expect((await server.post("clock", { speed: 4 }, ada.token)).status).toBe(401);
  expect((await getAs(server, "bans", mo.token)).status).toBe(200);
  expect((await appoint(server, "Ada", "admin")).id).toBe(3);
  const first = await read(server, "audit?limit=4");
  const rest = await read(server, `audit?cursor=${first.next}`);
  expect(
    [...first.items, ...rest.items].reverse().map(({ name, address, deed }) => `${name} ${address} ${deed}`),
  ).toEqual([
    'admin 127.0.0.1 appointed "Ada" as admin 1',
    'admin 127.0.0.1 appointed "Mo" as moderator 2',
    "Ada 127.0.0.1 set the clock: speed=3",
    expect.stringMatching(/^Mo 127.0.0.1 ordered at tick 0: {"kind":"set_sign_on","open":false/),
    'admin 127.0.0.1 revoked the token of "Ada", admin 1',
    'admin 127.0.0.1 appointed "Ada" as admin 3',
  ]);
  expect(JSON.stringify([sql(spindrift, "SELECT * FROM host_records"), first, spindrift.logs])).not.toContain(
    mo.token,
  );
});

test("the admin's token may be in a file, however it was saved", async ({ spindrift }) => {
  const flags = { "admin-token": undefined, "admin-token-file": "token", paused: true };
  for (const bytes of [
    `${adminToken}\n`,
    `\ufeff${adminToken}\r\n`,
    Buffer.from(`\ufeff${adminToken}\r\n`, "utf16le"),
  ]) {
    await writeFile(spindrift.path("token"), bytes);
    const server = await spindrift.serve(flags);
    await act(server, "clock", { speed: 2 });
    await server.stop();
    expect(server.stdout).not.toContain("admin=");
  }
  expect(await complaint(spindrift, "serve --admin-token-file token --admin-token x")).toContain("not both");
  expect(await complaint(spindrift, "serve --admin-token-file none")).toContain(
    "--admin-token-file: cannot read none",
  );
  await writeFile(spindrift.path("token"), "two secrets");
  expect(await complaint(spindrift, "serve --admin-token-file token")).toMatch(
    /token must hold the token alone(?!.*secrets)/,
  );
});
