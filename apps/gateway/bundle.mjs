// Bundles the command and the library with the workspace's packages, so that they install as one tarball.
import { rmSync } from "node:fs";
import { build } from "esbuild";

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

const LIBRARY = { index: "src/library/index.ts", contracts: "src/library/contracts.ts" };
/** A thread or a process is started from a file of its own name, beside the code that starts it. */
const SQLITE_WORKERS = {
  "sqlite-thread": "../../packages/store/src/sqlite-thread.js",
  "sqlite-reader": "../../packages/assistant/src/sql/sqlite-reader.js",
};
const VERIFY_THREAD = { "verify-thread": "src/verifier/verify-thread.js" };
const READER_THREAD = { "reader-thread": "../../packages/shop-builtin/src/import/reader-thread.js" };

rmSync("dist", { recursive: true, force: true });
// Apart, because sharing chunks with the library would give the command more files to load at each start.
await Promise.all([
  build({
    ...shared,
    entryPoints: { tillgate: "src/cli/main.ts", ...SQLITE_WORKERS, ...VERIFY_THREAD, ...READER_THREAD },
    outdir: "dist",
  }),
  build({ ...shared, entryPoints: { ...LIBRARY, ...SQLITE_WORKERS }, outdir: "dist/library" }),
]);
