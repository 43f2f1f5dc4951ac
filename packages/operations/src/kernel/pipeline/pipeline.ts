// The one path that every call takes, whichever adapter decoded it.
import {
  type Contract,
  errorMessage,
  Fault,
  Id,
  isObject,
  type JsonObject,
  NEWEST,
  needsId,
  type Release,
  relevantTo,
  withoutNulls,
} from "@tillgate/protocol";
import { z } from "zod";
import type { Exchange } from "../../ports/http.ts";
import { type BuyerLink, buyerOf, followLink, isWithinLink, visitor } from "../../sale/buyer/admission.ts";
import { editableBy } from "../../sale/buyer/edits.ts";
import type { Caller } from "../identity/caller.ts";
import type { Gate } from "../identity/gate.ts";
import { logCall } from "../insight/log-line.ts";
import type { CallReport } from "../insight/report.ts";
import { inCallSpan } from "../insight/spans.ts";
import { type Call, Failure, notFound, type Operation, type Transport } from "../module.ts";
import type { Registered, Registry } from "../registry.ts";
import type { Runtime } from "../runtime.ts";
import { Admission, urgencyOf } from "./admission.ts";
import { joinConversation } from "./conversation.ts";
import { execute, Overtaken } from "./execute.ts";
import { claimKey, identifyKey } from "./idempotency.ts";
import { Answering, type Outcome, outcomeOf } from "./outcome.ts";
import { validateOften } from "./validation.ts";

export interface Invocation {
  operation: string;
  transport: Transport;
  exchange: Exchange;
  id?: string;
  payload?: unknown;
  idempotencyKey?: string;
  /** The profile that the arguments name. The header is read from `exchange`. */
  profileUrl?: string;
  /** Present when the transport has conversations; without an id, a new one starts. */
  conversation?: { id?: string };
  /** In place of a platform's identity. Without a link, the buyer can only start a checkout of their own. */
  buyer?: { link?: BuyerLink; shownRevision?: string };
  /** For an answer that the caller never gets. It needs their access, but not their release or capabilities. */
  unnegotiated?: boolean;
  /** Hears of the resource as it stands once a long operation has been accepted, ahead of the answer. */
  onProgress?(answer: Answer): void;
}

export interface Answer {
  /** Whether the body is the resource, or only messages. */
  status: Outcome["status"];
  body: JsonObject;
  /** The release that the body is in. */
  release: Release;
  conversationId?: string;
}

const Addressed = z.object({ id: Id });

export class Pipeline {
  readonly #runtime: Runtime;
  readonly #registry: Registry;
  readonly #gate: Gate;
  readonly #admission = new Admission();
  readonly #onCall: (report: CallReport) => void;

  constructor(runtime: Runtime, registry: Registry, gate: Gate, onCall: (report: CallReport) => void) {
    this.#runtime = runtime;
    this.#registry = registry;
    this.#gate = gate;
    this.#onCall = onCall;
  }

