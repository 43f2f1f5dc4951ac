// The shapes that a tool's author and its caller see.

export type JsonSchema = { readonly [keyword: string]: unknown };

export interface StandardIssue {
  readonly message: string;
  readonly path?: ReadonlyArray<PropertyKey | { readonly key: PropertyKey }> | undefined;
}

export type StandardResult<Args> =
  { readonly value: Args; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };

/** What the registry uses of Standard Schema and Standard JSON Schema, both of which a zod 4 schema implements. */
export interface StandardSchema<Args = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => StandardResult<Args> | Promise<StandardResult<Args>>;
    readonly jsonSchema: { readonly input: (options: { target: "draft-2020-12" }) => Record<string, unknown> };
    readonly types?: { readonly output: Args } | undefined;
  };
}

/** WebMCP's hints to an agent. */
export interface ToolAnnotations {
  readOnlyHint?: boolean;
  untrustedContentHint?: boolean;
  consequentialHint?: boolean;
  debugging?: boolean;
}

/** The fields of the caller's `context`, and a signal that aborts when the call times out or is cancelled. */
export type ToolContext<Context = Record<string, unknown>> = Context & { readonly signal: AbortSignal };

export interface Tool<Args = Record<string, unknown>, Context = Record<string, unknown>> {
  name: string;
  description: string;
  /** The schema of an object. Without one, the tool takes any object. */
  parameters?: StandardSchema<Args> | (JsonSchema & { readonly "~standard"?: never }) | undefined;
  /** Returns a string or a JSON value, or a promise of one. */
  execute: (args: Args, context: ToolContext<Context>) => unknown;
  enabled?: boolean | (() => boolean) | undefined;
  disabledReason?: string | (() => string | undefined) | undefined;
  version?: string | undefined;
  /** Tools that must be registered and enabled: a name in this scope, or a qualified name. */
  requires?: readonly string[] | undefined;
  category?: string | undefined;
  annotations?: ToolAnnotations | undefined;
  timeoutMs?: number | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: a list holds tools of different arguments, which appear as both input and output
export type AnyTool = Tool<any, any>;

export interface ToolProvider {
  description: string;
  tools: readonly AnyTool[];
}

/** What stays the same about a tool until it is updated or registered again. */
export interface ToolInfo {
  readonly qualifiedName: string;
  readonly scope: string;
  readonly name: string;
  readonly description: string;
  readonly version: string | undefined;
  readonly category: string | undefined;
  /** Qualified names. */
  readonly requires: readonly string[];
  readonly annotations: Readonly<ToolAnnotations>;
}

export interface ProviderInfo {
  scope: string;
  description: string;
  tools: (ToolInfo & { enabled: boolean; disabledReason: string | undefined })[];
}

/** OpenAI's function-calling form. */
export interface ToolDefinition {
  type: "function";
  function: { name: string; description: string; parameters: Record<string, unknown> };
}

/** A tool must match every field that is given. */
export interface ToolFilter {
  scope?: string | readonly string[] | undefined;
  /** Qualified. */
  name?: string | readonly string[] | undefined;
  category?: string | readonly string[] | undefined;
  includeDisabled?: boolean | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  context?: object | undefined;
}

export interface ToolCall {
  /** Qualified. */
  readonly name: string;
  readonly tool: ToolInfo;
  /** The arguments as the caller sent them, in JSON with sorted keys. */
  readonly input: string;
  /** The arguments that `execute` gets, after the schema's defaults and transforms. */
  readonly args: unknown;
  readonly context: ToolContext;
}

/** Returns what `next` resolves to, or a result of its own. A failure is thrown, by `next` too. */
export type Middleware = (call: ToolCall, next: () => Promise<string>) => unknown;

export interface HistoryEntry {
  readonly qualifiedName: string;
  /** As sent. Undefined if they could not be read. */
  readonly args: unknown;
  readonly result: string;
  readonly durationMs: number;
  readonly success: boolean;
  /** When the call began, in milliseconds since 1970. */
  readonly timestamp: number;
}

/** One entry of an `INVALID_PARAMS` failure's `details`. */
export interface ParamIssue {
  /** Such as `lines[0].quantity`. Empty for the arguments as a whole. */
  field: string;
  expected: string;
  actual: string;
  message: string;
}

export interface RegistryOptions {
  /** For a tool without its own. */
  timeoutMs?: number | undefined;
  /** The longest arguments, in characters of JSON. */
  maxArgsLength?: number | undefined;
  /** Gets what a subscriber, `enabled` or `disabledReason` throws. */
  onError?: ((error: unknown) => void) | undefined;
}
