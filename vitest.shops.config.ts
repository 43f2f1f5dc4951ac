import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ["apps/gateway/test/shops/*.shop.ts"],
    // A file begins by installing and starting its back end.
    hookTimeout: 900_000,
    testTimeout: 180_000,
  },
});
