// Facts: answers from what the configuration already knows.
export type { FactSources } from "./fact.ts";
export { type Finding, type LookUp, lookingUp } from "./look-up.ts";
export { languageOf } from "./question.ts";
export { factsTool } from "./tool.ts";
