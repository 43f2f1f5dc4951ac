// What erasing a person takes out of an order, and when it has to wait.
import { BUYER_CONSENT, type JsonObject, LOYALTY, PAYMENT_TERMS, type PostalAddress } from "@tillgate/protocol";
import { withoutAddressesOf } from "../../capabilities/identity/purchases.ts";
import { type Backlog, backlog } from "../../kernel/backlog.ts";
import { newSecret } from "../../kernel/ids.ts";
import { revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Delivery } from "../../ports/records/delivery.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup } from "../../ports/sale.ts";
import type { Write } from "../../ports/store.ts";
import { deliveriesOf, emailIdsOf } from "../../sale/order/announce.ts";
import { hasUnsettledInvoice } from "../../sale/order/invoice.ts";
import { openDisputesOf, outstanding } from "../../sale/order/progress.ts";
import { statusOf } from "../../sale/order/status.ts";
import { hasEmail, mentioning, removed } from "./records.ts";

const DISPUTED_RETRY_MS = 3_600_000;

/** Country and region stay, because tax depends on them. A location's address is the merchant's own. */
function withoutBuyer({ method, locationId }: QuotedGroup, destination: PostalAddress): PostalAddress {
  const { first_name: _first, last_name: _last, phone_number: _phone, ...place } = destination;
  const { address_country, address_region } = place;
  return method === "pickup" && locationId !== undefined ? place : { address_country, address_region };
}

const statesOf = ({ extensions }: OrderRecord, isKept: (name: string) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(extensions).filter(([name]) => isKept(name)));

const withoutPayer = ({ payments }: OrderRecord): OrderRecord["payments"] =>
  payments.map(({ instrument: _, ...payment }) => payment);

/** A new secret ends the buyer's link as well. */
function anonymous(order: OrderRecord): OrderRecord {
  const groups = order.quote.groups.map((group) => ({
    ...group,
    destination: group.destination && withoutBuyer(group, group.destination),
  }));
  // An order that one person has sent to another stays the sender's, with their points and their term.
  const sender = order.customer && !hasEmail(order.buyer, order.customer.email) ? order.customer : undefined;
  return revise(order, {
    buyer: undefined,
    customer: sender,
    context: { currency: order.context.currency },
    quote: { ...order.quote, groups },
    payments: withoutPayer(order),
    attribution: undefined,
    extensions: statesOf(order, (name) => sender !== undefined && (name === LOYALTY || name === PAYMENT_TERMS)),
    secret: newSecret(),
    events: order.events.map(({ tracking_number: _number, tracking_url: _url, ...event }) => event),
    adjustments: order.adjustments.map(({ description: _, ...adjustment }) => adjustment),
  });
}

/** Its buyer's consent stays, as does what the merchant's own extensions may need to deliver it. */
function withoutSender(order: OrderRecord): OrderRecord {
  return revise(order, {
    customer: undefined,
    payments: withoutPayer(order),
    attribution: undefined,
    extensions: statesOf(order, (name) => name === BUYER_CONSENT || !name.startsWith("dev.ucp.")),
  });
}

function awaitsGoods(order: OrderRecord): string | undefined {
  const isOpen = ["unfulfilled", "partial", "ready_for_pickup"].includes(statusOf(order));
  if (!isOpen || !order.quote.groups.some(({ option }) => option)) return undefined;
  if (outstanding(order, "pickup").length > 0) return `Order ${order.label} has yet to be collected or canceled.`;
  if (outstanding(order, "shipping").length > 0) return `Order ${order.label} has yet to be shipped or canceled.`;
  return undefined;
}

function awaitsSettling(order: OrderRecord, deliveries: Delivery[]): string | undefined {
  if (hasUnsettledInvoice(order)) return `The invoice of order ${order.label} has yet to be settled.`;
  const isUnsent = deliveries.some(({ state }) => state === "pending");
  return isUnsent ? `A webhook or email about order ${order.label} is still being delivered.` : undefined;
}

export const isDisputed = (order: OrderRecord): boolean => openDisputesOf(order).length > 0;

/** What a person is to an order. */
interface Role {
  /** Why the order still needs their data, if it does. */
  reasonToKeep(order: OrderRecord, deliveries: Delivery[]): string | undefined;
  erase(runtime: Runtime, order: OrderRecord, deliveries: Delivery[]): Promise<Write[]>;
  /** The ids of disputed orders. One whose dispute is won may still have to be shipped, and then waits for that too. */
  afterDispute: Backlog<string>;
}

function role(group: string, { reasonToKeep, erase }: Omit<Role, "afterDispute">): Role {
  const afterDispute = backlog<string>(group, DISPUTED_RETRY_MS, async (runtime, orderId) => {
    const order = await runtime.store.get("orders", orderId);
    if (!order) return true;
    const deliveries = await deliveriesOf(runtime, order);
    if (isDisputed(order) || reasonToKeep(order, deliveries)) return false;
    await runtime.store.commit(await erase(runtime, order, deliveries));
    return true;
  });
  return { reasonToKeep, erase, afterDispute };
}

export const BUYER = role("late-erasure", {
  reasonToKeep: (order, deliveries) => awaitsGoods(order) ?? awaitsSettling(order, deliveries),
  async erase(runtime, order, deliveries) {
    // The mailer comes first, because nothing leads to its copy once the order no longer names the buyer.
    for (const id of emailIdsOf(order)) await runtime.mailer?.forget?.(id);
    const record = anonymous(order);
    const saved = record.customer ? await withoutAddressesOf(runtime, order.id) : [];
    return [{ kind: "orders", record, isErasure: true }, ...removed("outbox", deliveries), ...saved];
  },
});

/** A customer who has placed an order under someone else's email. Its emails do not name them. */
export const SENDER = role("late-sender-erasure", {
  reasonToKeep: awaitsSettling,
  async erase(_runtime, order, deliveries) {
    const mailIds = emailIdsOf(order);
    const webhooks = deliveries.filter(({ id }) => !mailIds.includes(id));
    return [{ kind: "orders", record: withoutSender(order), isErasure: true }, ...removed("outbox", webhooks)];
  },
});

export const erasuresAfterDispute: Backlog<string>[] = [BUYER.afterDispute, SENDER.afterDispute];

interface Part {
  order: OrderRecord;
  role: Role;
  deliveries: Delivery[];
}

export async function partsInOrders(runtime: Runtime, email: string): Promise<Part[]> {
  const parts: Part[] = [];
  for (const order of await mentioning(runtime.store, "orders", email)) {
    const role = hasEmail(order.buyer, email) ? BUYER : hasEmail(order.customer, email) && SENDER;
    if (role) parts.push({ order, role, deliveries: await deliveriesOf(runtime, order) });
  }
  return parts;
}
