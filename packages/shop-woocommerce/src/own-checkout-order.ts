// An order from the store's own checkout, as a quote: what was really bought, and where it goes. No I/O.
import { groupLines, type OwnOrder, type QuotedGroup, type QuotedLine, SHIPPING_GROUP } from "@tillgate/operations";
import { type PostalAddress, sum } from "@tillgate/protocol";
import { taxesAt } from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { textOf } from "./api.ts";
import type { OrderedLine } from "./item-finder.ts";
import type { Item } from "./items.ts";
import { minor } from "./money.ts";
import { PICKUP_METHODS } from "./shipping.ts";
import type { StoreSettings } from "./store-settings.ts";

export const ORDER_FIELDS =
  "id,number,currency,date_created_gmt,total,total_tax,billing,shipping,line_items,shipping_lines,fee_lines,tax_lines";

type Address = Record<string, string | undefined>;

/** Decimal text, without the tax and of it. */
interface Charged {
  total: string;
  total_tax: string;
}

interface Line extends Charged, OrderedLine {
  id: number;
  name: string;
  quantity: number;
  subtotal: string;
  subtotal_tax: string;
}

export interface StoreOrder extends Charged {
  id: number;
  number: string;
  currency: string;
  date_created_gmt: string;
  billing: Address;
  shipping: Address;
  line_items: Line[];
  shipping_lines: (Charged & { method_id: string; method_title: string })[];
  fee_lines: (Charged & { name: string })[];
  tax_lines: { label: string; rate_percent: number; tax_total: string; shipping_tax_total: string }[];
}

export interface Reading {
  settings: Pick<StoreSettings, "decimals" | "showsTax">;
  /** By the line's id. */
  itemIds: ReadonlyMap<number, string | undefined>;
  /** Those that are still for sale. */
  items: ReadonlyMap<string, Item>;
  wording: Wording;
}

function postalAddress({ country, state, ...address }: Address): PostalAddress {
  return {
    first_name: address.first_name || undefined,
    last_name: address.last_name || undefined,
    street_address: address.address_1 || undefined,
    extended_address: address.address_2 || undefined,
    address_locality: address.city || undefined,
    // Some of the store's codes begin with their country's, as DE-BE and JP13 do.
    address_region: state?.replace(/^[A-Z]{2}(-|(?=\d))/, "") || undefined,
    postal_code: address.postcode || undefined,
    address_country: country || undefined,
  };
}

function groupsOf({ shipping, shipping_lines }: StoreOrder, lines: QuotedLine[], price: number): QuotedGroup[] {
  const [first] = shipping_lines;
  const title = shipping_lines.map(({ method_title }) => textOf(method_title)).join(" + ");
  const option = first && { id: first.method_id, title, price };
  const isPickup = PICKUP_METHODS.includes(first?.method_id ?? "");
  const destination = isPickup || !shipping.country ? undefined : postalAddress(shipping);
  return groupLines([{ id: SHIPPING_GROUP, method: isPickup ? "pickup" : "shipping", destination }], lines).map(
    // What was charged for carriage stays in the totals, also if nothing is left that ships.
    (group, index) => (index === 0 && option ? { ...group, options: [option], option } : { ...group, options: [] }),
  );
}

export function ownOrderOf(
  order: StoreOrder,
  { settings, itemIds, items, wording }: Reading,
): Omit<OwnOrder, "reference"> {
  const { currency, billing, shipping_lines } = order;
  const { decimals, showsTax } = settings;
  // The store keeps six decimals, and rounds each figure that it shows.
  const amountOf = (...parts: string[]): number => {
    const millionths = sum(parts.map((part) => Math.round(Number(part) * 1e6)));
    return minor(Math.round(millionths / 10 ** (6 - decimals)), decimals, currency);
  };
  const shown = (net: string, tax: string): number => (showsTax ? amountOf(net, tax) : amountOf(net));
  const charged = ({ total, total_tax }: Charged): number => shown(total, total_tax);

  const allocations: Record<string, number> = {};
  const lines = order.line_items
    .filter(({ quantity }) => quantity > 0)
    .map((line): QuotedLine => {
      // The order feed names it so too.
      const id = `line-${line.id}`;
      const itemId = itemIds.get(line.id) ?? id;
      const item = items.get(itemId);
      const subtotal = Math.max(shown(line.subtotal, line.subtotal_tax), charged(line));
      allocations[id] = subtotal - charged(line);
      return {
        id,
        itemId,
        title: item?.title ?? textOf(line.name),
        sku: item?.sku,
        imageUrl: item?.imageUrl,
        quantity: line.quantity,
        unitPrice: Math.round(subtotal / line.quantity),
        subtotal,
        requiresShipping: item?.requiresShipping ?? shipping_lines.length > 0,
      };
    });
  const discount = sum(Object.values(allocations));
  // Not by its code, which may be the buyer's own gift card.
  const onLines = discount > 0 ? [{ title: wording.say("connector.discount"), amount: discount, allocations }] : [];

  const [total, tax, carriage] = [amountOf(order.total), amountOf(order.total_tax), sum(shipping_lines.map(charged))];
  const rates = order.tax_lines.map(({ label, rate_percent, tax_total, shipping_tax_total }) => ({
    title: textOf(label),
    percent: rate_percent,
    weight: amountOf(tax_total, shipping_tax_total),
  }));
  const extras = order.fee_lines.map((fee) => ({ title: textOf(fee.name), amount: charged(fee) }));
  const parts = [...lines.map(({ subtotal }) => subtotal), -discount, carriage, showsTax ? 0 : tax];
  const gap = total - sum([...parts, ...extras.map(({ amount }) => amount)]);
  // A plug-in, such as one for gift cards, may lower the total without a line.
  const isRounding = Math.abs(gap) <= minor(lines.length + 2, decimals, currency);
  extras.push({ title: wording.say(isRounding ? "connector.rounding" : "handoff.other_amount"), amount: gap });

  const { first_name, last_name } = postalAddress(billing);
  return {
    id: String(order.id),
    label: order.number,
    placedAt: Date.parse(`${order.date_created_gmt}Z`),
    buyer: { first_name, last_name, email: billing.email || undefined, phone_number: billing.phone || undefined },
    quote: {
      currency,
      lines,
      groups: groupsOf(order, lines, carriage),
      discounts: [...onLines, ...extras.flatMap(({ title, amount }) => (amount < 0 ? { title, amount: -amount } : []))],
      fees: extras.filter(({ amount }) => amount > 0),
      taxes: tax > 0 ? taxesAt(rates, { amount: tax, included: showsTax }) : [],
      total,
    },
  };
}
