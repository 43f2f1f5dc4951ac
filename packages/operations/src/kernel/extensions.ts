// Runs the extensions of a capability on one of its answers.
import { isObject, type JsonObject, nameIn, type Offer, type PolicyMembers, type Release } from "@tillgate/protocol";
import { withinTime } from "./background.ts";
import { joinPolicies } from "./joined-policies.ts";
import type { Addition, AnswerContext, Extension } from "./runtime.ts";

/** Well inside a completion's lease, since an order's first webhook is made before the order is committed. */
const LONGEST_HOOK_MS = 5000;

/** The names of the capabilities that a caller shares with the business. */
export type Negotiated = { has(name: string): boolean };

/** As an answer's `ucp` member lists them. */
export function listedIn(release: Release, active: Offer): JsonObject {
  return Object.fromEntries([...active].map(([name, { version }]) => [nameIn(release, name), [{ version }]]));
}

/** Infers the hook's types from the schemas. */
export function answerExtension<Request, Members, Answer = JsonObject>(
  extension: Extension<Request, Members, Answer>,
): Extension {
  return extension as Extension;
}

function merged(own: unknown, added: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(added)) return own.map((entry, index) => merged(entry, added[index]));
  if (!isObject(own) || !isObject(added)) return added === undefined ? own : added;
  const both = { ...own };
  for (const [name, value] of Object.entries(added)) both[name] = merged(own[name], value);
  return both;
}

function withAddition<Answer extends object>(answer: Answer, { members = {}, messages = [] }: Addition): Answer {
  const whole = merged(answer, members) as Answer & PolicyMembers;
  const { policies } = members as PolicyMembers;
  if (policies) whole.policies = joinPolicies((answer as PolicyMembers).policies, policies);
  return messages.length > 0 ? { ...whole, messages: [...(whole.messages ?? []), ...messages] } : whole;
}

/** The work is done by now, and money may have moved. So a hook that fails is logged, and the answer goes without it. */
export async function extendAnswer(
  answer: JsonObject,
  negotiated: Negotiated,
  context: AnswerContext,
): Promise<JsonObject> {
  const { runtime, capability } = context;
  let extended = answer;
  for (const [name, extension] of runtime.extensionsOf(capability)) {
    if (!extension.addTo || !negotiated.has(name)) continue;
    try {
      extended = withAddition(extended, (await withinTime(extension.addTo(extended, context), LONGEST_HOOK_MS)) ?? {});
    } catch (err) {
      runtime.log.error({ extension: name, capability, err }, "an extension failed, and its members were left out");
    }
  }
  return extended;
}
