import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ["apps/gateway/test/faults/*.faults.ts"],
    testTimeout: 1_800_000,
  },
});
