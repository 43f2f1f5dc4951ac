// The step that lifts a payload to the newest release and validates it, and finds the resource that the call is about.
import {
  asIntended,
  Fault,
  Id,
  isObject,
  type JsonObject,
  needsId,
  relevantTo,
  toJsonSchema,
  withoutNulls,
} from "@tillgate/protocol";
import { z } from "zod";
import { editableBy } from "../identity/caller.ts";
import { type Conversation, joinConversation } from "./conversation.ts";
import type { AdmittedCall } from "./kernel.ts";
import { validateOften } from "./validation.ts";

export interface ValidRequest {
  /** Named by the caller, or recalled from the conversation. */
  id: string | undefined;
  input: unknown;
  conversation: Conversation | undefined;
}

const Addressed = z.object({ id: Id });

function inputOf({ kernel, operation: { contract }, caller, invocation: { payload } }: AdmittedCall): unknown {
  const active = editableBy(caller, relevantTo(contract.capability, caller.capabilities));
  const schema = kernel.registry.inputOf(contract, active);
  if (!schema) return undefined;
  if (!isObject(payload)) {
    throw new Fault("invalid_request", `${contract.name} needs the ${contract.resource} as a JSON object.`, {
      path: "$",
    });
  }
  // Only an operation with a route is sure to have a JSON Schema.
  const intended = contract.route ? asIntended(payload, toJsonSchema(schema)) : payload;
  return validateOften(schema, caller.release.lift(contract.resource, withoutNulls(intended) as JsonObject));
}

export async function liftAndValidate(call: AdmittedCall): Promise<ValidRequest> {
  const { kernel, invocation, operation, caller, report } = call;
  const { contract } = operation;
  const conversation =
    invocation.conversation && (await joinConversation(kernel.runtime, caller, contract, invocation.conversation.id));
  const known = invocation.id ?? conversation?.recalled;
  const id = needsId(contract) ? validateOften(Addressed, { id: known }).id : contract.route ? undefined : known;
  report.addressed = id !== undefined;
  report.target = id;
  report.input = inputOf(call);
  return { id, input: report.input, conversation };
}
