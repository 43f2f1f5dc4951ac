// The merchant's tools as one role has them: the others are not listed, and a call to one is refused.
import type { AuditedAction, BackOffice } from "@tillgate/operations";
import { Fault, Id, isObject } from "@tillgate/protocol";
import type { ToolFailure, ToolRegistry } from "@tillgate/tools";
import { leastRoleOf } from "./access.ts";
import { type AnyAssistantTool, qualifiedName } from "./tool.ts";

export type StaffTools = Pick<ToolRegistry, "getProviders" | "getTools" | "call">;

function attemptAt(tool: AnyAssistantTool, args: unknown): AuditedAction | undefined {
  if (tool.annotations?.readOnlyHint) return undefined;
  if (!tool.auditedAs) return { action: "tool.call", target: qualifiedName(tool) };
  const { action, targetIn } = tool.auditedAs;
  return { action, target: targetIn && isObject(args) ? Id.safeParse(args[targetIn]).data : undefined };
}

/** `registry` does not have the `withheld` tools, so these only get a better refusal than "no such tool". */
export function staffTools(registry: ToolRegistry, withheld: AnyAssistantTool[], backOffice: BackOffice): StaffTools {
  return {
    getProviders: () => registry.getProviders(),
    getTools: (filter) => registry.getTools(filter),
    async call(name, args, options) {
      const tool = withheld.find((each) => qualifiedName(each) === name);
      try {
        if (tool) await backOffice.requireRole(leastRoleOf(tool), attemptAt(tool, args));
      } catch (error) {
        const { code, message } = Fault.from(error);
        return JSON.stringify({ error: { code: "FORBIDDEN", message, details: { code } } } satisfies ToolFailure);
      }
      return registry.call(name, args, options);
    },
  };
}
