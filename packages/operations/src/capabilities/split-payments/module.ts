// The split payments extension. It keeps no state: each completion is planned anew, and amounts are read off its payments.
import {
  CHECKOUT,
  type Checkout,
  GIFT_CARD,
  type Message,
  SPLIT_PAYMENTS,
  SplitMembers,
  SplitRequest,
} from "@tillgate/protocol";
import { z } from "zod";
import type { CapabilityModule } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { PaymentProcessor } from "../../ports/payments.ts";
import type { PaymentRecord } from "../../ports/records/payment.ts";
import type { Quote } from "../../ports/sale.ts";
import { isToBeCharged } from "../../sale/checkout/charged.ts";
import { saleExtension } from "../../sale/extension.ts";
import type { View } from "../../sale/view.ts";
import { allowedCombinations } from "./combinations.ts";
import { planSplit } from "./plan.ts";

/** None of an attempt that is being undone. */
async function paymentsOf({ store }: Runtime, { id, order, status }: Checkout): Promise<PaymentRecord[]> {
  if (order) return (await store.get("orders", order.id))?.payments ?? [];
  const completion = status === "complete_in_progress" ? (await store.get("checkouts", id))?.completion : undefined;
  return completion && !completion.failure ? completion.payments : [];
}

/** Only what is authorized or charged has an amount. A gift card that was not needed, or is empty, has paid nothing. */
async function amountsIn(runtime: Runtime, checkout: Checkout): Promise<SplitMembers | undefined> {
  if (!checkout.payment?.instruments) return undefined;
  const charged = (await paymentsOf(runtime, checkout)).filter(({ reference }) => reference !== undefined);
  if (charged.length === 0) return undefined;
  const instruments = checkout.payment.instruments.map(({ type }, index) => {
    const payment = charged.find(({ instrumentIndex = 0 }) => instrumentIndex === index);
    return { amount: payment?.amount ?? (checkout.order && type === GIFT_CARD ? 0 : undefined) };
  });
  return { payment: { instruments } };
}

/** Without gift cards this would be an error, since nothing could pay. */
function giftCardsOnly(quote: Quote, view: View): Message[] {
  const [{ total: amount, currency }, { runtime, wording, checkout }] = [quote, view];
  if (amount === 0 || checkout?.phase !== "open") return [];
  const others = runtime.processors.filter(({ balanceOf }) => !balanceOf);
  const reasons = others.map((processor) => processor.whyNotPayable?.({ amount, currency }, wording));
  if (!reasons[0] || !reasons.every(Boolean) || !isToBeCharged(quote, view)) return [];
  const content = wording.say("gift_card.only", { reason: reasons[0] });
  return [{ type: "warning", code: "amount_not_payable", path: "$.totals", content }];
}

export function splitPayments(processors: readonly PaymentProcessor[]): CapabilityModule {
  const combinations = allowedCombinations(processors);
  const extension = saleExtension({
    request: z.object({}),
    response: SplitMembers,
    accept: () => undefined,
    present: (_, quote, view) => ({ messages: giftCardsOnly(quote, view) }),
    planPayments: async (_, offer) => planSplit(combinations, offer),
    addTo: async (answer, { runtime }) => ({ members: await amountsIn(runtime, answer as Checkout) }),
  });
  return {
    name: SPLIT_PAYMENTS,
    config: { allowed_combinations: combinations },
    forEveryBuyer: true,
    extensions: { [CHECKOUT]: { ...extension, finalRequest: SplitRequest } },
  };
}
