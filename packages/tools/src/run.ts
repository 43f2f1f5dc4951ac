// Takes one call through validation, the middleware and the tool, within its time.
import { ToolError } from "./errors.ts";
import { writeResult } from "./json.ts";
import type { Entry } from "./tool.ts";
import type { CallOptions, Middleware, ToolCall } from "./types.ts";

interface Run extends CallOptions {
  entry: Entry;
  input: string;
  middleware: readonly Middleware[];
  timeoutMs: number;
  /** Throws if the tool can no longer be called. */
  recheck(): void;
}

/** Rejects with the failure. */
export async function run({ entry, input, middleware, timeoutMs, recheck, ...caller }: Run): Promise<string> {
  const name = entry.info.qualifiedName;
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void =>
    controller.abort(
      caller.signal?.reason?.name === "TimeoutError"
        ? new ToolError("TIMEOUT", `${name} did not finish in the caller's time.`)
        : new ToolError("EXECUTION_FAILED", `${name} was cancelled.`, { cancelled: true }),
    );
  const expire = (): void =>
    controller.abort(new ToolError("TIMEOUT", `${name} did not finish in ${timeoutMs} ms.`, { timeoutMs }));

  if (caller.signal?.aborted) cancel();
  signal.throwIfAborted();
  caller.signal?.addEventListener("abort", cancel);
  const timer = timeoutMs === Infinity ? undefined : setTimeout(expire, timeoutMs);
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

  const step = async (call: ToolCall, index: number): Promise<string> => {
    // Middleware may wait, for a person's consent say. The tool must not start late, or after it has gone.
    signal.throwIfAborted();
    const layer = middleware[index];
    if (layer) return writeResult(await layer(call, () => step(call, index + 1)));
    recheck();
    // Raced here too, so that middleware sees the timeout of a tool that ignores its signal.
    return writeResult(await Promise.race([aborted, entry.tool.execute(call.args, call.context)]));
  };
  const begin = async (): Promise<string> => {
    const checked = entry.parameters.check(input);
    // Without a needless wait, a tool runs in the state in which it was called.
    const { args } = checked instanceof Promise ? await checked : checked;
    return step({ name, tool: entry.info, input, args, context: { ...caller.context, signal } }, 0);
  };

  try {
    return await Promise.race([aborted, begin()]);
  } finally {
    clearTimeout(timer);
    caller.signal?.removeEventListener("abort", cancel);
  }
}
