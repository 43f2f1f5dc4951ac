// Money that goes back while the buyer keeps, and still gets, all that they ordered.
import { formatAmount, Text, validate } from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import { payBack } from "../../payments/pay-back.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { isCanceled, leftToRefund } from "../../sale/order/progress.ts";
import { type Change, refuse, requireLive } from "./change.ts";

export const CreditRequest = z.strictObject({ amount: z.int().min(1), reason: Text.optional() });

export const canCredit = (order: OrderRecord): boolean => !isCanceled(order) && leftToRefund(order) > 1;

export const credit: Change = (order, request, { occurred_at }) => {
  const { amount, reason: description } = validate(CreditRequest, request);
  requireLive(order);
  const left = leftToRefund(order);
  // An order with nothing left is called off, and a credit must change no quantity.
  if (amount >= left) {
    const rest = formatAmount(left, order.quote.currency);
    throw refuse(`A credit must be less than the ${rest} that is left of order ${order.label}. Refund it instead.`);
  }
  const parts = payBack(order, amount, { id: newId("adj"), type: "credit", occurred_at, description });
  return { adjustments: [...order.adjustments, ...parts.map((part) => ({ ...part, type: "credit" }))] };
};
