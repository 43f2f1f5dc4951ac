// An order that costs nothing lets a stranger have the shop write to anyone. One that was paid for is always confirmed.
import { flagUsedUp } from "../../../kernel/budgets/flags.ts";
import { mailboxOf, type Spenders } from "../../../kernel/budgets/spenders.ts";
import { heldBack } from "../../../kernel/outbox/delivery.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { Delivery } from "../../../ports/records/delivery.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";

export async function withinMailBudgets(
  runtime: Runtime,
  order: OrderRecord,
  email: Delivery,
  to: string,
  spenders: Spenders | undefined,
): Promise<Delivery> {
  if (!spenders || order.quote.total > 0) return email;
  for (const [budget, counted] of [
    ["emails_per_hour", spenders],
    ["emails_per_recipient", [mailboxOf(to)]],
  ] as const) {
    if (await runtime.budgets[budget].take(counted, 1)) continue;
    const what =
      spenders.length > 0
        ? `The confirmation of the free order ${order.label} from ${spenders.join(" at ")}`
        : `An email about the free order ${order.label}`;
    await flagUsedUp(runtime, budget, {
      type: "too_many_emails",
      content: `${what} was held back. It can be sent from the failed deliveries.`,
      checkout_id: order.checkoutId,
      order_id: order.id,
    });
    return heldBack(email, runtime.now(), budget);
  }
  return email;
}
