// What a checkout tells its platform that the next request must hold.
import type { Constrained, Message } from "@tillgate/protocol";
import type { View } from "../view.ts";

const NEEDS_EMAIL: Constrained = {
  ucp: { request_constraints: { required: ["buyer"], properties: { buyer: { required: ["email"] } } } },
};

/** Only while the email is an obstacle. After that the next request may be the completion, which needs no buyer. */
export function checkoutConstraints(messages: readonly Message[], { viewer }: View): Constrained | undefined {
  const lacksEmail = messages.some(({ type, path }) => type === "error" && path === "$.buyer.email");
  return lacksEmail && viewer.proof !== "buyer" ? NEEDS_EMAIL : undefined;
}
