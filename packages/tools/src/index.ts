// The Component Tool Protocol's public names.
export { CTPErrorCode, ToolError, type ToolFailure } from "./errors.ts";
export {
  type CacheOptions,
  cacheMiddleware,
  type LogEntry,
  type LoggingOptions,
  loggingMiddleware,
  type RateLimitOptions,
  rateLimitMiddleware,
} from "./middleware.ts";
export { ToolRegistry, toolRegistry } from "./registry.ts";
export { defineTool } from "./tool.ts";
export type {
  AnyTool,
  CallOptions,
  HistoryEntry,
  JsonSchema,
  Middleware,
  ParamIssue,
  ProviderInfo,
  RegistryOptions,
  StandardSchema,
  Tool,
  ToolAnnotations,
  ToolCall,
  ToolContext,
  ToolDefinition,
  ToolFilter,
  ToolInfo,
  ToolProvider,
} from "./types.ts";
