// What a merchant can set. Paths are absolute.
import type { Clearance, Restriction } from "./access.ts";
import type { McpSettings } from "./mcp/index.ts";
import type { SqlSettings } from "./sql/index.ts";

export interface ModelSettings {
  /** An OpenAI-compatible endpoint, up to but without `/chat/completions`. */
  url: string;
  name: string;
  apiKey?: string;
  /** The least clearance that gets a model. Others get plain requests. */
  access: Clearance;
  /** The merchant's own words for the system prompt. */
  instructions?: string;
  maxSteps: number;
  maxOutputTokens: number;
  /** For all the steps of one message together. */
  timeoutMs: number;
  /** Calls to the model in a day. */
  budget: { caller: number; registered: number; total: number };
}

export interface AssistantSettings {
  model?: ModelSettings;
  /** Whether `ask_business` is offered. */
  ask: boolean;
  /** The names, categories and tags of the tools that callers get. By default, all that are open to them. */
  offer?: readonly string[];
  tools?: string;
  knowledge?: string;
  bases: Record<string, Restriction & { description?: string; url?: string }>;
  relations?: string;
  skills?: string;
  mcps: readonly McpSettings[];
  sql?: SqlSettings;
}

/** Something that a setting names cannot be used. */
export class SettingError extends Error {
  readonly key: keyof AssistantSettings;

  constructor(key: keyof AssistantSettings, message: string) {
    super(message);
    this.key = key;
  }
}
