export * from "./access.ts";
export * from "./tool.ts";
