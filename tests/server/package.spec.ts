import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { freePort, soon } from "../fixtures/probes";
import { buildFolder, expect, test } from "../fixtures/server";

test("the Debian package, unpacked elsewhere and started as its unit says, serves the viewer", async ({
  spindrift,
}) => {
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: spindrift.folder, encoding: "utf8" });
  run(
    "cpack",
    "--config",
    join(buildFolder, "CPackConfig.cmake"),
    "-B",
    spindrift.folder,
    "-D",
    "CPACK_DEBIAN_FILE_NAME=made.deb",
  );
  run("dpkg-deb", "--extract", "made.deb", "root");
  expect(run("dpkg-deb", "--field", "made.deb", "Depends")).toContain("libsqlite3");
  expect(statSync(spindrift.path("root/etc/default/spindrift")).mode & 0o077).toBe(0);

  const unit = readFileSync(spindrift.path("root/lib/systemd/system/spindrift.service"), "utf8");
  const [program, ...args] = /^ExecStart=(.*)$/m.exec(unit)![1].split(" ");
  const port = await freePort();
  const server = spindrift.spawn(spindrift.path(`root${program}`), args, {
    SPINDRIFT_PORT: String(port),
    SPINDRIFT_ISLANDS: "12",
  });
  await soon(() => server.stdout).toContain(`:${port}/`);
  const url = `http://127.0.0.1:${port}/`;
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())![1];
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
  expect(await server.stop()).toBe(0);
});
