// What extensions change in the `ucp` member of one answer.
import type { JsonObject } from "@tillgate/protocol";
import type { Negotiated } from "./extensions.ts";
import type { Runtime } from "./runtime.ts";

export function envelopeFor(
  answer: JsonObject,
  capability: string,
  negotiated: Negotiated,
  runtime: Runtime,
): JsonObject {
  const members: JsonObject = {};
  for (const [name, extension] of runtime.extensionsOf(capability))
    if (extension.envelopeFor && negotiated.has(name)) Object.assign(members, extension.envelopeFor(answer));
  return members;
}
