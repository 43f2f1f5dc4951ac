// The checkout capability's operations.
import { z } from "zod";
import { CHECKOUT } from "../capabilities.ts";
import { isObject, type JsonObject } from "../json.ts";
import { Checkout, CheckoutRequest, CompletionRequest, NewCheckoutRequest } from "../schemas/checkout.ts";
import { Id } from "../schemas/common.ts";
import { defineContract } from "./contract.ts";

/** One of the specification's A2A examples gives the instrument itself as the payment. */
function fromKeyedMembers(members: JsonObject): JsonObject {
  const { payment } = members;
  return isObject(payment) && "handler_id" in payment ? { ...members, payment: { instruments: [payment] } } : members;
}

const SELDOM_USED = ["quantity_unit", "consent", "context", "billing_address", "display"];

const checkout = {
  capability: CHECKOUT,
  resource: "checkout",
  access: "checkout",
  seldomUsed: [...SELDOM_USED, "payment"],
  output: Checkout,
  fromKeyedMembers,
} as const;

export const createCheckout = defineContract({
  ...checkout,
  name: "create_checkout",
  title: "Start a checkout",
  description:
    "Starts a purchase. Nothing is charged. Send line_items or cart_id, buyer.email and, for goods that ship, a " +
    "destination. Then go by status. incomplete: fix the errors in messages with update_checkout. " +
    "ready_for_complete: show the buyer the totals, then complete_checkout. requires_escalation: send the buyer to " +
    "continue_url.",
  route: { method: "POST", path: "/checkout-sessions" },
  effect: "create",
  input: NewCheckoutRequest,
});

export const getCheckout = defineContract({
  ...checkout,
  name: "get_checkout",
  title: "Read a checkout",
  description: "Returns a checkout. Use it while complete_in_progress, or after the buyer visited continue_url.",
  route: { method: "GET", path: "/checkout-sessions/{id}" },
  effect: "read",
});

export const updateCheckout = defineContract({
  ...checkout,
  name: "update_checkout",
  title: "Change a checkout",
  description:
    "Replaces a checkout's contents: what is left out is removed. To change shipping, set " +
    "groups[0].selected_option_id to an option's id from the last answer.",
  route: { method: "PUT", path: "/checkout-sessions/{id}" },
  effect: "update",
  input: CheckoutRequest,
});

export const completeCheckout = defineContract({
  ...checkout,
  name: "complete_checkout",
  title: "Pay and place the order",
  description:
    "Charges the total and places the order. Call it only when ready_for_complete and the buyer has agreed to that " +
    "total. It succeeded if the status is completed. After payment_failed, try another instrument with a new " +
    "idempotency key. If the answer is lost, repeat the same key: it never charges twice.",
  route: { method: "POST", path: "/checkout-sessions/{id}/complete" },
  access: "complete",
  effect: "finalize",
  input: CompletionRequest,
  seldomUsed: SELDOM_USED,
  longRunning: {
    readWith: getCheckout.name,
    stateOf({ status }) {
      if (status === "complete_in_progress") return "working";
      return status === "completed" ? "done" : "failed";
    },
    awaitedIn: ({ actions }) => actions,
    subject: "A completion",
  },
});

export const cancelCheckout = defineContract({
  ...checkout,
  name: "cancel_checkout",
  title: "Cancel a checkout",
  description: "Abandons an open checkout for good. It does not cancel an order.",
  route: { method: "POST", path: "/checkout-sessions/{id}/cancel" },
  effect: "finalize",
});

export const removeFromCheckout = defineContract({
  ...checkout,
  name: "remove_from_checkout",
  title: "Take an item out of the checkout",
  description: "Takes some or all of an item out of this conversation's open checkout, and leaves the rest as it is.",
  effect: "update",
  input: z.object({
    product_id: Id,
    quantity: z.int().min(1).optional().describe("As the line counts it. By default, all of it."),
  }),
});

export const addToCheckout = defineContract({
  ...checkout,
  name: "add_to_checkout",
  title: "Add an item to the checkout",
  description: "Adds an item to this conversation's open checkout, and starts one if there is none.",
  effect: "update",
  input: z.object({
    product_id: Id,
    quantity: z
      .int()
      .min(1)
      .optional()
      .describe("Pieces, or steps of the item's quantity_unit. By default, one piece or one whole unit."),
  }),
});
