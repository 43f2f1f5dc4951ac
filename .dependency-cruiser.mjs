// Who may import what. `npm run lint` holds these rules, for imports of types too.

const CORE = ["protocol", "signing", "texts", "operations"];

/** What each package may import of the others. `apps/gateway` may import all, and one without a row none. */
const PACKAGES = {
  protocol: ["addresses"],
  "(signing|outbound|admin-api|product-files|texts)": ["protocol"],
  client: ["protocol", "signing", "outbound"],
  check: ["protocol", "signing", "outbound", "client"],
  operations: ["protocol", "signing", "outbound", "admin-api", "texts"],
  "(adapter-kit|compat)": ["protocol", "texts", "operations"],
  "adapter-(rest|mcp|a2a)": [...CORE, "adapter-kit", "tools"],
  assistant: [...CORE, "tools"],
  "payments-[^/]+": CORE,
  contracts: [...CORE, "compat"],
  store: [...CORE, "compat", "admin-api"],
  "shop-builtin": [...CORE, "compat", "store", "product-files", "outbound"],
  "shop-(remote|http|medusa|vendure)": [...CORE, "compat", "shop-remote"],
  "shop-woocommerce": [...CORE, "shop-remote", "product-files"],
  feeds: [...CORE, "product-files"],
  checkout: ["protocol", "texts", "tools"],
  console: ["protocol", "tools", "admin-api"],
};

/** The folders of `packages/operations/src`. Each may import only those before it, and the files beside them all. */
const FOLDERS = ["ports", "kernel", "sale", "payments", "completion", "capabilities", "backoffice"];

/** These run in a browser, so they may not import Node's modules. */
const FOR_BROWSERS = ["addresses", "protocol", "tools", "checkout", "console"];

const OPERATIONS = "^packages/operations/src";
// An import of a package that is not among the importer's dependencies does not resolve, and keeps its name.
const WORKSPACE = "^(?:packages|apps|@tillgate)";
const anyOf = (names) => `(?:${names.join("|")})`;
const inPackages = (names) => `${WORKSPACE}/${anyOf(names)}(?:/|$)`;
/** In a rule's `to`, $1 is the importer's own package. */
const sourceOf = (names) => ({ path: `${WORKSPACE}/(${anyOf(names)})/src/`, pathNot: "\\.test\\.ts$" });
const inFolder = (folder) => ({ path: `${OPERATIONS}/${folder}/`, pathNot: "\\.test\\.ts$" });
const packagesBut = (names) => ({ path: `${WORKSPACE}/`, pathNot: inPackages(["$1", ...names]) });
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const UNLISTED = `(?!${anyOf([...Object.keys(PACKAGES), "gateway"])}/)[^/]+`;

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    ...Object.entries({ ...PACKAGES, [UNLISTED]: [] }).map(([name, allowed]) =>
      forbid("package-layers", sourceOf([name]), packagesBut(allowed)),
    ),
    forbid("packages-by-name", sourceOf(["[^/]+"]), { ...packagesBut([]), dependencyTypes: ["local"] }),
    forbid("no-node-in-browsers", sourceOf(FOR_BROWSERS), { dependencyTypes: ["core"] }),
    ...FOLDERS.map((folder, index) =>
      forbid("operations-layers", inFolder(folder), {
        path: `${OPERATIONS}/`,
        pathNot: `${OPERATIONS}/${anyOf(FOLDERS.slice(0, index + 1))}/`,
      }),
    ),
    forbid("operations-has-seven-folders", inFolder(`(?!${anyOf(FOLDERS)}/)[^/]+`), {}),
    forbid("ports-import-only-protocol", inFolder("ports"), {
      pathNot: inPackages(["protocol", "operations"]),
      dependencyTypesNot: ["core"],
    }),
  ],
  options: {
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["@tillgate/source", "import", "default"] },
    doNotFollow: { path: "(^|/)(node_modules|dist)/" },
    skipAnalysisNotInRules: true,
  },
};
