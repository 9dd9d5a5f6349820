// Bundles the viewer and writes it as the C++ table that server/assets/assets.hpp declares.
//   node web-viewer/build.js TABLE NOTICES
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";

const contentTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".woff2": "font/woff2",
};

// Every browser is given a copy of other people's work, so it can have their notices too.
const noticesName = "notices.txt";

const script = "web-viewer/src/main.tsx";

const { outputFiles, metafile } = await build({
  entryPoints: { viewer: script, icon: "web-viewer/icon.svg" },
  entryNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  // The first with both :has() and color-mix(), which esbuild cannot rewrite for older ones.
  target: ["chrome111", "firefox121", "safari16.2"],
  outdir: "bundle",
  write: false,
  metafile: true,
  banner: { js: `/*! Licences: ${noticesName} */` },
  logLevel: "warning",
});

// The page's one stylesheet has the rules of the screens that come later, so their own are not needed.
const files = outputFiles
  .map(({ path, contents }) => ({ name: basename(path), body: Buffer.from(contents), hashed: true }))
  .filter(({ name }) => !name.endsWith(".css") || name.startsWith("viewer-"));

// Named in the page, what the script imports at once is fetched beside it and not after it.
const preloads = Object.values(metafile.outputs)
  .find(({ entryPoint }) => entryPoint === script)
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}" />`);

// The page says {{viewer.js}}, and gets that file's hashed name.
const page = readFileSync("web-viewer/index.html", "utf8")
  .replace("</head>", `${preloads.join("")}</head>`)
  .replace(/\{\{(\w+)(\.\w+)\}\}/g, (_, stem, extension) => {
    return files.find(({ name }) => name.startsWith(`${stem}-`) && name.endsWith(extension)).name;
  });

function literal(bytes) {
  const escaped = bytes
    .toString("latin1")
    .replace(/[^ -~]|["\\?]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `{"${escaped}", ${bytes.length}}`;
}

function asset({ name, body, hashed = false }) {
  const gzip = gzipSync(body, { level: 9 });
  const etag = `"${createHash("sha256").update(body).digest("hex").slice(0, 16)}"`;
  const texts = [`/${name}`, contentTypes[extname(name) || ".html"], etag].map((text) =>
    JSON.stringify(text),
  );
  const worthwhile = gzip.length < body.length * 0.95;
  return `Asset{${texts.join(", ")},\n${literal(body)},\n${worthwhile ? literal(gzip) : "{}"}, ${hashed}},`;
}

const licences = { name: noticesName, body: Buffer.from(notices(metafile)) };
writeFileSync(argv[3], licences.body);

writeFileSync(
  argv[2],
  `#include "server/assets/assets.hpp"

std::span<const spindrift::net::Asset> spindrift::net::viewer_assets() {
    static constexpr Asset all[] = {
${[{ name: "", body: Buffer.from(page) }, licences, ...files].map(asset).join("\n")}
    };
    return all;
}
`,
);
