// Loads the merchant's own capabilities.
import { pathToFileURL } from "node:url";
import { type CapabilityModule, Failure, implement, notFound, sessionExtension } from "@tillgate/operations";
import { defineContract, errorMessage, warningMessage } from "@tillgate/protocol";
import { z } from "zod";
import type { Config } from "./load.ts";

/** Handed to each module, which therefore needs no imports and works wherever Tillgate is installed. */
const KIT = { z, defineContract, implement, sessionExtension, Failure, notFound, errorMessage, warningMessage };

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
