// Orders, on the wire.
import { z } from "zod";
import { onlyWith } from "./features.ts";
import { WireBasket } from "./quote.ts";
import { Amount, Currency, Id, OptionalText, Quantity } from "./values.ts";

export const WireNewOrder = WireBasket.extend({
  key: Id.describe("Names one attempt to order. Store your answer under it, and give that answer ever after."),
  total: Amount.describe("What the buyer has agreed to. Refuse if the basket now costs anything else."),
  extensions: z.record(z.string(), z.unknown()).describe("What the checkout's extensions collected, by capability."),
  payment_due_at: onlyWith(
    "invoices",
    z.int().optional(),
    "In Unix seconds, for an order on invoice. Ship it without waiting for mark_paid.",
  ),
});

export const WireOutcome = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("placed"),
    order_id: Id,
    label: Id.nullish().describe("The order number that people use, if it is not order_id."),
  }),
  z.object({
    status: z.literal("refused"),
    code: z.enum(["out_of_stock", "total_changed", "not_allowed"]),
    message: z.string().min(1).describe("For the buyer."),
  }),
]);

export const WirePayment = z.object({
  order_id: Id,
  payment: z
    .object({
      handler_id: Id,
      reference: Id.describe("The processor's name for the payment."),
      amount: Amount,
      currency: onlyWith("markets", Currency.optional(), "The order's."),
    })
    .optional()
    .describe("Absent for a total of zero."),
});

const Shipment = z.object({
  id: Id,
  lines: z.array(z.object({ item_id: Id, quantity: Quantity })),
  delivered: z.boolean(),
  carrier: OptionalText,
  tracking_number: OptionalText,
  tracking_url: OptionalText,
});

export const WireOrder = z.object({
  id: Id,
  canceled: z.boolean(),
  shipments: z.array(Shipment).nullish().describe("All so far, the oldest first. An id never changes."),
  refunds: z
    .array(z.object({ id: Id, amount: Amount }))
    .nullish()
    .describe("All so far, the oldest first. The gateway pays each id back once, so only record them."),
});
