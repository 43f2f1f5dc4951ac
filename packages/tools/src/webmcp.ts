// Mirrors a registry's enabled tools into the browser's WebMCP.
import { type ToolRegistry, toolRegistry } from "./registry.ts";
import type { ToolAnnotations } from "./types.ts";

interface Description {
  name: string;
  description: string;
  inputSchema: object;
  annotations: ToolAnnotations | undefined;
}

interface ModelContext {
  /** Aborting `signal` unregisters the tool, and rejects the promise if it is still pending. */
  registerTool(
    tool: Description & { execute(args: object, options?: { signal?: AbortSignal }): Promise<string> },
    options: { signal: AbortSignal },
  ): Promise<void>;
}

function describe(registry: ToolRegistry): Map<string, Description> {
  const tools = registry.getProviders().flatMap((provider) => provider.tools);
  const hints = new Map(tools.map((tool) => [tool.qualifiedName, tool.annotations]));
  return new Map(
    registry
      .getTools()
      .map(({ function: { name, description, parameters } }) => [
        name,
        { name, description, inputSchema: parameters, annotations: hints.get(name) },
      ]),
  );
}

/** Returns the function that stops mirroring and withdraws the tools. Does nothing in a browser without WebMCP. */
export function mirrorToWebMcp(registry: ToolRegistry = toolRegistry): () => void {
  const modelContext = (globalThis as { document?: { modelContext?: ModelContext } }).document?.modelContext;
  if (!modelContext) return () => {};
  const mirrored = new Map<string, { text: string; controller: AbortController }>();
  let stopped = false;
  let queued = false;

  const offer = async (tool: Description): Promise<void> => {
    const controller = new AbortController();
    mirrored.set(tool.name, { text: JSON.stringify(tool), controller });
    try {
      await modelContext.registerTool(
        { ...tool, execute: (args, options) => registry.call(tool.name, args, { signal: options?.signal }) },
        { signal: controller.signal },
      );
    } catch (error) {
      // Another script has the name, or a frame lacks the `tools` permission. The page works without.
      if (!controller.signal.aborted) console.warn(`WebMCP refused ${tool.name}.`, error);
    }
  };

  const sync = (): void => {
    queued = false;
    const wanted = stopped ? new Map<string, Description>() : describe(registry);
    for (const [name, { text, controller }] of mirrored) {
      if (JSON.stringify(wanted.get(name)) === text) continue;
      controller.abort();
      mirrored.delete(name);
    }
    for (const [name, tool] of wanted) if (!mirrored.has(name)) void offer(tool);
  };

  // A component that registers again leaves and returns in one task. The agent need not see that.
  const unsubscribe = registry.subscribe(() => {
    if (!queued) queueMicrotask(sync);
    queued = true;
  });
  sync();
  return () => {
    stopped = true;
    unsubscribe();
    sync();
  };
}
