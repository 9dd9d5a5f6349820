// The licences of the packages that went into a bundle, as one text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`==== ${name} ${version} (${license}) ====`, ...texts].join("\n\n");
}

/** `metafile` is esbuild's account of the bundle. */
export function notices(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const each = [...new Set(folders)].sort().map(noticeOf);
  return `Spindrift's viewer holds these scripts, styles and typefaces.\n\n${each.join("\n\n")}\n`;
}
