// A platform may ask never to be sent again what it has refused. Then only the merchant can put things right.
import type { Delivery } from "../../ports/records/delivery.ts";
import { clearFlag, raiseFlag } from "../attention.ts";
import type { Runtime } from "../runtime.ts";
import { registrationOf } from "./webhook.ts";

/** A replay moves `giveUpAt`, so that its refusal is flagged anew. */
const flagId = ({ id, giveUpAt }: Delivery): string => `${id}_refused_${giveUpAt}`;

export function isRefusalFinal(runtime: Runtime, { payload }: Delivery): boolean {
  const platform = payload.type === "webhook" ? registrationOf(runtime, payload.registeredPlatform) : undefined;
  return platform?.dialect?.retriesRefusals === false;
}

export async function flagRefusal(runtime: Runtime, delivery: Delivery, problem: string): Promise<void> {
  const order = delivery.orderId && (await runtime.store.get("orders", delivery.orderId));
  if (!order) return;
  const content =
    `The platform has refused news of order ${order.label}, and asks that it not be repeated unchanged. ${problem} ` +
    `Check the platform's webhook URL and headers, and then replay the delivery ${delivery.id}.`;
  const about = { checkout_id: order.checkoutId, order_id: order.id };
  await raiseFlag(runtime, flagId(delivery), { type: "webhook_refused", content, ...about });
}

export async function clearRefusal(runtime: Runtime, delivery: Delivery): Promise<void> {
  if (delivery.refused) await clearFlag(runtime, flagId(delivery));
}
