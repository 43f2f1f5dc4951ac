// Bundles the command with the workspace's packages, so that one tarball installs with one dependency.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { tillgate: "src/cli/main.ts" },
  outdir: "dist",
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
});
