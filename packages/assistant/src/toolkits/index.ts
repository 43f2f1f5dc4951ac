// Importing a toolkit registers it.
import "./shopping.ts";
import "./builtin.ts";
import "./debug.ts";
import { knowledgeTools } from "../knowledge/index.ts";
import { orderTools } from "./orders.ts";
import { registerToolkit, toolkits } from "./toolkit.ts";

registerToolkit("knowledge", ({ materials: { bases } }) => (bases.length > 0 ? knowledgeTools(bases) : []));
registerToolkit("orders", ({ asker, backOffice }) => (asker.clearance === "merchant" ? orderTools(backOffice) : []));
registerToolkit("sql", ({ materials: { sql } }) => sql?.tools ?? []);

export function builtInCategories(): string[] {
  return [...toolkits.map(({ category }) => category), "skills"];
}

export { toolkits };
