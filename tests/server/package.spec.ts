import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { freePort, soon } from "../fixtures/probes";
import { buildFolder, expect, test } from "../fixtures/server";

test("the Debian package passes lintian, has its notices, and serves the viewer as its unit says", async ({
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
  expect(run("dpkg-deb", "--field", "made.deb", "Depends")).toMatch(/libcurl4.*libsqlite3/);
  expect(statSync(spindrift.path("root/etc/default/spindrift")).mode & 0o077).toBe(0);

  expect(run("lintian", "--fail-on", "none", "made.deb")).not.toMatch(/^E:/m);
  const copyright = readFileSync(spindrift.path("root/usr/share/doc/spindrift/copyright"), "utf8");
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  // The last is there only because another needs it.
  for (const name of [...Object.keys(dependencies), "d3-color"]) {
    expect(copyright).toContain(`==== ${name} `);
    expect(copyright).toContain(
      readFileSync(`node_modules/${name}/LICENSE`, "utf8").replaceAll("\r", "").trim(),
    );
  }
  for (const [library, words] of Object.entries({
    boost: "Boost Software License",
    cli11: "Redistributions in binary form",
    fmtlib: "Victor Zverovich",
    "nlohmann-json": "Niels Lohmann",
  })) {
    const file = new RegExp(`^  ${library}.*: (/\\S+)$`, "m").exec(copyright)![1];
    expect(gunzipSync(readFileSync(spindrift.path(`root${file}`))).toString()).toContain(words);
  }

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
  const notices = /\/\*! Licences: (\S+) \*\//.exec(await (await fetch(new URL(script, url))).text())![1];
  expect(await (await fetch(new URL(notices, url))).text()).toContain("SIL OPEN FONT LICENSE");
  expect(await server.stop()).toBe(0);
});
