// What is remembered of a customer's orders: which they are, and where they went.
import type { PostalAddress } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { digestOf } from "../../kernel/ids.ts";
import type { ModuleHooks, Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";
import type { Write } from "../../ports/store.ts";
import { buyerLink, linkExpiry } from "../../sale/buyer/links.ts";

const ORDERS_READ = 20;
const ADDRESSES_OFFERED = 5;

export type SavedAddress = PostalAddress & { id: string };

interface Purchase {
  customerId: string;
  orderId: string;
  addresses: SavedAddress[];
}

type Records = Pick<Runtime, "collection">;

const purchasesIn = ({ collection }: Records): Collection<Purchase> => collection(`${PERSONAL}purchases`);

export const rememberPurchase: ModuleHooks["onOrder"] = async ({ before, order }, runtime) => {
  const { id: orderId, customer, quote } = order;
  if (before || !customer) return [];
  const addresses = quote.groups.flatMap(({ method, destination, lineIds }) =>
    method === "shipping" && destination && lineIds.length > 0
      ? { id: `saved_${digestOf(customer.id, canonicalize(destination)?.toLowerCase()).slice(0, 12)}`, ...destination }
      : [],
  );
  return [
    await purchasesIn(runtime).prepare(orderId, () => ({ customerId: customer.id, orderId, addresses }), customer.id),
  ];
};

/** The latest first. */
function latestPurchases(records: Records, { id }: Customer): Promise<Purchase[]> {
  return purchasesIn(records).about(id, ORDERS_READ);
}

/** The latest first. */
export async function savedAddresses(records: Records, customer: Customer): Promise<SavedAddress[]> {
  const used = (await latestPurchases(records, customer)).flatMap(({ addresses }) => addresses);
  return used
    .filter(({ id }, place) => used.findIndex((other) => other.id === id) === place)
    .slice(0, ADDRESSES_OFFERED);
}

export interface OrderSummary {
  label: string;
  placedAt: number;
  total: number;
  currency: string;
  /** Absent once the order's link has expired. */
  url?: string;
}

export async function latestOrders(runtime: Runtime, customer: Customer): Promise<OrderSummary[]> {
  const purchases = await latestPurchases(runtime, customer);
  const orders = await Promise.all(purchases.map(({ orderId }) => runtime.store.get("orders", orderId)));
  return orders.flatMap((order) => {
    if (order?.customer?.id !== customer.id) return [];
    const { total, currency } = order.quote;
    const url = runtime.now() < linkExpiry(runtime, order) ? buyerLink(runtime, "order", order) : undefined;
    return { label: order.label, placedAt: order.createdAt, total, currency, url };
  });
}

/** It is no longer offered. The orders that went there keep it. */
export async function forgetAddress(records: Records, customer: Customer, addressId: string): Promise<void> {
  for (const purchase of await latestPurchases(records, customer)) {
    if (!purchase.addresses.some(({ id }) => id === addressId)) continue;
    await purchasesIn(records).update(purchase.orderId, (stored = purchase) => ({
      ...stored,
      addresses: stored.addresses.filter(({ id }) => id !== addressId),
    }));
  }
}

/** The write that stops offering the addresses of one order, if any is offered. */
export async function withoutAddressesOf(records: Records, orderId: string): Promise<Write[]> {
  const purchase = await purchasesIn(records).read(orderId);
  if (!purchase?.addresses.length) return [];
  return [await purchasesIn(records).prepare(orderId, () => ({ ...purchase, addresses: [] }))];
}
