// ESLint's part in keeping the viewer's imports pointing one way.
import { dirname, join, relative } from "node:path";

/** A folder imports only from those in the tiers before its own. */
const tiers = [["state"], ["ui", "chart"], ["subjects", "features"], ["shell"]];
/** Each folder in one of these is known to the rest by its index alone. */
const partitioned = ["subjects", "features"];
const deepest = 3;

/** For the files that lie `depth` folders down in `folder`. */
function restrictions(folder, depth) {
  const tier = tiers.findIndex((folders) => folders.includes(folder));
  const allowed = tiers.slice(0, tier).flat();
  const up = (steps) => `^(\\.\\./){${steps}}`;
  const patterns = [
    {
      regex: `${up(depth + 1)}(?!(${allowed.join("|")})/)`,
      message: `${folder}/ may import from ${allowed.join(", ") || "no other folder"}.`,
    },
    { regex: `^(\\.\\./)+(${partitioned.join("|")})/[^/]+/`, message: "Import it by its index." },
  ];
  if (partitioned.includes(folder) && depth > 0)
    patterns.push({ regex: `${up(depth)}[^./]+/`, message: "Import it by its index." });
  return {
    files: [`web-viewer/src/${folder}/${"*/".repeat(depth)}*.{ts,tsx}`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

/** Every import of one of our files by another, those of types included. */
function importsIn(program) {
  const checker = program.getTypeChecker();
  return program
    .getRootFileNames()
    .flatMap((from) => program.getSourceFile(from).statements.map((statement) => [from, statement]))
    .flatMap(([from, { moduleSpecifier: name }]) => {
      const target = name?.text.startsWith(".") && checker.getSymbolAtLocation(name)?.valueDeclaration;
      return target ? [{ from, to: target.fileName, name }] : [];
    });
}

/** A way from `from` to `goal`, where `next` gives the places one step on. */
function wayBetween(from, goal, next, seen = new Set()) {
  if (from === goal) return [goal];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const step of next(from)) {
    const rest = wayBetween(step, goal, next, seen);
    if (rest) return [from, ...rest];
  }
}

// No plugin looks for circles among folders. An import within a folder is judged among that folder's files.
const noCircles = {
  create: ({ filename, sourceCode, report, cwd }) => ({
    Program() {
      const imports = importsIn(sourceCode.parserServices.program);
      for (const { from, to, name } of imports.filter(({ from }) => from === filename)) {
        const placeOf = dirname(from) === dirname(to) ? (file) => file : (file) => dirname(file);
        const next = (place) =>
          imports.filter((one) => placeOf(one.from) === place).map((one) => placeOf(one.to));
        const way = wayBetween(placeOf(to), placeOf(from), next);
        if (!way) continue;
        const circle = [placeOf(from), ...way].map((place) => relative(join(cwd, "web-viewer/src"), place));
        report({
          loc: sourceCode.getLocFromIndex(name.getStart()),
          message: `A circle: ${circle.join(" → ")}`,
        });
      }
    },
  }),
};

export const oneWayImports = [
  ...tiers
    .flat()
    .flatMap((folder) => Array.from({ length: deepest + 1 }, (_, depth) => restrictions(folder, depth))),
  {
    files: ["web-viewer/src/**/*.{ts,tsx}"],
    plugins: { viewer: { rules: { "no-circles": noCircles } } },
    rules: { "viewer/no-circles": "error" },
  },
];
