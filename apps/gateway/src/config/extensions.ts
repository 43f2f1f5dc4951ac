// Loads the merchant's own capabilities.
import { pathToFileURL } from "node:url";
import type { CapabilityModule } from "@tillgate/operations";
import { KIT } from "./kit.ts";
import type { Config } from "./load.ts";

export function loadExtensions(config: Config): Promise<CapabilityModule[]> {
  const loading = config.extensions.map(async (file, index) => {
    try {
      const { default: build } = await import(pathToFileURL(config.resolve(file)).href);
      const module = typeof build === "function" ? await build(KIT) : undefined;
      if (typeof module?.name !== "string")
        throw new Error("its default export must be a function that returns a capability");
      return module;
    } catch (error) {
      throw config.error(["extensions", index], (error as Error).message);
    }
  });
  return Promise.all(loading);
}
