// Bundles the types of the package in the current folder with those of the workspace's packages that they lead to.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import ts from "@typescript/typescript6";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const EMITTED = "dist/emitted";

export const isWorkspace = (specifier) => specifier.startsWith("@tillgate/");

/** The packages that these imports need installed. */
export function librariesOf(specifiers) {
  return [...new Set(specifiers.filter((each) => !isBuiltin(each)).map((each) => each.match(/^(@[^/]+\/)?[^/]+/)[0]))];
}

const emittedFor = (source) => resolve(EMITTED, relative(ROOT, source)).replace(/\.ts$/, ".d.ts");

/** `packages/store/src/index.ts` is typed by `dist/types/store/index.d.ts`. */
function fileNameOf({ facadeModuleId: path }) {
  return path.replaceAll(sep, "/").replace(/.*\/(?:apps|packages)\/([^/]+)\/(?:src|dist)\//, "$1/");
}

/** rollup-plugin-dts turns `export type` into `export`, which would promise a schema where only its type is shipped. */
function keepTypeOnlyExports(entries) {
  return {
    name: "keep-type-only-exports",
    async renderChunk(text, { facadeModuleId }) {
      const entry = entries.find(({ source }) => emittedFor(source) === facadeModuleId);
      if (!entry) return null;
      const values = await import(pathToFileURL(entry.code).href);
      const marked = (name) => (name.split(" ").at(-1) in values ? name : `type ${name}`);
      return text.replace(/(?<=^export \{ ).*?(?= \})/gm, (names) => names.split(", ").map(marked).join(", "));
    },
  };
}

/** Each entry names its `source` file and its bundled `code`. Writes dist/types, and returns what that still imports. */
export async function bundleTypes(entries, { project = "tsconfig.json", banner } = {}) {
  execSync(`tsc -p ${project} --emitDeclarationOnly --rootDir ../.. --outDir ${EMITTED}`, { stdio: "inherit" });
  const bundle = await rollup({
    // By name, because the plugin takes two files called index for one.
    input: Object.fromEntries(entries.map(({ source }) => [relative(ROOT, source), emittedFor(source)])),
    external: (specifier) => !specifier.startsWith(".") && !isAbsolute(specifier) && !isWorkspace(specifier),
    plugins: [
      // Its default resolution does not read `exports`.
      dts({ respectExternal: true, compilerOptions: { moduleResolution: ts.ModuleResolutionKind.Bundler } }),
      keepTypeOnlyExports(entries),
    ],
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  const { output } = await bundle.write({
    dir: "dist/types",
    // In one file, a type that no entry exports could not be named by a user's own declarations.
    preserveModules: true,
    entryFileNames: fileNameOf,
    banner,
  });
  rmSync(EMITTED, { recursive: true });
  const imports = output.flatMap(({ code }) => ts.preProcessFile(code).importedFiles);
  return imports.map(({ fileName }) => fileName).filter((specifier) => !specifier.startsWith("."));
}
