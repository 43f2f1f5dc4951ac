// What the tests share.
import { ToolRegistry } from "../src/index.ts";

export const tool = (name, fields = {}) => ({ name, description: `Does ${name}`, execute: () => name, ...fields });
export const provider = (...tools) => ({ description: "A provider", tools });
export const names = (registry, filter?) => registry.getTools(filter).map((definition) => definition.function.name);
export const failure = async (result) => JSON.parse(await result).error;

/** A registry with `tools` in the scope `s`. */
export function holding(...tools) {
  const registry = new ToolRegistry();
  registry.register("s", provider(...tools));
  return registry;
}

export function gate() {
  let open: (value?: unknown) => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
