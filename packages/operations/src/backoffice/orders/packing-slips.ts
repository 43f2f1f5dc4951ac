// What goes into the box with the goods.
import type { PackingSlip } from "@tillgate/admin-api";
import { addressLines, Fault, formatQuantity, hasName, type LineQuantity } from "@tillgate/protocol";
import { findLocation } from "../../kernel/business.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup } from "../../ports/sale.ts";
import { fulfilledOf, groupOf, isCalledOff, outstanding } from "../../sale/order/progress.ts";
import { timezoneOf } from "../period.ts";
import { refuse } from "./change.ts";
import { placeOf } from "./selection.ts";

/** By default what is still to go, and once that is nothing, all that has gone. */
function goodsOf(order: OrderRecord, shipment: string | undefined): LineQuantity[] {
  if (shipment !== undefined) {
    const event = order.events.findLast(({ id, tracking_number }) => id === shipment || tracking_number === shipment);
    if (!event) throw new Fault("not_found", `Order ${order.label} has no such shipment.`);
    return event.line_items;
  }
  const left = isCalledOff(order) ? [] : [...outstanding(order, "shipping"), ...outstanding(order, "pickup")];
  return left.length > 0
    ? left
    : order.quote.lines.map((line) => ({ id: line.id, quantity: fulfilledOf(order, line) }));
}

function slipOf(runtime: Runtime, order: OrderRecord, group: QuotedGroup): PackingSlip {
  const { business, texts } = runtime;
  const { language, say } = texts.in(order.context.language);
  const { name, address, email, phone } = business.legal ?? {};
  const date = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: timezoneOf(runtime) }).format(
    order.createdAt,
  );
  const { first_name, last_name } = order.buyer ?? {};
  // An address need not name its recipient, and a box must.
  const recipient = hasName(group.destination) ? {} : { first_name, last_name };
  const destination =
    group.method === "pickup"
      ? [
          say("email.pickup_at"),
          findLocation(business, group.locationId)?.name,
          ...addressLines({ first_name, last_name }),
        ]
      : [say("email.shipping_to"), ...addressLines({ ...group.destination, ...recipient }, language)];
  const given = (lines: (string | undefined)[]): string[] => lines.flatMap((line) => line || []);
  return {
    language,
    title: say("slip.title"),
    order: say("slip.order", { order: order.label, date }),
    sender: given([name ?? business.name, ...(address?.split("\n") ?? []), email, phone]),
    destination: given(destination),
    option: group.option?.title,
    headings: { quantity: say("slip.quantity"), item: say("slip.item"), sku: say("slip.sku") },
    lines: [],
    thanks: say("slip.thanks"),
  };
}

/** One for each address and pickup location. `shipment` is an event's id or a tracking number. */
export function packingSlips(runtime: Runtime, order: OrderRecord, shipment?: string): PackingSlip[] {
  const slips = new Map<string, PackingSlip>();
  for (const { id, quantity } of goodsOf(order, shipment)) {
    const [line, group] = [order.quote.lines.find((each) => each.id === id), groupOf(order, id)];
    if (!line?.requiresShipping || !group || quantity === 0) continue;
    const slip = slips.get(placeOf(group)) ?? slipOf(runtime, order, group);
    const { title: item, sku = line.itemId, unit } = line;
    slip.lines.push({ quantity: formatQuantity(quantity, unit, slip.language), item, sku });
    slips.set(placeOf(group), slip);
  }
  if (slips.size === 0) throw refuse(`Order ${order.label} has no goods to pack.`);
  return [...slips.values()];
}
