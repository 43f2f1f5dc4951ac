export * from "./caching.ts";
export * from "./event-stream.ts";
export * from "./exchange.ts";
export * from "./json-rpc.ts";
export * from "./routes.ts";
