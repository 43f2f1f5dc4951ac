import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import the workspace's packages from source, so they need no build in between.
  // Node gets these conditions too, where "import" would hand ES modules to `require`.
  ssr: { resolve: { conditions: ["@tillgate/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts"],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
