// Bundles the page/form.ts of the processor in the current folder into a module that exports the script as text.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["page/form.ts"],
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16"],
  logLevel: "warning",
});

mkdirSync("dist", { recursive: true });
writeFileSync("dist/form-script.js", `export default ${JSON.stringify(outputFiles[0].text)};\n`);
writeFileSync("dist/form-script.d.ts", "declare const script: string;\nexport default script;\n");