  /** Throws nothing but `Fault`, and logs one line. */
  invoke(invocation: Invocation): Promise<Answer> {
    const { transport, exchange } = invocation;
    const operation = this.#registry.operation(invocation.operation);
    const report: CallReport = {
      requestId: exchange.requestId,
      operation: operation ? operation.contract.name : "unknown",
      transport,
      traceId: undefined,
      caller: undefined,
      negotiated: !invocation.unnegotiated,
      addressed: undefined,
      replayed: false,
      started: undefined,
      outcome: undefined,
      fault: undefined,
      ms: 0,
    };
    return inCallSpan(report, exchange.headers, () => this.#serve(operation, invocation, report));
  }

  async #serve(operation: Registered | undefined, invocation: Invocation, report: CallReport): Promise<Answer> {
    const started = performance.now();
    try {
      if (!operation) throw new Fault("invalid_request", `There is no operation "${invocation.operation}".`);
      await this.#admission.enter(urgencyOf(operation.contract));
      report.caller = await this.#admit(operation.contract, invocation);
      if (report.caller) return await this.#answer(operation, report.caller, invocation, report);
      report.outcome = outcomeOf(notFound(operation.contract.resource));
      return { ...report.outcome, release: NEWEST };
    } catch (error) {
      report.fault = Fault.from(error);
      throw report.fault;
    } finally {
      report.ms = performance.now() - started;
      logCall(this.#runtime.log, report);
      this.#onCall(report);
    }
  }

  /** Undefined for a buyer whose link is wrong, who learns no more than that nothing is there. */
  async #admit(contract: Contract, invocation: Invocation): Promise<Caller | undefined> {
    const { exchange, profileUrl, buyer } = invocation;
    if (!buyer) {
      const caller = await this.#gate.admit(contract, exchange, profileUrl);
      return invocation.unnegotiated
        ? { ...caller, release: NEWEST, capabilities: this.#registry.offer(NEWEST) }
        : caller;
    }
    await this.#gate.countAddress(exchange);
    if (!isWithinLink(contract, invocation, buyer.link)) return undefined;
    if (!buyer.link) return visitor(this.#registry);
    const record = await followLink(this.#runtime, buyer.link);
    return record && buyerOf(this.#registry, record, buyer.shownRevision);
  }

  async #answer(operation: Registered, caller: Caller, invocation: Invocation, report: CallReport): Promise<Answer> {
    const sealers = this.#registry.sealersOf(operation.contract.capability, caller.capabilities);
    const answering = new Answering(this.#runtime, caller, operation, sealers);
    const answerFor = async (outcome: Outcome): Promise<Answer> => ({
      status: outcome.status,
      body: await answering.bodyOf(outcome),
      release: caller.release,
      conversationId: outcome.conversationId,
    });

    // The handler does not wait for a report to be sealed, but the answer must not overtake it.
    let reported: Promise<void> = Promise.resolve();
    const outcome = await this.#run(answering.sealingEarly(), caller, invocation, report, (progress) => {
      reported = reported
        .then(async () => invocation.onProgress?.(await answerFor(progress)))
        .catch((err: unknown) => this.#runtime.log.error({ err }, "progress could not be reported"));
    });
    report.outcome = outcome;
    await reported;
    return answerFor(outcome);
  }

  async #run(
    operation: Operation,
    caller: Caller,
    invocation: Invocation,
    callReport: CallReport,
    onProgress: (outcome: Outcome) => void,
  ): Promise<Outcome> {
    const runtime = this.#runtime;
    const { contract } = operation;
    if (!caller.capabilities.has(contract.capability)) {
      const content = `${contract.name} needs ${contract.capability}, at a version that both profiles list.`;
      return outcomeOf(new Failure(errorMessage("capabilities_incompatible", content)));
    }

    const conversation =
      invocation.conversation && (await joinConversation(runtime, caller, contract, invocation.conversation.id));
    const id = this.#idOf(contract, invocation.id ?? conversation?.recalled);
    callReport.addressed = id !== undefined;
    const input = this.#inputOf(contract, caller, invocation.payload);

    const key = identifyKey({
      contract,
      caller,
      input,
      key: invocation.idempotencyKey,
      named: contract.effect === "create" ? undefined : (invocation.id ?? invocation.conversation?.id),
      // A call that starts its conversation's resource must be the same call when it is repeated.
      target: contract.route ? id : (invocation.id ?? invocation.conversation?.id),
      bytes: invocation.transport === "rest" ? invocation.exchange.body : undefined,
    });
    const report: Call["report"] = (output) => {
      if (invocation.onProgress) onProgress({ ...outcomeOf(output()), conversationId: conversation?.id });
    };
    const origin = { transport: invocation.transport, exchange: invocation.exchange };
    let claim = key && (await claimKey(runtime, key, operation.stagesOnly));
    while (!claim?.outcome) {
      try {
        return await execute(
          { operation, id, input, caller, runtime, origin, claim, conversation, report },
          callReport,
        );
      } catch (error) {
        if (!(error instanceof Overtaken && key)) throw error;
        claim = await claimKey(runtime, key, true);
      }
    }

    // A replay rejoins the first call's conversation, unless it names its own or the first had none.
    const { outcome } = claim;
    callReport.replayed = true;
    if (!conversation || (outcome.conversationId && !invocation.conversation?.id)) return outcome;
    if (conversation.recalled === undefined) await runtime.store.commit(await conversation.remember(outcome));
    return { ...outcome, conversationId: conversation.id };
  }

  #idOf(contract: Contract, id: string | undefined): string | undefined {
    if (needsId(contract)) return validateOften(Addressed, { id }).id;
    return contract.route ? undefined : id;
  }

  #inputOf(contract: Contract, caller: Caller, payload: unknown): unknown {
    const active = editableBy(caller, relevantTo(contract.capability, caller.capabilities));
    const schema = this.#registry.inputOf(contract, active);
    if (!schema) return undefined;
    if (!isObject(payload)) {
      throw new Fault("invalid_request", `${contract.name} needs the ${contract.resource} as a JSON object.`, {
        path: "$",
      });
    }
    return validateOften(schema, caller.release.lift(contract.resource, withoutNulls(payload) as JsonObject));
  }
}
