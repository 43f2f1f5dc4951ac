// The built-in toolkits by category, in the order in which a model is shown their tools.
import { factsTool } from "../facts/index.ts";
import { knowledgeTools } from "../knowledge/index.ts";
import { builtinTools } from "./builtin.ts";
import { debugTools } from "./debug.ts";
import { orderTools } from "./orders.ts";
import { shoppingTools } from "./shopping.ts";
import type { Toolkit } from "./toolkit.ts";

export const TOOLKITS: Readonly<Record<string, Toolkit>> = {
  shopping: shoppingTools,
  builtin: builtinTools,
  debug: debugTools,
  knowledge: ({ sources: { bases }, facts }) => [
    ...(bases.length > 0 ? knowledgeTools(bases) : []),
    ...(facts ? [factsTool(facts)] : []),
  ],
  orders: ({ asker, backOffice }) => (asker.clearance === "merchant" ? orderTools(backOffice) : []),
  sql: ({ sources: { sql } }) => sql?.tools ?? [],
};

/** No tool or server of the merchant's may take one of these. */
export const RESERVED_CATEGORIES: readonly string[] = [...Object.keys(TOOLKITS), "skills"];
