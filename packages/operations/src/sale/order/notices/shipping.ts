// The emails that tell a buyer of a parcel: that it has been sent, and that its tracking has changed.
import type { FulfillmentEvent } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import { buyerLink } from "../../buyer/links.ts";
import { groupOf } from "../progress.ts";
import { type EmailBody, goodsIn, placeOf } from "./email.ts";

export function parcelBody(
  runtime: Runtime,
  order: OrderRecord,
  { line_items, carrier, tracking_number: number, tracking_url: url }: FulfillmentEvent,
  news: "shipped" | "tracking",
  wording: Wording,
): EmailBody {
  const names = { order: order.label, shop: runtime.business.name };
  const group = groupOf(order, line_items[0]?.id ?? "");
  // The order's page stands in for a tracking URL that a shop does not give, and the email ends with it anyway.
  const isTracked = url !== undefined && url !== buyerLink(runtime, "order", order);
  return {
    subject: wording.say(`email.${news}_subject`, names),
    paragraphs: [
      [wording.say(`email.${news}_items`, names), ...goodsIn(order, line_items, wording)],
      [
        carrier && wording.say("email.carrier", { carrier }),
        number && wording.say("email.tracking_number", { number }),
        ...(isTracked ? [wording.say("email.track"), url] : []),
      ],
      group ? placeOf(group, runtime.business, wording) : [],
    ],
  };
}
