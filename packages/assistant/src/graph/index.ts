// The knowledge graph: what the catalog says of products, and what the merchant's relations file adds.
export { loadRelations, type Relation } from "./relations.ts";
export { graphTool } from "./tool.ts";
