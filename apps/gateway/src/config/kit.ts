// What a module is built with.
import { type CapabilityModule, implement, liftModule, sessionExtension } from "@tillgate/compat";
import {
  answerExtension,
  Failure,
  type CapabilityModule as Installed,
  notFound,
  saleExtension,
} from "@tillgate/operations";
import { defineContract, errorMessage, Fault, warningMessage } from "@tillgate/protocol";
import { z } from "zod";

const BASICS = { z, defineContract, implement, sessionExtension, Failure, notFound, errorMessage, warningMessage };

/** The part of `ModuleKit` that every release has had. */
export type ExtensionKit = typeof BASICS;

/** Handed to each module, which therefore needs no imports and works wherever Tillgate is installed. */
export interface ModuleKit extends ExtensionKit {
  answerExtension: typeof answerExtension;
  saleExtension: typeof saleExtension;
  Fault: typeof Fault;
  /** The module's own keys in tillgate.yaml. Numbers arrive as text. A mistake in them stops the start, with its line. */
  settings<Schema extends z.ZodType>(schema: Schema): z.output<Schema>;
}

/** A capability, or a function that builds one, as the default export of a module's file does. */
export type ModuleSource = CapabilityModule | ((kit: ModuleKit) => CapabilityModule | Promise<CapabilityModule>);

/** Undefined if the source gives no capability. */
export async function buildModule(
  source: ModuleSource,
  settings: ModuleKit["settings"],
): Promise<Installed | undefined> {
  const kit = { ...BASICS, answerExtension, saleExtension, Fault, settings };
  const module = typeof source === "function" ? await source(kit) : source;
  return typeof module?.name === "string" ? liftModule(module) : undefined;
}
