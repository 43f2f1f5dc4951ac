// Chooses a transport for each call, and decides when to fall back, when to wait, and when to give up.
import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@tillgate/protocol";
import { readAnswer } from "./answers.ts";
import { UcpError } from "./error.ts";
import { type ConnectOptions, DEFAULTS } from "./options.ts";
import type { TransportName } from "./transports/names.ts";
import { restTransport } from "./transports/rest.ts";
import type { Call, Transport } from "./transports/transport.ts";
import type { Wire } from "./wire.ts";

const FIRST_PAUSE_MS = 250;
/** For this long after it has failed, a transport is tried last. */
const DEMOTED_MS = 30_000;

/** The SDKs are large, so each is loaded only when its transport is first used. */
const OPENERS: Record<TransportName, (wire: Wire, endpoint: string) => Promise<Transport>> = {
  rest: async (wire, endpoint) => restTransport(wire, endpoint),
  mcp: async (wire, endpoint) => (await import("./transports/mcp.ts")).mcpTransport(wire, endpoint),
  a2a: async (wire, endpoint) => (await import("./transports/a2a.ts")).a2aTransport(wire, endpoint),
};

export interface Route {
  name: TransportName;
  endpoint: string;
}

/** Asked after a try with an unknown result. It gives the call's answer, or undefined if the call may be repeated. */
export type Recovery = () => Promise<JsonObject | undefined>;

/** The business is there and asks for patience, or has failed inside. */
function isPassing({ kind, code, status }: UcpError): boolean {
  return kind === "refused" && (code === "internal_error" || [408, 429, 500, 503].includes(status ?? 0));
}

export class Dispatcher {
  readonly #wire: Wire;
  readonly #options: ConnectOptions;
  readonly #open = new Map<string, Promise<Transport>>();
  readonly #failedAt = new Map<TransportName, number>();

  constructor(wire: Wire, options: ConnectOptions) {
    this.#wire = wire;
    this.#options = options;
  }

  async run(routes: readonly Route[], call: Call, recover?: Recovery): Promise<JsonObject> {
    const { retries = DEFAULTS.retries, maxWaitMs = DEFAULTS.maxWaitMs } = this.#options;
    let untried = this.#inOrder(routes);
    let uncertain = false;
    for (let pauses = 0; ; ) {
      const [route, ...others] = untried as [Route, ...Route[]];
      const outcome = await this.#attempt(route, call);
      if (!(outcome instanceof UcpError)) return outcome;

      const unsettled = outcome.uncertain;
      // Whatever the last try says, an earlier one may have been carried out.
      uncertain ||= unsettled && call.operation.effect !== "read";
      outcome.uncertain = uncertain;
      const isDown = outcome.kind === "unreachable";
      if (!isDown && !isPassing(outcome)) throw outcome;

      let givesUp = false;
      if (isDown && others.length > 0) untried = others;
      else {
        const backoff = FIRST_PAUSE_MS * 2 ** pauses * (0.5 + Math.random() / 2);
        const pause = outcome.retryAfter === undefined ? Math.min(backoff, maxWaitMs) : outcome.retryAfter * 1000;
        if (pause > maxWaitMs) throw outcome;
        givesUp = pauses++ >= retries;
        if (!givesUp) await sleep(pause, undefined, { signal: call.signal });
        // A business that is busy is asked again where it said so.
        if (isDown) untried = this.#inOrder(routes);
      }

      const recovered = unsettled ? await recover?.().catch(stillUnknown(outcome, call)) : undefined;
      if (recovered) return recovered;
      if (givesUp) throw outcome;
    }
  }

  #inOrder(routes: readonly Route[]): Route[] {
    const isDemoted = ({ name }: Route): boolean => Date.now() - (this.#failedAt.get(name) ?? 0) < DEMOTED_MS;
    return routes.toSorted((a, b) => Number(isDemoted(a)) - Number(isDemoted(b)));
  }

  async #attempt({ name, endpoint }: Route, call: Call): Promise<JsonObject | UcpError> {
    const key = `${name} ${endpoint}`;
    const opening = this.#open.get(key) ?? OPENERS[name](this.#wire, endpoint);
    this.#open.set(key, opening);
    const outcome = await opening
      .then((transport) => transport.send(call))
      .then((sent) => readAnswer(this.#wire.context.release, call.operation.resource, sent, call.id))
      .catch((error: unknown) => {
        if (!(error instanceof UcpError)) throw error;
        error.transport = name;
        return error;
      });
    const error = outcome instanceof UcpError ? outcome : undefined;
    if (error?.kind === "unreachable") this.#failedAt.set(name, Date.now());
    else this.#failedAt.delete(name);
    this.#options.onAttempt?.({ operation: call.operation.name, transport: name, error });
    return outcome;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(async (transport) => (await transport).close?.()));
  }
}

/** With no way to learn what became of a call, it is not repeated. */
function stillUnknown({ message, transport }: UcpError, { signal }: Call): (cause: unknown) => never {
  return (cause) => {
    signal?.throwIfAborted();
    const advice = "Its result could not be read either. Read the checkout before you pay again.";
    throw new UcpError("unreachable", "result_unknown", `${message} ${advice}`, { uncertain: true, transport, cause });
  };
}
