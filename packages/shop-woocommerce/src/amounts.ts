// A cart's amounts as a quote's. The store rounds each figure by itself, so they need not add up to its total.
import type { Fee, Quote, QuotedDiscount, Tax } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import { taxesAt } from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { textOf } from "./api.ts";
import type { Cart, CartItem } from "./cart.ts";
import { minor } from "./money.ts";
import type { StoreSettings } from "./store-settings.ts";

export interface Pricing {
  settings: Pick<StoreSettings, "currency" | "showsTax" | "cartShowsTax">;
  /** The entries of the cart that the basket asked for. */
  asked: ReadonlySet<CartItem>;
  /** The cart has a rate even where the buyer has none. */
  hasOption: boolean;
  /** Whose tax it is. Absent while that is only the store's guess. */
  country?: string;
  wording: Wording;
}

export interface Charge {
  quantity: number;
  unitPrice: number;
  subtotal: number;
  discount: number;
}

export interface Amounts extends Pick<Quote, "fees" | "taxes" | "total"> {
  charges: Map<CartItem, Charge>;
  shipping: number;
  /** On the order as a whole. */
  reductions: QuotedDiscount[];
}

/** As the store's product pages show it: with its tax, or without. */
export function shownIn({ totals }: Cart, { currency, showsTax }: Pricing["settings"]) {
  return (net: string | null, tax: string | null = null): number =>
    minor(Number(net) + (showsTax ? Number(tax) : 0), totals.currency_minor_unit, currency);
}

function chargeFor({ quantity, prices, totals }: CartItem, cart: Cart, settings: Pricing["settings"]): Charge {
  const shown = shownIn(cart, settings);
  const added = shown(totals.line_subtotal, totals.line_subtotal_tax);
  const unitPrice = settings.showsTax === settings.cartShowsTax ? shown(prices.price) : Math.round(added / quantity);
  // The net and the tax may both have been rounded up: 9.99 with 20% in it is 8.33 and 1.67.
  const subtotal = quantity === 1 && Math.abs(unitPrice - added) === 1 ? unitPrice : added;
  const left = shown(totals.line_total, totals.line_total_tax);
  return { quantity, unitPrice, subtotal, discount: left === added ? 0 : Math.max(0, subtotal - left) };
}

function taxesIn({ totals }: Cart, amount: number, { settings, country }: Pricing): Tax[] {
  if (country === undefined) return [];
  const rates = totals.tax_lines.map(({ name, price, rate }) => ({
    title: textOf(name),
    percent: Number.parseFloat(rate),
    weight: Number(price),
  }));
  return taxesAt(rates, { amount, included: settings.showsTax, country });
}

/** Puts a unit or two where the store has rounded anyway, and returns what is left of the gap. */
function absorb(whole: number, charges: Charge[], { showsTax, cartShowsTax }: Pricing["settings"]): number {
  if (Math.abs(whole) > charges.length + 1) return whole;
  const step = Math.sign(whole);
  for (let gap = whole; gap !== 0; gap -= step) {
    const open = charges.filter(({ subtotal, discount }) => subtotal + step >= discount);
    const inexact = open.find(({ quantity, unitPrice, subtotal }) => subtotal + step === unitPrice * quantity);
    const discounted = open.find(({ discount }) => discount > 1);
    const [derived] = showsTax && !cartShowsTax ? open : [];
    if (inexact) inexact.subtotal += step;
    else if (discounted) discounted.discount -= step;
    else if (derived) {
      derived.subtotal += step;
      derived.unitPrice = Math.round(derived.subtotal / derived.quantity);
    } else return gap;
  }
  return 0;
}

export function amountsOf(cart: Cart, pricing: Pricing): Amounts {
  const { settings, asked, hasOption, wording } = pricing;
  const { totals } = cart;
  const shown = shownIn(cart, settings);
  const left = (whole: string, ...parts: (string | null)[]): number =>
    shown(String(Number(whole) - (hasOption ? 0 : sum(parts.map(Number)))));
  const tax = Math.max(0, left(totals.total_tax, totals.total_shipping_tax));
  const taxes = taxesIn(cart, tax, pricing);
  const untold = settings.showsTax || taxes.length > 0 ? 0 : tax;
  const total = Math.max(0, left(totals.total_price, totals.total_shipping, totals.total_shipping_tax) - untold);
  const shipping = hasOption ? shown(totals.total_shipping, totals.total_shipping_tax) : 0;

  const charges = new Map([...asked].map((entry) => [entry, chargeFor(entry, cart, settings)]));
  // A plug-in may add a product, such as a deposit. One that gives a discount adds a fee below zero.
  const extras: Fee[] = [
    ...cart.items
      .filter((entry) => !asked.has(entry))
      .map(({ name, totals }) => ({ title: textOf(name), amount: shown(totals.line_total, totals.line_total_tax) })),
    ...cart.fees.map(({ name, totals }) => ({ title: textOf(name), amount: shown(totals.total, totals.total_tax) })),
  ];
  const parts = [
    ...[...charges.values()].map(({ subtotal, discount }) => subtotal - discount),
    ...extras.map(({ amount }) => amount),
    shipping,
    settings.showsTax ? 0 : tax - untold,
  ];
  extras.push({
    title: wording.say("connector.rounding"),
    amount: absorb(total - sum(parts), [...charges.values()], settings),
  });
  return {
    charges,
    shipping,
    reductions: extras.flatMap(({ title, amount }) => (amount < 0 ? { title, amount: -amount } : [])),
    fees: extras.filter(({ amount }) => amount > 0),
    taxes,
    total,
  };
}
