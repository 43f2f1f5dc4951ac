// Bundles the command and the library with the workspace's packages, so that they install as one tarball.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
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

rmSync("dist", { recursive: true, force: true });
// Apart, because sharing chunks with the library would give the command more files to load at each start.
await Promise.all([
  bundle({ entryPoints: { tillgate: "src/cli/main.ts" }, outdir: "dist" }),
  bundle({ entryPoints: ENTRIES.map((entry) => `src/library/${entry}.ts`), outdir: "dist/library" }),
]);
