// Every operation as a tool, derived from its contract and run as the caller.
import { type Contract, Fault, isObject, type JsonObject, mutates, needsId, toJsonSchema } from "@tillgate/protocol";
import { CTPErrorCode, ToolError } from "@tillgate/tools";
import type { OperationRunner } from "../operation-runner.ts";
import { type AnyAssistantTool, tool } from "../tool.ts";
import type { Toolkit } from "./toolkit.ts";

/** A model neither pays nor consents for the buyer. */
const NOT_FOR_A_MODEL = ["payment", "consent", "signals", "ap2"];

/** A buyer's link is as good as a password, and a model can be talked into repeating what it has seen. */
const NOT_SHOWN = ["ucp", "continue_url", "permalink_url", ...NOT_FOR_A_MODEL];

function without(names: readonly string[], value: unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => without(names, each));
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !names.includes(name));
  return Object.fromEntries(kept.map(([name, member]) => [name, without(names, member)]));
}

const schemas = new WeakMap<Contract, JsonObject>();

/** The arguments of the operation's MCP tool, without `meta`. */
function parametersOf(contract: Contract): JsonObject {
  const { input, resource, route } = contract;
  const payload = input && (without(NOT_FOR_A_MODEL, toJsonSchema(input)) as JsonObject);
  if (!route) return payload ?? { type: "object" };
  const id = { type: "string", description: `The ${resource}'s id. Leave it out for this conversation's own.` };
  const properties = { ...(needsId(contract) && { id }), ...(payload && { [resource]: payload }) };
  return { type: "object", properties, required: payload ? [resource] : [] };
}

async function run(runner: OperationRunner, contract: Contract, args: JsonObject): Promise<unknown> {
  const id = needsId(contract) ? (args.id as string | undefined) : undefined;
  const payload = without(NOT_FOR_A_MODEL, contract.route ? args[contract.resource] : args);
  // Guests, and all of one platform's buyers, have one owner. An id planted in a product's text would reach across.
  const named = [id, isObject(payload) ? payload.cart_id : undefined].filter((each) => each !== undefined);
  if (!named.every((each) => runner.knows(String(each)))) {
    throw new ToolError(CTPErrorCode.FORBIDDEN, "That id is neither from the buyer nor from this conversation.");
  }
  try {
    return without(NOT_SHOWN, (await runner.run(contract, payload, id)).body);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new ToolError(
      error.status === 400 ? CTPErrorCode.INVALID_PARAMS : CTPErrorCode.EXECUTION_FAILED,
      error.message,
    );
  }
}

function operationTool(contract: Contract, runner: OperationRunner | undefined): AnyAssistantTool {
  const parameters = schemas.get(contract) ?? parametersOf(contract);
  schemas.set(contract, parameters);
  return tool<JsonObject>({
    category: "shopping",
    name: contract.name,
    displayName: contract.title,
    icon: "🛒",
    tags: [contract.resource],
    description: contract.description,
    parameters,
    annotations: { readOnlyHint: !mutates(contract), untrustedContentHint: true },
    execute: (args) => runner && run(runner, contract, args),
  });
}

export const shoppingTools: Toolkit = ({ contracts, runner }) =>
  contracts.map((contract) => operationTool(contract, runner));
