// Bundles the browser app in the current folder into one file of assets, which the gateway's own bundle then holds.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const budget = Number(process.argv[2]);

const { outputFiles } = await build({
  entryPoints: ["src/main.tsx", "src/style.css"],
  outdir: "dist",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16"],
  jsx: "automatic",
  jsxImportSource: "preact",
  alias: { react: "preact/compat" },
  conditions: ["@tillgate/source"],
  logLevel: "warning",
});
const [script, style] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text);

const size = gzipSync(script).length;
console.log(`The script is ${size} bytes gzipped, of ${budget} allowed.`);
if (!(size <= budget)) process.exit(1);

mkdirSync("dist", { recursive: true });
writeFileSync("dist/assets.json", JSON.stringify({ script, style }));
