// Sound requests and frames, damaged by seeded dice and sent down real connections.
import assert from "node:assert/strict";
import { metric, soon } from "../fixtures/probes";
import { seeded } from "../fixtures/seeded";
import { expect, type Server, type Spindrift, test } from "../fixtures/server";
import { Viewer } from "../fixtures/viewer";
import { chunk, exchange, handshake, head } from "../fixtures/wire";

const trials = Number(process.env.FUZZ_TRIALS ?? 400);
const firstSeed = Number(process.env.FUZZ_SEED ?? 1);

const body = '{"name":"Anne","port":1}';
const chunked = head("POST /api/v1/players", { "Transfer-Encoding": "chunked" });
const requests = [
  head("GET /healthz", { "If-None-Match": '"a", *', "Accept-Encoding": "gzip;q=0.5" }),
  head("GET /api/v1/events?q=a+%C3%A9&limit=2", { Authorization: "Bearer x", "X-Forwarded-For": "[::1]:80" }),
  head("GET http://sea:80/api/v1/pilot?x=1&y=2.5"),
  head("OPTIONS /api/v1/clock", { Origin: "http://[::1]:80", "Access-Control-Request-Method": "POST" }),
  head("POST /api/v1/players", { "Content-Length": body.length, Expect: "100-continue" }) + body,
  `${chunked}${chunk(body.slice(0, 9), ';a="b"')}${chunk(body.slice(9))}0\r\nX: y\r\n\r\n`,
  `${chunked}0;a=b\r\nX: y\r\n\r\n`,
  head("GET /ws", { ...handshake, Origin: "http://sea", "Sec-WebSocket-Protocol": "spindrift.v1" }),
];
const messages = [
  '{"type":"view","id":1,"x":0,"y":0,"w":900,"h":600}',
  '{"type":"auth","id":"a","token":"x","name":"Anne"}',
  '{"type":"players","limit":2}',
  '{"type":"logbook","ship":0}',
  '{"type":"intent","key":"k","intent":{"kind":"set_voyage"}}',
];
const splinters = [...'\0\t\r\n "%&,/:;=?@[\\{a0\x80\xff', "\r\n", "\r\n\r\n", "\r\n ", "%0", "-1", "1e999"];

class Dice {
  private readonly draw: () => number;

  constructor(seed: number) {
    this.draw = seeded(seed);
  }

  below(limit: number): number {
    return Math.floor(this.draw() * limit);
  }

  pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** Up to three times. The long runs lie on either side of each limit. */
  damage(bytes: string): string {
    for (let left = this.below(4); left > 0; left--) {
      // Half of the time at the end of a line, where a run lengthens a field without spoiling it.
      const anywhere = this.below(bytes.length + 1);
      const at = this.pick([anywhere, Math.max(bytes.indexOf("\r\n", anywhere), 0)]);
      const insertion = this.pick([
        () => "",
        () => String.fromCharCode(this.below(256)),
        () => this.pick(splinters),
        () => this.pick(["a", "0", this.pick(splinters)]).repeat(this.pick([17, 4000, 32_700, 70_000])),
        () => bytes.slice(this.below(at), at),
        () => `\r\n${this.pick(this.pick(requests).split("\r\n"))}`,
      ])();
      bytes = bytes.slice(0, at) + insertion + bytes.slice(at + this.pick([0, 0, 1, this.below(30)]));
    }
    return bytes;
  }

  inTwo(bytes: string): [string, string] {
    const at = this.below(bytes.length + 1);
    return [bytes.slice(0, at), bytes.slice(at)];
  }
}

/** `first` holds the final bit and the opcode. The mask is zero, so the payload goes as it is. */
function frame(first: number, payload: string): string {
  const width = payload.length < 126 ? 0 : payload.length < 65_536 ? 2 : 8;
  const length = Buffer.alloc(8);
  length.writeUInt32BE(payload.length, 4);
  const short = { 0: payload.length, 2: 126, 8: 127 }[width];
  return `${String.fromCharCode(first, 0x80 | short)}${length.toString("latin1", 8 - width)}\0\0\0\0${payload}`;
}

function someFrames(dice: Dice): string {
  const message = dice.damage(dice.pick(messages));
  const [start, rest] = dice.inTwo(message);
  return dice.pick([
    frame(0x81, message),
    frame(0x01, start) + frame(0x89, "ping") + frame(0x80, rest),
    frame(dice.pick([0x82, 0x88, 0x89, 0x8a, dice.below(256)]), start),
    dice.damage(frame(0x81, message)),
  ]);
}

/** Runs the trials beside a viewer who must notice nothing. They use `assert`: each `expect` is recorded. */
async function fuzz(
  spindrift: Spindrift,
  trial: (server: Server, dice: Dice) => Promise<void>,
): Promise<void> {
  test.setTimeout(120_000 + trials * 100);
  const server = await spindrift.serve({ paused: true, "request-rate": 1e6, "trusted-proxy": "127.0.0.1" });
  const bystander = await Viewer.join(server.socketUrl);
  for (let seed = firstSeed; seed < firstSeed + trials; seed++) {
    try {
      await trial(server, new Dice(seed));
      assert.doesNotMatch(server.stderr, / error |terminate/);
    } catch (cause) {
      throw new Error(`With FUZZ_SEED=${seed}`, { cause });
    }
  }
  expect(await bystander.request({ type: "players" })).toMatchObject({ type: "ack" });
  // Hers, and the one that asks.
  await soon(() => metric(server, "spindrift_connections")).toBe(2);
  expect(await server.stop()).toBe(0);
}

test("damaged HTTP gets sound answers, and costs nobody else anything", async ({ spindrift }) => {
  const seen = new Set<number>();
  await fuzz(spindrift, async (server, dice) => {
    const request = dice.damage(dice.pick(requests)) + dice.pick(["", dice.pick(requests)]);
    for (const { status, body } of await exchange(server, ...dice.inTwo(request))) {
      seen.add(status);
      assert.ok(status < 500, body);
      if (status >= 400) assert.equal(JSON.parse(body).status, status);
    }
  });
  expect([...seen]).toEqual(expect.arrayContaining([101, 200, 400, 413]));
});

test("damaged WebSocket frames cost no more than their own connection", async ({ spindrift }) => {
  // The last three are close frames, with the codes 1002, 1007 and 1009.
  const outcomes = [
    '"type":"ack"',
    '"type":"error"',
    ...[..."\xea\xef\xf1"].map((code) => `\x88\x02\x03${code}`),
  ];
  const seen = new Set<string>();
  await fuzz(spindrift, async (server, dice) => {
    const frames = Array.from({ length: 1 + dice.below(4) }, () => someFrames(dice)).join("");
    const [reply] = await exchange(server, head("GET /ws", handshake), /\r\n\r\n/, ...dice.inTwo(frames));
    assert.equal(reply?.status, 101);
    for (const outcome of outcomes) if (reply!.body.includes(outcome)) seen.add(outcome);
  });
  expect(seen).toEqual(new Set(outcomes));
});
