// Erases one buyer's personal data, and keeps the amounts that the merchant's books need.
import { type Buyer, Fault, type PostalAddress } from "@tillgate/protocol";
import { findCustomer } from "../capabilities/identity/customers.ts";
import { backlog } from "../kernel/backlog.ts";
import { PERSONAL } from "../kernel/collection.ts";
import { newSecret } from "../kernel/ids.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { ASSISTANT_NOTES } from "../ports/assistant.ts";
import type { CheckoutRecord } from "../ports/records/checkout.ts";
import type { Delivery } from "../ports/records/delivery.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { StoredRecord } from "../ports/records/record.ts";
import type { CartRecord, Contents } from "../ports/records/session.ts";
import type { Customer, QuotedGroup } from "../ports/sale.ts";
import type { Kind, Records, Store, Write } from "../ports/store.ts";
import { purchaseOf } from "../sale/cart.ts";
import { deliveriesOf, emailIdsOf } from "../sale/order/announce.ts";
import { hasUnsettledInvoice } from "../sale/order/invoice.ts";
import { openDisputesOf, outstanding } from "../sale/order/progress.ts";
import { statusOf } from "../sale/order/status.ts";

export interface Erased {
  orders: number;
  checkouts: number;
  carts: number;
  /** Set if they had an account, which is gone with its links, addresses and points. */
  account?: true;
  /** The numbers of the orders that are kept as evidence in a dispute. Each is erased once that has ended. */
  disputed_orders?: string[];
}

const DISPUTED_RETRY_MS = 3_600_000;

/** Country and region stay, because tax depends on them. A location's address is the merchant's own. */
function withoutBuyer({ method, locationId }: QuotedGroup, destination: PostalAddress): PostalAddress {
  const { first_name: _first, last_name: _last, phone_number: _phone, ...place } = destination;
  const { address_country, address_region } = place;
  return method === "pickup" && locationId !== undefined ? place : { address_country, address_region };
}

/** A new secret ends the buyer's link as well. */
function anonymous(order: OrderRecord): OrderRecord {
  const groups = order.quote.groups.map((group) => ({
    ...group,
    destination: group.destination && withoutBuyer(group, group.destination),
  }));
  return revise(order, {
    buyer: undefined,
    // An order that one person has sent to another stays the sender's.
    customer: order.customer && !hasEmail(order.buyer, order.customer.email) ? order.customer : undefined,
    context: { currency: order.context.currency },
    quote: { ...order.quote, groups },
    payments: order.payments.map(({ instrument: _, ...payment }) => payment),
    attribution: undefined,
    extensions: {},
    secret: newSecret(),
    events: order.events.map(({ tracking_number: _number, tracking_url: _url, ...event }) => event),
    adjustments: order.adjustments.map(({ description: _, ...adjustment }) => adjustment),
  });
}

/** Why this order still needs its buyer's data, if it does. */
function reasonToKeep(order: OrderRecord, deliveries: Delivery[]): string | undefined {
  const isOpen = ["unfulfilled", "partial", "ready_for_pickup"].includes(statusOf(order));
  if (isOpen && order.quote.groups.some(({ option }) => option)) {
    if (outstanding(order, "pickup").length > 0) return `Order ${order.label} has yet to be collected or canceled.`;
    if (outstanding(order, "shipping").length > 0) return `Order ${order.label} has yet to be shipped or canceled.`;
  }
  if (hasUnsettledInvoice(order)) return `The invoice of order ${order.label} has yet to be settled.`;
  const isUnsent = deliveries.some(({ orderId, state }) => orderId === order.id && state === "pending");
  return isUnsent ? `A webhook or email about order ${order.label} is still being delivered.` : undefined;
}

const isDisputed = (order: OrderRecord): boolean => openDisputesOf(order).length > 0;

const hasEmail = (buyer: Buyer | undefined, email: string): boolean =>
  buyer?.email?.toLowerCase() === email.toLowerCase();

/** The store ignores the case of ASCII letters only, so it is asked for the longest stretch of those. */
async function mentioning<K extends Kind>(store: Store, kind: K, email: string): Promise<Records[K][]> {
  const quoted = JSON.stringify(email);
  const [stretch = ""] = quoted.split(/\P{ASCII}/u).sort((a, b) => b.length - a.length);
  const found = await store.mentioning(kind, stretch);
  return found.filter((record) => JSON.stringify(record).toLowerCase().includes(quoted.toLowerCase()));
}

const isFor = ({ buyer, customer }: Contents, email: string): boolean =>
  hasEmail(buyer, email) || hasEmail(customer, email);

const distinct = <R extends StoredRecord>(records: R[]): R[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
];

const removed = (kind: Kind, records: StoredRecord[]): Write[] =>
  records.map((record) => ({ kind, record: revise(record, {}), remove: true }) as Write);

/**
 * With those that their checkouts were made from, which may hold a name and no email.
 * One that was bought goes whatever it holds, or it would be open again without its checkout.
 */
