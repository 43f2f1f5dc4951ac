// Builds the package in the current folder so that it installs alone: the workspace's packages that it uses are copied in.
// So are the libraries named as arguments, whose licences the package's NOTICE must carry.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, posix, sep } from "node:path";
import { build } from "esbuild";

const SOURCE = "@tillgate/source";
const isWorkspace = (specifier) => specifier.startsWith("@tillgate/");
const inlined = process.argv.slice(2);
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** Bundles each entry of `exports` from its source to its `default`. Returns what the bundles still import. */
async function bundleCode() {
  const entries = Object.values(manifest.exports).filter((entry) => entry[SOURCE]);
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

/** Copies in the declarations that the package's own lead to, and points at the copies. Returns what they still import. */
function bundleDeclarations() {
  const imports = [];
  const copied = new Set();
  const copy = (from, to) => {
    for (const file of readdirSync(from, { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
      const target = posix.join(to, ...file.split(sep));
      const text = readFileSync(join(from, file), "utf8").replace(
        /(?<=^(?:import|export|\}).* from "|\bimport\(")[^."][^"]*/gm,
        (specifier) => {
          if (isWorkspace(specifier)) return `./${posix.relative(posix.dirname(target), copyOf(specifier))}/index.js`;
          imports.push(specifier);
          return specifier;
        },
      );
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
    }
  };
  const copyOf = (name) => {
    const folder = `dist/bundled/${posix.basename(name)}`;
    if (!copied.has(name)) {
      copied.add(name);
      copy(`node_modules/${name}/dist`, folder);
    }
    return folder;
  };
  copy("dist", "dist");
  return imports;
}

/** What would fail only on a user's machine. npm publishes `dependencies` as they are written. */
function faults(imports) {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const libraries = imports.filter((path) => !isBuiltin(path)).map((path) => path.match(/^(@[^/]+\/)?[^/]+/)[0]);
  const targets = Object.values(manifest.exports).flatMap((entry) => (entry[SOURCE] ? Object.values(entry) : []));
  const notice = existsSync("NOTICE") ? readFileSync("NOTICE", "utf8") : "";
  return [
    ...inlined.filter((name) => !notice.includes(name)).map((name) => `Add the licence of ${name} to its NOTICE.`),
    ...[...new Set(libraries)].filter((name) => !declared[name]).map((name) => `Add ${name} to its dependencies.`),
    ...Object.entries(declared)
      .filter(([, range]) => /^(workspace|catalog):/.test(range))
      .map(([name, range]) => `npm cannot install ${name}@${range}. Give a range, or move it to devDependencies.`),
    ...targets.filter((file) => !existsSync(file)).map((file) => `It exports ${file}, which was not built.`),
  ];
}

rmSync("dist", { recursive: true, force: true });
execSync("tsc --emitDeclarationOnly", { stdio: "inherit" });
const imports = [...bundleDeclarations(), ...(await bundleCode())];
copyFileSync(new URL("../LICENSE", import.meta.url), "LICENSE");

for (const fault of faults(imports)) {
  console.error(`${manifest.name}: ${fault}`);
  process.exitCode = 1;
}
