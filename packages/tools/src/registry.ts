// The registry: which tools exist, who is told of changes, and the way in for a call.
import { whyDisabled } from "./availability.ts";
import { checkCount, ToolError, writeFailure } from "./errors.ts";
import { clip } from "./issues.ts";
import { readArgs } from "./json.ts";
import { RemovableList } from "./removable-list.ts";
import { run } from "./run.ts";
import { checkTimeout, compileProvider, compileTool, type Entry, type Registration, scopeOf } from "./tool.ts";
import type {
  AnyTool,
  CallOptions,
  HistoryEntry,
  Middleware,
  ProviderInfo,
  RegistryOptions,
  ToolDefinition,
  ToolFilter,
  ToolProvider,
} from "./types.ts";

const matches = (wanted: string | readonly string[] | undefined, value: string | undefined): boolean =>
  wanted === undefined || [wanted].flat().includes(value as string);

const notFound = (name: string): ToolError => new ToolError("TOOL_NOT_FOUND", `There is no tool named ${clip(name)}.`);

export class ToolRegistry {
  /** A scope's last registration is the one in force. The others wait for it to leave. */
  readonly #scopes = new Map<string, Registration[]>();
  readonly #middleware = new RemovableList<Middleware>();
  readonly #subscribers = new RemovableList<() => void>();
  readonly #historySubscribers = new RemovableList<() => void>();
  readonly #timeoutMs: number;
  readonly #maxArgsLength: number;
  readonly #onError: (error: unknown) => void;
  /** Which tools were disabled, and why, when subscribers were last told. */
  #announced: string | undefined;
  #history: readonly HistoryEntry[] = Object.freeze([]);
  #historyLimit = 0;

  constructor({ timeoutMs = 30_000, maxArgsLength = 100_000, onError }: RegistryOptions = {}) {
    checkTimeout(timeoutMs);
    checkCount("maxArgsLength", maxArgsLength);
    this.#timeoutMs = timeoutMs;
    this.#maxArgsLength = maxArgsLength;
    this.#onError = onError ?? ((error) => console.error(error));
  }

  /** Returns the function that removes this registration, and no other. */
  register(scope: string, provider: ToolProvider): () => void {
    return this.registerBatch([{ ...provider, scope }]);
  }

  /** Registers all or, if one is faulty, none. Subscribers are told once. */
  registerBatch(providers: readonly (ToolProvider & { scope: string })[]): () => void {
    const added = providers.map((provider) => compileProvider(provider.scope, provider));
    const twice = added.find(({ scope }, index) => added.findIndex((other) => other.scope === scope) < index);
    if (twice) throw new TypeError(`The scope ${twice.scope} is listed twice.`);
    for (const one of added) this.#scopes.set(one.scope, [...(this.#scopes.get(one.scope) ?? []), one]);
    this.#changed();
    return () => {
      if (!added.length) return;
      for (const one of added.splice(0)) {
        const rest = this.#scopes.get(one.scope)?.filter((other) => other !== one);
        if (rest?.length) this.#scopes.set(one.scope, rest);
        else this.#scopes.delete(one.scope);
      }
      this.#changed();
    };
  }

  /** Changes a tool until its registration ends. Throws if there is no such tool, or the result is faulty. */
  updateTool(name: string, changes: Partial<Omit<AnyTool, "name">>): void {
    const entry = this.#find(name);
    if (!entry) throw notFound(name);
    const updated = compileTool(entry.info.scope, { ...entry.tool, ...changes, name: entry.info.name });
    this.#inForce(name)?.entries.set(name, updated);
    this.#changed();
  }

  /** Whether the tool is registered, enabled or not. */
  has(name: string): boolean {
    return this.#find(name) !== undefined;
  }

