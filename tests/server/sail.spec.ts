import { serveBargain } from "../fixtures/players";
import { soon } from "../fixtures/probes";
import { binary, expect, type Server, type Spindrift, test } from "../fixtures/server";

async function sail(spindrift: Spindrift, server: Server, flags: string[], typed: string) {
  const client = spindrift.spawn(binary, ["sail", server.url, ...flags]);
  client.child.stdin!.on("error", () => {}).end(typed);
  return { code: await client.exited, stdout: client.stdout, stderr: client.stderr };
}

const purseIn = (text: string) => Number([...text.matchAll(/Purse ([\d.]+) gold/g)].at(-1)![1]);

test("a voyage from a pipe buys, travels and sells at a profit, and is there after kill -9", async ({
  spindrift,
}) => {
  let server = await serveBargain(spindrift, { speed: 5 });
  const client = spindrift.spawn(binary, ["sail", server.url, "--name", "Anne"]);
  client.child.stdin!.write("\ufeffLOOK\r\nmar\nB 20 WO\n\n# a comment\nt timb\n");
  await soon(() => client.stdout).toContain("The sea is paused");
  await server.post("clock", { paused: false });
  client.child.stdin!.end("wait\nsell\nwho\nlog");
  expect(await client.exited, client.stderr).toBe(0);

  const said = client.stdout;
  expect(said).not.toContain("Refused");
  expect(said).toMatch(/^wood .* at Timberless/m);
  expect(said).toMatch(
    /Bought 20 wood[^]*Bound for Timberless: \d+ u on \d{3}°[^]*Arrived at Timberless[^]*Sold 20 wood/,
  );
  expect(said).toMatch(/^Anne, of the merchant /m);
  expect(said).toMatch(/^Day .*landed wood at Timberless/im);
  expect(purseIn(said)).toBeGreaterThan(350);

  await server.stop("SIGKILL");
  server = await serveBargain(spindrift, { paused: false, speed: 20 });
  const token = /--token (\w+)/.exec(said)![1]!;
  const again = await sail(spindrift, server, ["--token", token], "go home\ngo s 3\nn\nquit\nlook\n");
  expect(again.stdout).toMatch(
    /Lying idle at Timberless[^]*Lying idle at Home[^]*Lying idle\.[^]*Lying idle\./,
  );
  expect(again.stdout).not.toMatch(/Arrived|Refused/);
  expect(purseIn(again.stdout)).toBe(purseIn(said));
});

test("what cannot be done is explained, and costs nothing", async ({ spindrift }) => {
  const server = await serveBargain(spindrift);
  const { code, stdout } = await sail(
    spindrift,
    server,
    ["--name", "Anne"],
    "dance\nbuy w\nbuy 999 wood\ntravel atlantis\npir\nhelp\nstat\n",
  );
  expect(code).toBe(0);
  expect(stdout.split("\n").filter((line) => line.startsWith("Refused"))).toEqual([
    expect.stringContaining('"dance" is no command'),
    expect.stringContaining("which good: wood, weapons?"),
    expect.stringContaining("room for only 64"),
    expect.stringContaining('"atlantis" is no port'),
    expect.stringContaining('"pir" is no command'),
  ]);
  expect(purseIn(stdout)).toBe(300);

  for (const [flags, cause] of [
    [["--name", "anne"], "another captain"],
    [["--token", "wrong"], "not a token"],
    [[], "--name"],
  ] as const) {
    expect(await sail(spindrift, server, [...flags], "")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  }
});
