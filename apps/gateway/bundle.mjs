// Bundles the command and the library with the workspace's packages, so that they install as one tarball.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { build } from "esbuild";
import { withFastSpreads } from "./spreads.mjs";

const shared = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // From source, because the built client has its own copies of protocol and signing. "module" is esbuild's default.
  conditions: ["@tillgate/source", "module"],
  // A native addon cannot be bundled. The root package.json depends on it.
  external: ["better-sqlite3"],
  // CommonJS dependencies require Node's own modules, which an ES module can do only through this.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  // Less to parse at each start. Names are kept, so that stack traces still read well.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 160,
  logLevel: "warning",
};

async function bundle(options) {
  const { outputFiles } = await build({ ...shared, ...options, write: false });
  mkdirSync(options.outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    writeFileSync(path, withFastSpreads(text), { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

const ENTRIES = ["index", "contracts"];
const SPECIFIER = /(?<=^(?:import|export|\}).* from "|^import "|\bimport\(")[^"]+/gm;

/** Copies the declarations that the entries lead to into dist/types/<package>. Returns what they still import. */
function bundleDeclarations() {
  execSync("tsc -p tsconfig.library.json", { stdio: "inherit" });
  const libraries = new Set();
  const files = new Set(ENTRIES.map((entry) => `gateway/library/${entry}`));
  for (const file of files) {
    const [owner, ...rest] = file.split("/");
    const folder = owner === "gateway" ? "dist/emitted/apps/gateway/src" : `../../packages/${owner}/dist`;
    const text = readFileSync(`${posix.join(folder, ...rest)}.d.ts`, "utf8").replace(SPECIFIER, (specifier) => {
      const [, name, entry = "index"] = /^@tillgate\/([^/]+)(?:\/(.+))?$/.exec(specifier) ?? [];
      if (!name && !specifier.startsWith(".")) {
        if (!isBuiltin(specifier)) libraries.add(specifier.match(/^(@[^/]+\/)?[^/]+/)[0]);
        return specifier;
      }
      const target = name ? `${name}/${entry}` : posix.join(posix.dirname(file), specifier.replace(/\.[jt]s$/, ""));
      files.add(target);
      return `./${posix.relative(posix.dirname(file), target)}.js`;
    });
    mkdirSync(posix.dirname(`dist/types/${file}`), { recursive: true });
    // A project loads Node's types only if something asks for them.
    const reference = file.startsWith("gateway/library/") ? '/// <reference types="node" />\n' : "";
    writeFileSync(`dist/types/${file}.d.ts`, reference + text);
  }
  rmSync("dist/emitted", { recursive: true });
  return [...libraries];
}

rmSync("dist", { recursive: true, force: true });
// Apart, because sharing chunks with the library would give the command more files to load at each start.
await Promise.all([
  bundle({ entryPoints: { tillgate: "src/cli/main.ts" }, outdir: "dist" }),
  bundle({ entryPoints: ENTRIES.map((entry) => `src/library/${entry}.ts`), outdir: "dist/library" }),
]);

const { dependencies, peerDependencies } = JSON.parse(readFileSync("../../package.json", "utf8"));
for (const name of bundleDeclarations().filter((library) => !dependencies[library] && !peerDependencies[library])) {
  console.error(`The library's types import ${name}. Add it to the dependencies in the root package.json.`);
  process.exitCode = 1;
}
