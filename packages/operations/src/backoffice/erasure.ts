// Erases one buyer's personal data, and keeps the amounts that the merchant's books need.
import {
  BUYER_CONSENT,
  type Buyer,
  Fault,
  type JsonObject,
  LOYALTY,
  PAYMENT_TERMS,
  type PostalAddress,
} from "@tillgate/protocol";
import { findCustomer } from "../capabilities/identity/customers.ts";
import { codeMailIdsIn } from "../capabilities/identity/emailed-codes.ts";
import { withoutAddressesOf } from "../capabilities/identity/purchases.ts";
import { type Backlog, backlog } from "../kernel/backlog.ts";
import { PERSONAL } from "../kernel/collection.ts";
import { newSecret } from "../kernel/ids.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { ASSISTANT_NOTES } from "../ports/assistant.ts";
import type { CheckoutRecord } from "../ports/records/checkout.ts";
import type { Delivery } from "../ports/records/delivery.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { Note, StoredRecord } from "../ports/records/record.ts";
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
async function wordsOf(store: Store, email: string, theirs: { id: string }[]): Promise<StoredRecord[]> {
  const notes = [];
  for (const text of [email, ...theirs.map(({ id }) => id)]) notes.push(...(await store.mentioning("notes", text)));
  return distinct(notes.filter(({ id }) => id.startsWith(ASSISTANT_NOTES)));
}

/** What modules keep about a person, under their email or their id as a customer. */
async function personalNotes(store: Store, email: string, customer: Customer | undefined): Promise<Note[]> {
  const notes = await mentioning(store, "notes", email);
  if (customer) notes.push(...(await store.mentioning("notes", customer.id)));
  return distinct(notes.filter(({ id }) => id.startsWith(PERSONAL)));
}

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

const BUYER = role("late-erasure", {
  reasonToKeep: (order, deliveries) => awaitsGoods(order) ?? awaitsSettling(order, deliveries),
  async erase(runtime, order, deliveries) {
    // The mailer comes first, because nothing leads to its copy once the order no longer names the buyer.
    for (const id of emailIdsOf(order)) await runtime.mailer?.forget?.(id);
    const record = anonymous(order);
    const saved = record.customer ? await withoutAddressesOf(runtime, order.id) : [];
    return [{ kind: "orders", record }, ...removed("outbox", deliveries), ...saved];
  },
});

/** A customer who has placed an order under someone else's email. Its emails do not name them. */
const SENDER = role("late-sender-erasure", {
  reasonToKeep: awaitsSettling,
  async erase(_runtime, order, deliveries) {
    const mailIds = emailIdsOf(order);
    const webhooks = deliveries.filter(({ id }) => !mailIds.includes(id));
    return [{ kind: "orders", record: withoutSender(order) }, ...removed("outbox", webhooks)];
  },
});

export const erasuresAfterDispute: Backlog<string>[] = [BUYER.afterDispute, SENDER.afterDispute];

interface Part {
  order: OrderRecord;
  role: Role;
  deliveries: Delivery[];
}

async function partsInOrders(runtime: Runtime, email: string): Promise<Part[]> {
  const parts: Part[] = [];
  for (const order of await mentioning(runtime.store, "orders", email)) {
    const role = hasEmail(order.buyer, email) ? BUYER : hasEmail(order.customer, email) && SENDER;
    if (role) parts.push({ order, role, deliveries: await deliveriesOf(runtime, order) });
  }
  return parts;
}

export function eraseBuyer(runtime: Runtime, email: string): Promise<Erased> {
  const { store, shop, mailer } = runtime;
  return retryingConflicts(async () => {
    const parts = await partsInOrders(runtime, email);
    const disputed = parts.filter(({ order }) => isDisputed(order));
    const erasable = parts.filter(({ order }) => !isDisputed(order));
    const customer = await findCustomer(runtime, email);
    const checkouts = (await mentioning(store, "checkouts", email)).filter(({ contents }) => isFor(contents, email));
    const carts = await cartsOf(store, email, checkouts);
    const reason = checkouts.some(({ completion }) => completion)
      ? "A checkout of theirs is being completed."
      : erasable.map(({ order, role, deliveries }) => role.reasonToKeep(order, deliveries)).find(Boolean);
    if (reason) throw new Fault("not_allowed", `${reason} Nothing was erased.`);

    const sessions = [...checkouts, ...carts];
    const answers = await answersOf(store, email, sessions);
    const notes = await personalNotes(store, email, customer);
    // These come first, because they cannot be found again once the records no longer name the buyer.
    const sentToOthers = parts.filter(({ role }) => role === SENDER).map(({ order }) => order.shopOrderId);
    await shop.eraseBuyer?.(email, sentToOthers);
    for (const id of codeMailIdsIn(notes)) await mailer?.forget?.(id);
    for (const { order, role } of disputed) await role.afterDispute.add(runtime, order.id, order.id);
    const writes: Write[] = [];
    for (const { order, role, deliveries } of erasable) writes.push(...(await role.erase(runtime, order, deliveries)));
    // The assistant may have read out an order whose checkout is long gone.
    const spokenOf = [...sessions, ...parts.map(({ order }) => order), ...(customer ? [customer] : [])];
    await store.commit([
      ...writes,
      ...removed("notes", notes),
      ...removed("checkouts", checkouts),
      ...removed("carts", carts),
      ...removed("idempotency_keys", answers),
      ...removed("notes", await wordsOf(store, email, spokenOf)),
    ]);
    return {
      orders: erasable.filter(({ role }) => role === BUYER).length,
      checkouts: checkouts.length,
      carts: carts.length,
      account: customer && true,
      disputed_orders: disputed.length > 0 ? disputed.map(({ order }) => order.label) : undefined,
    };
  });
}