async function cartsOf(store: Store, email: string, checkouts: CheckoutRecord[]): Promise<CartRecord[]> {
  const own = (await mentioning(store, "carts", email)).filter(({ contents }) => isFor(contents, email));
  for (const { id, cartId } of checkouts) {
    const cart = cartId === undefined ? undefined : await store.get("carts", cartId);
    if (cart && (!cart.contents.buyer?.email || (await purchaseOf(store, cart))?.id === id)) own.push(cart);
  }
  return distinct(own);
}

/** An answer kept for replay may hold their address from before they gave their email. */
async function answersOf(store: Store, email: string, sessions: StoredRecord[]): Promise<StoredRecord[]> {
  const answers = await mentioning(store, "idempotency_keys", email);
  for (const { id } of sessions) answers.push(...(await store.mentioning("idempotency_keys", id)));
  return distinct(answers);
}

/** What they said to the assistant, and its answers. An email in a sentence has no quotes of its own. */
async function wordsOf(store: Store, email: string, sessions: StoredRecord[]): Promise<StoredRecord[]> {
  const notes = [];
  for (const text of [email, ...sessions.map(({ id }) => id)]) notes.push(...(await store.mentioning("notes", text)));
  return distinct(notes.filter(({ id }) => id.startsWith(ASSISTANT_NOTES)));
}

/** What modules keep about a person, under their email or their id as a customer. */
async function personalNotes(store: Store, email: string, customer: Customer | undefined): Promise<StoredRecord[]> {
  const notes = await mentioning(store, "notes", email);
  if (customer) notes.push(...(await store.mentioning("notes", customer.id)));
  return distinct(notes.filter(({ id }) => id.startsWith(PERSONAL)));
}

/** The mailer comes first, because nothing leads to its copy once the orders no longer name the buyer. */
async function ordersErased({ mailer }: Runtime, orders: OrderRecord[], deliveries: Delivery[]): Promise<Write[]> {
  for (const id of orders.flatMap(emailIdsOf)) await mailer?.forget?.(id);
  return [
    ...orders.map((order): Write => ({ kind: "orders", record: anonymous(order) })),
    ...removed("outbox", deliveries),
  ];
}

/** An order whose dispute is won may still have to be shipped, and then waits for that too. */
export const erasureAfterDispute = backlog<string>("late-erasure", DISPUTED_RETRY_MS, async (runtime, orderId) => {
  const order = await runtime.store.get("orders", orderId);
  if (!order) return true;
  const deliveries = await deliveriesOf(runtime, order);
  if (isDisputed(order) || reasonToKeep(order, deliveries)) return false;
  await runtime.store.commit(await ordersErased(runtime, [order], deliveries));
  return true;
});

export function eraseBuyer(runtime: Runtime, email: string): Promise<Erased> {
  const { store, shop } = runtime;
  return retryingConflicts(async () => {
    const mentioned = await mentioning(store, "orders", email);
    const theirs = mentioned.filter(({ buyer }) => hasEmail(buyer, email));
    const sentToOthers = mentioned.filter(
      ({ buyer, customer }) => hasEmail(customer, email) && !hasEmail(buyer, email),
    );
    const customer = await findCustomer(runtime, email);
    const [disputed, orders] = [theirs.filter(isDisputed), theirs.filter((order) => !isDisputed(order))];
    const checkouts = (await mentioning(store, "checkouts", email)).filter(({ contents }) => isFor(contents, email));
    const carts = await cartsOf(store, email, checkouts);
    const deliveries = (await Promise.all(orders.map((order) => deliveriesOf(runtime, order)))).flat();
    const reason = checkouts.some(({ completion }) => completion)
      ? "A checkout of theirs is being completed."
      : orders.map((order) => reasonToKeep(order, deliveries)).find(Boolean);
    if (reason) throw new Fault("not_allowed", `${reason} Nothing was erased.`);

    const answers = await answersOf(store, email, [...checkouts, ...carts]);
    // This comes first, because it cannot be found again once the orders no longer name the buyer.
    await shop.eraseBuyer?.(email);
    for (const { id } of disputed) await erasureAfterDispute.add(runtime, id, id);
    await store.commit([
      ...(await ordersErased(runtime, orders, deliveries)),
      ...sentToOthers.map((order): Write => ({ kind: "orders", record: revise(order, { customer: undefined }) })),
      ...removed("notes", await personalNotes(store, email, customer)),
      ...removed("checkouts", checkouts),
      ...removed("carts", carts),
      ...removed("idempotency_keys", answers),
      ...removed("notes", await wordsOf(store, email, [...checkouts, ...carts])),
    ]);
    const disputed_orders = disputed.length > 0 ? disputed.map(({ label }) => label) : undefined;
    return {
      orders: orders.length,
      checkouts: checkouts.length,
      carts: carts.length,
      account: customer && true,
      disputed_orders,
    };
  });
}
