import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import the workspace's packages from source, so they need no build in between.
  // Node gets these conditions too, where "import" would hand ES modules to `require`.
  ssr: { resolve: { conditions: ["@tillgate/source", "node"] } },
  test: {
    // Only to end a test that hangs: on a loaded machine, one that runs many commands takes half a minute.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // Tests spend much of their time waiting for a database or a child process. The cap spares PostgreSQL's connections.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      { extends: true, test: { name: "packages", include: ["packages/*/{src,test}/**/*.test.ts"] } },
      // Loading a gateway takes seconds, so a worker keeps its modules from file to file. That rules out `vi.mock`.
      { extends: true, test: { name: "apps", include: ["apps/*/{src,test}/**/*.test.ts"], isolate: false } },
    ],
  },
});
