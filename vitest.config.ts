// Every suite of tests. A run takes the quick two, unless `--project` names another.
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** Reports whether a run's answers were held against UCP's published schemas. */
const SCHEMAS = "apps/gateway/test/published-schemas.test.ts";

const SUITES: TestProjectInlineConfiguration["test"][] = [
  { name: "packages", include: ["packages/*/{src,test}/**/*.test.ts"] },
  // Loading a gateway takes seconds, so a worker keeps its modules from file to file. That rules out `vi.mock`.
  { name: "apps", include: ["apps/*/{src,test}/**/*.test.ts"], isolate: false },
  { name: "browser", include: ["apps/gateway/test/browser/*.browser.ts", SCHEMAS], maxWorkers: 2 },
  { name: "deploy", include: ["apps/gateway/test/deploy/*.deploy.ts"] },
  // As long as its members' access tokens last.
  { name: "faults", include: ["apps/gateway/test/faults/*.faults.ts"], testTimeout: 3_600_000 },
  // A file begins by installing and starting its back end.
  {
    name: "shops",
    include: ["apps/gateway/test/shops/*.shop.ts", SCHEMAS],
    hookTimeout: 900_000,
    testTimeout: 180_000,
  },
];

export default defineConfig({
  // Tests import the workspace's packages from source, so they need no build in between.
  // Node gets these conditions too, where "import" would hand ES modules to `require`.
  ssr: { resolve: { conditions: ["@tillgate/source", "node"] } },
  // For the merchant's programs among the tests.
  resolve: {
    alias: [
      { find: /^tillgate$/, replacement: fileURLToPath(new URL("apps/gateway/src/library/index.ts", import.meta.url)) },
    ],
  },
  test: {
    // Only to end a test that hangs: on a loaded machine, one that runs many commands takes half a minute.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // Tests spend much of their time waiting for a database or a child process. The cap spares PostgreSQL's connections.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: SUITES.map((test) => ({ extends: true, test })),
    project: ["packages", "apps"],
  },
});
