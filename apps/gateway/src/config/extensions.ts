// Loads the merchant's own capabilities.
import { pathToFileURL } from "node:url";
import type { CapabilityModule } from "@tillgate/operations";
import { SetupError } from "../setup-error.ts";
import { buildModule } from "./kit.ts";
import { type Config, checkSettings } from "./load.ts";

async function load(config: Config, entry: Config["extensions"][number], index: number): Promise<CapabilityModule> {
  const { file, settings: values = {} } = typeof entry === "string" ? { file: entry } : entry;
  const below = ["extensions", index, "settings"];
  const place = (path: readonly PropertyKey[]): string => config.place([...below, ...path]);
  let hasSettings = false;

  const { default: build } = await import(pathToFileURL(config.resolve(file)).href);
  const module =
    typeof build === "function" &&
    (await buildModule(build, (schema) => {
      hasSettings = true;
      return checkSettings(schema, { values, place });
    }));
  if (!module) throw new Error("its default export must be a function that returns a capability");
  if (!hasSettings && Object.keys(values).length > 0) throw config.error(below, `${module.name} has no settings`);
  return module;
}

export function loadExtensions(config: Config): Promise<CapabilityModule[]> {
  const loading = config.extensions.map((entry, index) =>
    load(config, entry, index).catch((error: Error) => {
      throw error instanceof SetupError ? error : config.error(["extensions", index], error.message);
    }),
  );
  return Promise.all(loading);
}