  getTools({ scope, name, category, includeDisabled }: ToolFilter = {}): ToolDefinition[] {
    return this.#entries()
      .filter(({ info }) => matches(scope, info.scope) && matches(name, info.qualifiedName))
      .filter((entry) => matches(category, entry.info.category) && (includeDisabled || !this.#whyDisabled(entry)))
      .map(({ info, parameters }) => ({
        type: "function",
        function: {
          name: info.qualifiedName,
          description: `[${info.scope}] ${info.description}`,
          parameters: JSON.parse(parameters.schema),
        },
      }));
  }

  getProviders(): ProviderInfo[] {
    return this.#registrations().map(({ scope, description, entries }) => ({
      scope,
      description,
      tools: [...entries.values()].map((entry) => {
        const disabledReason = this.#whyDisabled(entry);
        return { ...entry.info, enabled: !disabledReason, disabledReason };
      }),
    }));
  }

  /** Never rejects: a failure is the JSON of a `ToolFailure`. `args` is an object or its JSON. */
  async call(name: string, args?: unknown, { signal, context }: CallOptions = {}): Promise<string> {
    const timestamp = Date.now();
    const began = performance.now();
    // A model chose it, whatever the types say.
    const qualifiedName = clip(String(name));
    let input: string | undefined;
    let result: string;
    let success = false;
    try {
      let unreadable: unknown;
      try {
        input = readArgs(args, this.#maxArgsLength);
      } catch (error) {
        // A missing or disabled tool is the more useful answer.
        unreadable = error;
      }
      const entry = this.#callable(qualifiedName);
      if (input === undefined) throw unreadable;
      const registration = this.#inForce(qualifiedName);
      const recheck = (): void => {
        this.#callable(qualifiedName);
        if (this.#inForce(qualifiedName) !== registration)
          throw new ToolError("TOOL_DISABLED", `${qualifiedName} was replaced before it ran. Call it again.`);
      };
      const timeoutMs = entry.tool.timeoutMs ?? this.#timeoutMs;
      result = await run({ entry, input, middleware: [...this.#middleware], timeoutMs, recheck, signal, context });
      success = true;
    } catch (error) {
      result = writeFailure(error);
    }
    if (this.#historyLimit) {
      const durationMs = performance.now() - began;
      const entry = { qualifiedName, args: input && JSON.parse(input), result, durationMs, success, timestamp };
      this.#setHistory([...this.#history, Object.freeze(entry)]);
    }
    // The call may have changed what `enabled` functions read.
    if (this.#subscribers.size) this.refresh();
    return result;
  }

  /** One result for each call, in order. They run one after another unless `parallel`, and past a failure. */
  async callBatch(
    calls: readonly { name: string; args?: unknown }[],
    { parallel, ...options }: CallOptions & { parallel?: boolean } = {},
  ): Promise<string[]> {
    if (parallel) return Promise.all(calls.map(({ name, args }) => this.call(name, args, options)));
    const results: string[] = [];
    for (const { name, args } of calls) results.push(await this.call(name, args, options));
    return results;
  }

  /** The first added is the outermost. Returns its remover. */
  use(middleware: Middleware): () => void {
    return this.#middleware.add(middleware);
  }

  /** Calls `subscriber` after the tools change. Returns its remover. */
  subscribe(subscriber: () => void): () => void {
    // So that every subscriber starts from the state that was last announced.
    this.refresh();
    return this.#subscribers.add(subscriber);
  }

  /** Asks every `enabled` function again, and tells subscribers if an answer has changed. */
  refresh(): void {
    const state = JSON.stringify(this.#entries().map((entry) => this.#whyDisabled(entry)));
    if (state === this.#announced) return;
    this.#announced = state;
    this.#tell(this.#subscribers);
  }

  /** Keeps the last `limit` calls. */
  enableHistory({ limit = 100 }: { limit?: number } = {}): void {
    checkCount("limit", limit);
    this.#historyLimit = limit;
    if (this.#history.length > limit) this.#setHistory(this.#history);
  }

  /** Stops recording, and forgets what was recorded. */
  disableHistory(): void {
    this.#historyLimit = 0;
    this.#setHistory([]);
  }

  /** In the order in which the calls ended. It is the same array until the history changes. */
  getHistory(): readonly HistoryEntry[] {
    return this.#history;
  }

  /** Calls `subscriber` after the history changes. Returns its remover. */
  subscribeHistory(subscriber: () => void): () => void {
    return this.#historySubscribers.add(subscriber);
  }

  #registrations(): Registration[] {
    return [...this.#scopes.values()].flatMap((registrations) => registrations.slice(-1));
  }

  #entries(): Entry[] {
    return this.#registrations().flatMap(({ entries }) => [...entries.values()]);
  }

  #inForce(name: string): Registration | undefined {
    return this.#scopes.get(scopeOf(name))?.at(-1);
  }

  #find(name: string): Entry | undefined {
    return this.#inForce(name)?.entries.get(name);
  }

  #whyDisabled(entry: Entry): string | undefined {
    return whyDisabled(entry, (name) => this.#find(name), this.#onError);
  }

  #callable(name: string): Entry {
    const entry = this.#find(name);
    if (!entry) throw notFound(name);
    const reason = this.#whyDisabled(entry);
    if (reason) throw new ToolError("TOOL_DISABLED", `${name} is disabled. ${reason}`, { reason });
    return entry;
  }

  #changed(): void {
    this.#announced = undefined;
    if (this.#subscribers.size) this.refresh();
  }

  #setHistory(entries: readonly HistoryEntry[]): void {
    this.#history = Object.freeze(entries.slice(-this.#historyLimit));
    this.#tell(this.#historySubscribers);
  }

  #tell(subscribers: RemovableList<() => void>): void {
    for (const subscriber of subscribers) {
      try {
        subscriber();
      } catch (error) {
        this.#onError(error);
      }
    }
  }
}

/** The page's registry. On a server, make one for each caller instead. */
export const toolRegistry: ToolRegistry = /* @__PURE__ */ new ToolRegistry();
