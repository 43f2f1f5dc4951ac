// How a tool is declared, and what it is told of the call.
import type { Tool } from "@tillgate/tools";
import type { Asker, Restriction, StaffRestriction } from "./access.ts";

export interface AssistantContext {
  asker: Asker;
}

export interface AssistantTool<Args = Record<string, unknown>>
  extends Tool<Args, AssistantContext>,
    Restriction,
    StaffRestriction {
  /** Its scope in the registry: a model calls it as `category__name`. */
  category: string;
  tags?: readonly string[];
  /** For people, where the name is for a model. */
  displayName?: string;
  /** An emoji, or the URL of an image. */
  icon?: string;
  /** How the audit log enters a call that a role was refused. `targetIn` names an argument. */
  auditedAs?: { action: string; targetIn?: string };
}

// biome-ignore lint/suspicious/noExplicitAny: a list holds tools of different arguments
export type AnyAssistantTool = AssistantTool<any>;

/** Infers the arguments' type from a zod schema. */
export function tool<Args = Record<string, unknown>>(declared: AssistantTool<Args>): AssistantTool<Args> {
  return declared;
}

export function qualifiedName({ category, name }: Pick<AssistantTool, "category" | "name">): string {
  return `${category}__${name}`;
}
