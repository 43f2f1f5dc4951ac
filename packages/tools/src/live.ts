// Lets a component register once, and still answer from its latest render.
import { isEnabled, reasonOf } from "./availability.ts";
import type { AnyTool, ToolProvider } from "./types.ts";

/** A change in this needs a new registration, whatever the component lists as dependencies. */
export const toolNames = ({ tools }: ToolProvider): string => tools.map(({ name }) => name).join();

export function liveProvider(latest: () => ToolProvider): ToolProvider {
  const { description, tools } = latest();
  return {
    description,
    tools: tools.map((registered): AnyTool => {
      const current = (): AnyTool =>
        latest().tools.find(({ name }) => name === registered.name) ?? { ...registered, enabled: false };
      return {
        ...registered,
        // Not a function, where a JavaScript caller left it out, so that registering says so.
        execute: registered.execute && ((args, context) => current().execute(args, context)),
        enabled: () => isEnabled(current()),
        disabledReason: () => reasonOf(current()),
      };
    }),
  };
}
