// The email that tells a buyer that their goods are ready for pickup.

import { addressLines, type FulfillmentEvent } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { findLocation } from "../../../kernel/business.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import { hoursLines } from "../../opening-hours-text.ts";
import { groupOf } from "../progress.ts";
import { type EmailBody, goodsIn } from "./email.ts";

export function pickupBody(
  { business, now }: Runtime,
  order: OrderRecord,
  { line_items }: FulfillmentEvent,
  wording: Wording,
): EmailBody {
  const group = groupOf(order, line_items[0]?.id ?? "");
  // It is read anew, since the buyer needs today's address and hours.
  const location = findLocation(business, group?.locationId);
  const address = location?.address ?? group?.destination ?? {};
  const hours = location ? hoursLines(location, wording, now()) : [];
  const names = { order: order.label, shop: business.name };
  return {
    subject: wording.say("location.ready_subject", names),
    paragraphs: [
      [wording.say("location.ready_items", names), ...goodsIn(order, line_items, wording)],
      [
        wording.say("location.ready_at"),
        location?.name,
        ...addressLines(address, wording.language),
        address.phone_number,
      ],
      hours.length > 0 ? [wording.say("location.opening_hours"), ...hours] : [],
    ],
  };
}
