// Ready middleware: logging, rate limits and caching. Each keeps its own state, which registries may share.
import { type CTPErrorCode, checkCount, ToolError, toToolError } from "./errors.ts";
import type { Middleware, ToolCall, ToolInfo } from "./types.ts";

/** Sets `key` as the newest, and drops the oldest past `max`. */
function keep<Value>(map: Map<string, Value>, key: string, value: Value, max: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > max) map.delete(map.keys().next().value as string);
}

export interface LogEntry {
  name: string;
  durationMs: number;
  success: boolean;
  code?: CTPErrorCode;
  args?: unknown;
}

export interface LoggingOptions {
  log?: (entry: LogEntry) => void;
  /** Off by default, because arguments hold addresses and the like. */
  includeArgs?: boolean;
}

export function loggingMiddleware({ log = console.info, includeArgs }: LoggingOptions = {}): Middleware {
  return async ({ name, input }, next) => {
    const began = performance.now();
    let code: CTPErrorCode | undefined;
    try {
      return await next();
    } catch (error) {
      code = toToolError(error).code;
      throw error;
    } finally {
      const durationMs = performance.now() - began;
      try {
        log({
          name,
          durationMs,
          success: !code,
          ...(code && { code }),
          ...(includeArgs && { args: JSON.parse(input) }),
        });
      } catch (error) {
        // A caller told that finished work failed would do it again.
        console.error(error);
      }
    }
  };
}

export interface RateLimitOptions {
  limit: number;
  windowMs: number;
  /** Calls with one key share a limit. By default it is the tool's name. */
  key?: (call: ToolCall) => string;
  maxKeys?: number;
}

/** Allows `limit` calls in any `windowMs`. A refused call does not count. */
export function rateLimitMiddleware(options: RateLimitOptions): Middleware {
  const { limit, windowMs, key = (call): string => call.name, maxKeys = 10_000 } = options;
  for (const [name, value] of Object.entries({ limit, windowMs, maxKeys })) checkCount(name, value);
  const starts = new Map<string, number[]>();
  return (call, next) => {
    const now = performance.now();
    const id = key(call);
    const recent = starts.get(id)?.filter((start) => now - start < windowMs) ?? [];
    keep(starts, id, recent, maxKeys);
    if (recent.length >= limit) {
      const retryAfterMs = Math.ceil((recent[0] as number) + windowMs - now);
      throw new ToolError("FORBIDDEN", `Too many calls. Try again in ${retryAfterMs} ms.`, { retryAfterMs });
    }
    recent.push(now);
    return next();
  };
}

export interface CacheOptions {
  ttlMs: number;
  maxEntries?: number;
  /** Says whose result it is. Without it, a call that has a context is not cached. */
  key?: (call: ToolCall) => string;
}

/** Remembers what tools with `readOnlyHint` returned. A call to any other tool empties the cache. */
export function cacheMiddleware({ ttlMs, maxEntries = 100, key }: CacheOptions): Middleware & { clear(): void } {
  checkCount("ttlMs", ttlMs);
  checkCount("maxEntries", maxEntries);
  let results = new Map<string, { tool: ToolInfo; result: string; expires: number }>();
  // A new map, so that a read under way stores its stale result in the old one.
  const clear = (): void => {
    results = new Map();
  };
  const middleware: Middleware = async (call, next) => {
    const { name, tool, input, context } = call;
    if (!tool.annotations.readOnlyHint) {
      clear();
      // Even a failed call may have changed something.
      return next().finally(clear);
    }
    if (!key && Reflect.ownKeys(context).some((field) => field !== "signal")) return next();
    const id = JSON.stringify([name, input, key?.(call)]);
    const store = results;
    const now = performance.now();
    let entry = store.get(id);
    // A tool that is updated or registered again has a new `ToolInfo`.
    if (entry?.tool !== tool || entry.expires <= now) entry = { tool, result: await next(), expires: now + ttlMs };
    keep(store, id, entry, maxEntries);
    return entry.result;
  };
  return Object.assign(middleware, { clear });
}
