// Asks the shop what a session's contents cost, and holds them to the limits on quantities and amounts.
import { Fault, formatAmount, formatQuantity, jsonPath, LIMITS, sum } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { Contents, Priced } from "../ports/records/session.ts";
import type { Basket, BasketLine, Quote } from "../ports/sale.ts";
import { basketOf, currencyOf } from "./basket.ts";
import type { SaleExtension } from "./extension.ts";
import { flawIn, mismatchWith } from "./flaws.ts";
import { carriedGroups } from "./groups.ts";
import { markingProvisional, strayClaimIn } from "./member-prices.ts";
import { basketLineOf, isPriceable, settleLines } from "./quantities.ts";

function refuseLargeQuantity(lines: readonly BasketLine[]): void {
  const index = lines.findIndex(({ quantity }) => quantity > LIMITS.quantity);
  if (index === -1) return;
  const path = jsonPath(["line_items", index, "quantity"]);
  const limit = formatQuantity(LIMITS.quantity, lines[index]?.unit);
  throw new Fault("invalid_request", `${path}: is over the limit of ${limit} for one line.`, { path });
}

/** Blames the dearest line, which is the one to reduce. A shop may ask before it has a total, to keep its sums exact. */
export function refuseLargeAmount(
  basket: Basket,
  { currency, lines, groups, fees, total = 0 }: Pick<Quote, "currency" | "lines" | "groups" | "fees"> & Partial<Quote>,
): void {
  const gross = sum([
    ...lines.map(({ subtotal }) => subtotal),
    ...groups.map(({ option }) => option?.price ?? 0),
    ...fees.map(({ amount }) => amount),
  ]);
  // An amount that is no number at all is the shop's flaw, and passes here.
  if (!(Math.max(gross, total) > LIMITS.amount)) return;
  const problem = `The amount is over the limit of ${formatAmount(LIMITS.amount, currency)} for one order.`;
  const [dearest] = lines.toSorted((a, b) => b.subtotal - a.subtotal);
  const index = basket.lines.findIndex(({ id }) => id === dearest?.id);
  if (!dearest || index === -1) throw new Fault("invalid_request", problem);
  const path = jsonPath(["line_items", index, "quantity"]);
  throw new Fault("invalid_request", `${problem} Lower the quantity of ${dearest.itemId}, or remove it.`, { path });
}

async function lookedUp(
  runtime: Runtime,
  contents: Contents,
  extensions: ReadonlyMap<string, SaleExtension>,
): Promise<Contents> {
  let current = contents;
  for (const [name, extension] of extensions) {
    if (!extension.lookUp) continue;
    const state = await extension.lookUp(current.extensions[name], current, runtime);
    if (state !== current.extensions[name])
      current = { ...current, extensions: { ...current.extensions, [name]: state } };
  }
  return current;
}

export async function price(
  runtime: Runtime,
  given: Contents,
  extensions: ReadonlyMap<string, SaleExtension>,
  previous?: Priced,
): Promise<Priced> {
  refuseLargeQuantity(given.lines);
  const asked = await lookedUp(runtime, given, extensions);
  let basket = basketOf(runtime, asked, extensions);
  basket.state = previous?.quote.state;
  let quote = await runtime.shop.quote(basket);

  // Only the quote tells which lines ship. A destination that gets none must not choose the price list.
  const isWhole = quote.lines.length === basket.lines.length;
  const currency = isWhole ? currencyOf(runtime, asked, basket, carriedGroups(quote.groups)) : basket.context.currency;
  if (currency !== basket.context.currency) {
    basket = Object.assign(basketOf(runtime, asked, extensions, currency), { state: quote.state });
    quote = await runtime.shop.quote(basket);
  }

  const contents = { ...asked, lines: settleLines(asked.lines, quote, previous) };
  refuseLargeQuantity(contents.lines);
  const lines = contents.lines.filter(isPriceable).map(basketLineOf);
  if (basket.lines.every(({ id, quantity }, index) => lines[index]?.id === id && lines[index].quantity === quantity)) {
    basket.lines = lines;
  } else {
    // The shop has read some quantity otherwise than it was meant.
    basket = Object.assign(basketOf(runtime, { ...contents, lines }, extensions, currency), { state: quote.state });
    quote = await runtime.shop.quote(basket);
  }
  const mismatch = mismatchWith(basket, quote) ?? strayClaimIn(basket, quote);
  // Before the flaws: a sum that is too large to be exact is the basket's doing.
  if (!mismatch) refuseLargeAmount(basket, quote);
  const flaw = mismatch ?? flawIn(quote);
  if (flaw) throw new Error(`The shop's quote ${flaw}.`);
  for (const [name, extension] of extensions) {
    const state = contents.extensions[name];
    if (extension.afterQuote && state !== undefined)
      contents.extensions = { ...contents.extensions, [name]: extension.afterQuote(state, quote) };
  }
  return { contents, basket, quote: markingProvisional(basket, quote) };
}
