// Decides whether a tool can be called now.
import type { Entry } from "./tool.ts";
import type { AnyTool } from "./types.ts";

export function isEnabled({ enabled = true }: AnyTool): boolean {
  const state: unknown = typeof enabled === "function" ? enabled() : enabled;
  // A promise is truthy, whatever it resolves to.
  if (state instanceof Promise) throw new TypeError("enabled must not be asynchronous.");
  return Boolean(state);
}

export const reasonOf = ({ disabledReason }: AnyTool): string | undefined =>
  typeof disabledReason === "function" ? disabledReason() : disabledReason;

/** Undefined if the tool, and every tool that it leads to by `requires`, is registered and enabled. */
export function whyDisabled(
  entry: Entry,
  find: (name: string) => Entry | undefined,
  report: (error: unknown) => void,
): string | undefined {
  const ownReason = ({ tool }: Entry): string | undefined => {
    try {
      return isEnabled(tool) ? undefined : reasonOf(tool) || "It is not available now.";
    } catch (error) {
      report(error);
      return "Its state could not be read.";
    }
  };
  const own = ownReason(entry);
  if (own) return own;

  // Iterating a set reaches what is added meanwhile, and each name once, so a cycle ends.
  const needed = new Set(entry.info.requires);
  for (const name of needed) {
    const other = find(name);
    if (!other) return `It needs ${name}, which is not registered.`;
    const reason = ownReason(other);
    if (reason) return `It needs ${name}, which is disabled. ${reason}`;
    for (const next of other.info.requires) needed.add(next);
  }
  return undefined;
}
