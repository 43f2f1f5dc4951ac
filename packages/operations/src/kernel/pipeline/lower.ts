// The step that turns an outcome into its caller's answer: with `ucp`, in their release and dialect, and signed where that is agreed.
import { type Contract, errorMessage, handlerOrder, type JsonObject, NEWEST, relevantTo } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import type { AnswerSignature, Outcome } from "../../ports/records/idempotency.ts";
import { envelopeFor } from "../envelope.ts";
import { listedIn } from "../extensions.ts";
import { digestOf } from "../ids.ts";
import type { CallReport } from "../insight/report.ts";
import { Failure, notFound } from "../module.ts";
import type { Answer } from "./invocation.ts";
import type { AdmittedCall } from "./kernel.ts";

export function outcomeOf(output: unknown, conversationId?: string): Outcome {
  if (!(output instanceof Failure)) return { status: "success", body: output as JsonObject, conversationId };
  // With no resource to act on, there is nothing for the platform to recover.
  const messages = output.messages.map((message) =>
    message.type === "error" ? { ...message, severity: "unrecoverable" } : message,
  );
  return { status: "error", body: { messages }, conversationId };
}

export function incompatible({ name, capability }: Contract): Outcome {
  const content = `${name} needs ${capability}, at a version that both profiles list.`;
  return outcomeOf(new Failure(errorMessage("capabilities_incompatible", content)));
}

/** For a caller who has no release to lower to. */
export function nothingThere({ resource }: Contract, report: CallReport): Answer {
  report.outcome = outcomeOf(notFound(resource));
  return { ...report.outcome, release: NEWEST };
}

function unsigned(
  { kernel, caller, operation: { contract, module } }: AdmittedCall,
  { status, body }: Outcome,
): JsonObject {
  const ucp: JsonObject = {
    version: caller.release.version,
    status,
    capabilities: listedIn(caller.release, relevantTo(contract.capability, caller.capabilities)),
    ...(status === "success" && module.envelope),
    ...(status === "success" && envelopeFor(body, contract.capability, caller.capabilities, kernel.runtime)),
    ...(body.continue_url !== undefined && kernel.bindingOf(caller.release, contract.resource)),
  };
  // What the answer itself says there is stored with it, so a replay and its signature have it too.
  Object.assign(ucp, body.ucp);
  Object.assign(ucp, handlerOrder(ucp.payment_handlers as object | undefined));
  const answer = { ucp, ...(caller.dialect?.translate(contract.resource, body) ?? body) };
  answer.ucp = ucp;
  return caller.release.lower(contract.resource, answer);
}

/** The outcome's own no longer fits once the caller's release or capabilities, or the merchant's settings, have changed. */
export async function signatureFor(call: AdmittedCall, outcome: Outcome): Promise<AnswerSignature | undefined> {
  const { registry, runtime } = call.kernel;
  const signers = registry.signersOf(call.operation.contract.capability, call.caller.capabilities);
  if (outcome.status !== "success" || signers.length === 0) return undefined;
  const answer = unsigned(call, outcome);
  const digest = digestOf(canonicalize(answer));
  if (outcome.signature?.digest === digest) return outcome.signature;
  const members: JsonObject = {};
  for (const module of signers) Object.assign(members, await module.signAnswer?.({ ...answer, ...members }, runtime));
  return { digest, members };
}

export async function answerFor(call: AdmittedCall, outcome: Outcome): Promise<Answer> {
  const [body, signature] = [unsigned(call, outcome), await signatureFor(call, outcome)];
  return {
    status: outcome.status,
    body: signature ? { ...body, ...signature.members } : body,
    unsignedBody: signature && body,
    release: call.caller.release,
    conversationId: outcome.conversationId,
    existed: outcome.existed,
  };
}

export function lower(call: AdmittedCall, outcome: Outcome): Promise<Answer> {
  call.report.outcome = outcome;
  return answerFor(call, outcome);
}
