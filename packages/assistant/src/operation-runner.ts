// The operations that the assistant runs for one message: through the pipeline, as its caller, one after another.
import { type Answer, type Call, type Caller, digestOf, type Invocation, type Service } from "@tillgate/operations";
import { ASK, type Contract, isObject, type JsonObject, mutates, type QuantityUnit } from "@tillgate/protocol";

/** Paying is the caller's own act, and asking would only lead back here. */
export function isDelegable({ access, capability }: Contract): boolean {
  return access !== "complete" && capability !== ASK;
}

export interface RunnerOptions {
  caller: Caller;
  origin: Call["origin"];
  /** Without them, nothing can be changed. */
  message?: { id: string; conversationId: string };
  /** What the caller has written, and the ids that earlier answers held. */
  heard: string;
  ids: readonly string[];
}

type Manner = Pick<Invocation, "relayed" | "probing">;

export class OperationRunner {
  readonly contracts: readonly Contract[];
  readonly resources: Record<string, JsonObject> = {};
  readonly ids: Set<string>;
  hasChangedAnything = false;

  readonly #service: Service;
  readonly #options: RunnerOptions;
  readonly #steps = new Map<string, number>();
  #previous: Promise<unknown> = Promise.resolve();

  constructor(service: Service, options: RunnerOptions) {
    const { caller, message } = options;
    this.#service = service;
    this.#options = options;
    this.ids = new Set(options.ids);
    this.contracts = service.contracts.filter(
      (contract) =>
        isDelegable(contract) &&
        (message !== undefined || !mutates(contract)) &&
        (caller.capabilities.has(contract.capability) || this.#isOwnLookup(contract)) &&
        service.permits(caller, contract),
    );
  }

  isInstalled({ name }: Contract): boolean {
    return this.#service.contracts.some((contract) => contract.name === name);
  }

  /** The unit as this caller's quantities count it. */
  asCounted(unit: QuantityUnit | undefined): QuantityUnit | undefined {
    return unit && this.#options.caller.release.countsWholeUnits ? { ...unit, scale: 0 } : unit;
  }

  knows(id: string): boolean {
    return this.ids.has(id) || this.#options.heard.includes(id);
  }

  /** Two additions at once would each start a checkout, so each step waits for the one before. */
  run(contract: Contract, payload?: unknown, id?: string, manner: Manner = {}): Promise<Answer> {
    const answer = this.#previous.then(() => this.#invoke(contract, payload, id, manner));
    this.#previous = answer.catch(() => {});
    return answer;
  }

  /** Resolves once no step is under way. */
  async settled(): Promise<void> {
    await this.#previous;
  }

  /** A caller that cannot read a catalog, as in 2026-01-23, still needs the assistant to find what it names. */
  #isOwnLookup({ resource, capability }: Contract): boolean {
    return resource === "catalog" && !this.#options.caller.capabilities.has(capability);
  }

  async #invoke(contract: Contract, payload: unknown, id: string | undefined, manner: Manner): Promise<Answer> {
    const { caller, origin, message } = this.#options;
    if (!isDelegable(contract)) throw new Error(`The assistant must not run ${contract.name}.`);
    const step = (this.#steps.get(contract.name) ?? 0) + 1;
    this.#steps.set(contract.name, step);
    const unnegotiated = this.#isOwnLookup(contract);
    const answer = await this.#service.invoke({
      unnegotiated,
      ...origin,
      // The answer to a question is words alone.
      unseen: !message,
      ...manner,
      operation: contract.name,
      id,
      payload,
      profileUrl: caller.profileUrl,
      conversation: message && { id: message.conversationId },
      idempotencyKey: message && digestOf(message.conversationId, message.id, contract.name, step),
    });
    if (unnegotiated || manner.probing) return answer;
    const { body, status } = answer;
    // A refusal does not hide the resource that an earlier step has made.
    if (status === "success" || !this.resources[contract.resource]) this.resources[contract.resource] = body;
    this.hasChangedAnything ||= mutates(contract);
    for (const each of [body.id, body.checkout_id, isObject(body.order) && body.order.id]) {
      if (typeof each === "string") this.ids.add(each);
    }
    return answer;
  }
}
