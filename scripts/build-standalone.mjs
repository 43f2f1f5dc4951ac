// Builds the package in the current folder so that it installs alone: the workspace's packages that it uses are copied in.
// So are the libraries named as arguments, whose licences the package's NOTICE must carry.
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { bundleTypes, isWorkspace, librariesOf } from "./build-types.mjs";

const SOURCE = "@tillgate/source";
const inlined = process.argv.slice(2);
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(manifest.exports).filter((entry) => entry[SOURCE]);

/** Bundles each entry of `exports` from its source to its `default`. Returns what the bundles still import. */
async function bundleCode() {
  const { metafile } = await build({
    entryPoints: entries.map((entry) => ({
      in: entry[SOURCE],
      out: posix.relative("dist", entry.default).replace(/\.js$/, ""),
    })),
    outdir: "dist",
    bundle: true,
    // Entries share their classes, so that `instanceof` holds across them.
    splitting: true,
    format: "esm",
    // An entry may be for a browser.
    platform: "neutral",
    target: "es2023",
    conditions: [SOURCE],
    metafile: true,
    logLevel: "warning",
    plugins: [
      {
        name: "leave-libraries-out",
        // Without side effects, a library that only unused code imports is dropped with that code.
        setup: ({ onResolve }) =>
          onResolve({ filter: /^[^.]/ }, ({ path }) =>
            isWorkspace(path) || inlined.includes(path) ? undefined : { external: true, sideEffects: false },
          ),
      },
    ],
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return imports.filter(({ external }) => external).map(({ path }) => path);
}

/** What would fail only on a user's machine. npm publishes `dependencies` as they are written. */
function faults(imports) {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const targets = entries.flatMap((entry) => Object.values(entry));
  const notice = existsSync("NOTICE") ? readFileSync("NOTICE", "utf8") : "";
  return [
    ...inlined.filter((name) => !notice.includes(name)).map((name) => `Add the licence of ${name} to its NOTICE.`),
    ...librariesOf(imports)
      .filter((name) => !declared[name])
      .map((name) => `Add ${name} to its dependencies.`),
    ...Object.entries(declared)
      .filter(([, range]) => /^(workspace|catalog):/.test(range))
      .map(([name, range]) => `npm cannot install ${name}@${range}. Give a range, or move it to devDependencies.`),
    ...targets.filter((file) => !existsSync(file)).map((file) => `It exports ${file}, which was not built.`),
  ];
}

rmSync("dist", { recursive: true, force: true });
const imports = [
  ...(await bundleCode()),
  ...(await bundleTypes(entries.map((entry) => ({ source: entry[SOURCE], code: entry.default })))),
];
copyFileSync(new URL("../LICENSE", import.meta.url), "LICENSE");

for (const fault of faults(imports)) {
  console.error(`${manifest.name}: ${fault}`);
  process.exitCode = 1;
}
