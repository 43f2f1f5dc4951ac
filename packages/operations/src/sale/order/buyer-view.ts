// The order as its buyer sees it: with what UCP's order has no members for.
import type { Order, OrderView } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { downloadsOf } from "./downloads.ts";
import { givenBackBy, refundedOf } from "./progress.ts";
import { impliedItems } from "./refunded-items.ts";
import { statusOf, statusText } from "./status.ts";

export function forBuyer(runtime: Runtime, record: OrderRecord, order: Order): Order & { buyer_view: OrderView } {
  const wording = runtime.texts.in(record.context.language);
  const implied = impliedItems(record);
  const paidBack = givenBackBy(record.adjustments.filter(({ status }) => status === "completed"));
  const refunded = Math.min(paidBack, record.quote.total);
  return {
    ...order,
    adjustments: order.adjustments?.map((each) => ({ ...each, line_items: each.line_items ?? implied.get(each.id) })),
    buyer_view: {
      language: wording.language,
      status: statusOf(record),
      status_text: statusText(record, wording),
      created_at: new Date(record.createdAt).toISOString(),
      refunded,
      refunding: refundedOf(record) - refunded,
      downloads: downloadsOf(runtime, record),
    },
  };
}
