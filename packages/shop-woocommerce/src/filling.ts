// Puts a basket into a cart. The store's answer may call for another try: with less, or by another shipping rate.
import type { BasketLine } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import { unreachable } from "@tillgate/shop-remote";
import type { Addresses } from "./address.ts";
import { refusedIn } from "./address-problems.ts";
import { Rejection } from "./api.ts";
import { CART_FIELDS, type Cart, type CartItem, EMPTY, type RunSteps, type Step } from "./cart.ts";
import type { Item } from "./items.ts";
import { type Choice, isSelected, type Selection } from "./shipping.ts";

/** One for each thing that there is to learn, and one to spare. */
const MOST_TRIES = 5;
const SHORT_OF_STOCK = ["woocommerce_rest_product_out_of_stock", "woocommerce_rest_product_partially_out_of_stock"];

export interface SoldLine extends BasketLine {
  item: Item;
}

export interface StockedLine extends SoldLine {
  /** As much of `quantity` as stock covers. */
  inStock: number;
}

export interface Wanted {
  lines: SoldLine[];
  addresses: Addresses;
  codes: string[];
  /** A guess, which saves a request if it is right. */
  rateId?: string;
  choose(cart: Cart): Choice | undefined;
}

export interface Filled {
  cart: Cart;
  lines: StockedLine[];
  /** By item id: its entry in the cart, or why it has none. Absent for one that has sold out. */
  entries: Map<string, CartItem | Rejection>;
  /** By code. */
  rejections: Map<string, Rejection>;
  /** The members that had to be left out of each address. */
  refused: Record<keyof Addresses, string[]>;
}

const post = (path: string, body: object, fields: string): Step => ({
  method: "POST",
  path: `/cart/${path}?_fields=${fields}`,
  body,
});

const adding = ({ productId, variationId, choices }: Item, quantity: number): Step =>
  post("items", { id: variationId ?? productId, quantity, variation: choices }, "key,quantity_limits.maximum");

/** Earlier lines are served first. `free` is by the post whose count an item draws on. */
function stocked(lines: readonly SoldLine[], free: ReadonlyMap<number, number>): StockedLine[] {
  const left = new Map(free);
  return lines.map((line) => {
    const { stockId, stock } = line.item;
    const inStock = Math.max(0, Math.min(line.quantity, stock, left.get(stockId) ?? stock));
    left.set(stockId, (left.get(stockId) ?? stock) - inStock);
    return { ...line, inStock };
  });
}

/** Buyers in the store's own checkout hold stock, which only a cart takes into account. */
async function unheld(run: RunSteps, items: readonly Item[]): Promise<[number, number][]> {
  const answers = await run(items.flatMap((item) => [EMPTY, adding(item, 1)]));
  return items.map(({ stockId }, index) => {
    const answer = answers[2 * index + 1] as CartItem | Rejection;
    return [stockId, answer instanceof Rejection ? 0 : answer.quantity_limits.maximum];
  });
}

function without(addresses: Addresses, refused: Filled["refused"]): Addresses {
  const blanked = (name: keyof Addresses): Addresses[keyof Addresses] => ({
    ...addresses[name],
    ...Object.fromEntries(refused[name].map((member) => [member, ""])),
  });
  return { billing_address: blanked("billing_address"), shipping_address: blanked("shipping_address") };
}

export async function fill(run: RunSteps, wanted: Wanted): Promise<Filled> {
  const free = new Map<number, number>();
  const refused: Filled["refused"] = { billing_address: [], shipping_address: [] };
  let selections: Selection[] = wanted.rateId === undefined ? [] : [{ rate_id: wanted.rateId }];

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const lines = stocked(wanted.lines, free);
    const items = [...new Set(lines.filter(({ inStock }) => inStock > 0).map(({ item }) => item))];
    const quantityOf = (item: Item): number => sum(lines.map((line) => (line.item === item ? line.inStock : 0)));
    const addresses = without(wanted.addresses, refused);
    const steps = [
      post("update-customer", addresses, "items_count"),
      ...items.map((item) => adding(item, quantityOf(item))),
      ...wanted.codes.map((code) => post("coupons", { code }, "code")),
      // The store falls back on its first rate whenever the rates change, so they must have settled before one is chosen.
      ...(selections.length > 0 ? [post("update-customer", addresses, "items_count")] : []),
      ...selections.map((selection) => post("select-shipping-rate", selection, "items_count")),
      post("update-customer", addresses, CART_FIELDS),
    ];
    const [, ...answers] = await run(steps);
    const cart = answers[steps.length - 2] as Cart | Rejection;
    const added = answers.splice(0, items.length) as (CartItem | Rejection)[];

    if (cart instanceof Rejection) {
      const [billing, shipping] = [refusedIn(cart, "billing_address"), refusedIn(cart, "shipping_address")];
      if (billing.length + shipping.length === 0) throw unreachable(cart);
      refused.billing_address.push(...billing);
      refused.shipping_address.push(...shipping);
      continue;
    }
    const short = items.filter((_, index) => SHORT_OF_STOCK.includes(Object(added[index]).code));
    if (short.length > 0) {
      for (const [stockId, count] of await unheld(run, short)) free.set(stockId, count);
      continue;
    }
    const choice = wanted.choose(cart);
    if (choice && !isSelected(choice, cart)) {
      selections = choice.selections;
      continue;
    }

    const entries: Filled["entries"] = new Map();
    for (const [index, answer] of added.entries()) {
      const entry = answer instanceof Rejection ? answer : cart.items.find(({ key }) => key === answer.key);
      if (entry) entries.set(items[index]?.id ?? "", entry);
    }
    const rejections: Filled["rejections"] = new Map();
    for (const [index, code] of wanted.codes.entries()) {
      const answer = answers[index];
      if (answer instanceof Rejection) rejections.set(code, answer);
    }
    return { cart, lines, entries, rejections, refused };
  }
  throw unreachable(new Error("The store's cart did not keep the quantities or the shipping rate that it was given."));
}
