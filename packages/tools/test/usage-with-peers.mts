// A use of the installed package beside zod, React and Vue, which .ci/packed-tools type-checks and runs.
import assert from "node:assert/strict";
import { defineTool, toolRegistry } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import { useToolRegistry } from "@tillgate/tools/vue";
import { createApp } from "vue";
import { z } from "zod";

const search = defineTool({
  name: "search",
  description: "Finds products",
  parameters: z.object({ query: z.string(), limit: z.number().default(3) }),
  execute(args) {
    // @ts-expect-error The schema has no such field.
    assert.equal(args.page, undefined);
    return args.query.repeat(args.limit);
  },
});

export function Search(): null {
  useToolProvider("catalog", { description: "The catalog", tools: [search] });
  return null;
}

toolRegistry.register("catalog", { description: "The catalog", tools: [search] });
assert.equal(await toolRegistry.call("catalog__search", { query: "a" }), "aaa");
// The entries share one default registry.
assert.equal(createApp({}).runWithContext(useToolRegistry), toolRegistry);
