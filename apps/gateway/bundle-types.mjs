// Bundles the library's types, and checks that they import only what is installed with it.
import { readFileSync } from "node:fs";
import { bundleTypes, librariesOf } from "../../scripts/build-types.mjs";

const entries = ["index", "contracts"].map((name) => ({
  source: `src/library/${name}.ts`,
  code: `dist/library/${name}.js`,
}));
const imports = await bundleTypes(entries, {
  project: "tsconfig.library.json",
  // A project loads Node's types only if something asks for them.
  banner: ({ isEntry }) => (isEntry ? '/// <reference types="node" />' : ""),
});

const { dependencies, peerDependencies } = JSON.parse(readFileSync("../../package.json", "utf8"));
for (const name of librariesOf(imports).filter((library) => !dependencies[library] && !peerDependencies[library])) {
  console.error(`The library's types import ${name}. Add it to the dependencies in the root package.json.`);
  process.exitCode = 1;
}
