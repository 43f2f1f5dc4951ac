// Prices a basket: lines, discounts, shipping, tax and the total, all in exact integers.
import { type Customer, type Quote, refuseLargeAmount } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import { customersUseId, discountGoods, discountId, discountShipping, type Granted, limitedIds } from "./discounts.ts";
import type { Item } from "./items.ts";
import { itemsIn, quoteLines } from "./lines.ts";
import { atMemberPrices } from "./member-prices.ts";
import { type Occasion, type PricedLine, quoteGroups } from "./quote-groups.ts";
import { quoteTax } from "./quote-tax.ts";
import { countUses, type Redemption } from "./redemptions.ts";
import type { ShopDatabase } from "./tables.ts";

/** In the order of their ids, so that two reservations never wait on each other's rows. */
function redemptionsOf(granted: readonly Granted[], customer: Customer | undefined): Redemption[] {
  return granted
    .filter(({ quoted }) => quoted.amount > 0)
    .flatMap(({ offer }) => [
      { id: discountId(offer), title: offer.title, limit: offer.usageLimit },
      ...(offer.oncePerCustomer && customer
        ? [{ id: customersUseId(offer, customer), title: offer.title, limit: 1 }]
        : []),
    ])
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function quoteBasket(
  occasion: Occasion,
  items: ReadonlyMap<string, Item>,
  uses: ReadonlyMap<string, number>,
): Quote {
  const { basket, terms, wording, now } = occasion;
  const { currency } = basket.context;
  const lines = quoteLines(basket, items);
  // Shipping and tax leave this far inside the exact range, so every sum below is exact.
  refuseLargeAmount(basket, { currency, lines, groups: [], fees: basket.fees });

  const member = atMemberPrices(basket, lines);
  const circumstances = { lines: member.lines, currency, wording, now, uses, customer: basket.customer };
  const { granted, rejected, nets } = discountGoods(basket.discountCodes ?? [], terms.discounts, circumstances);
  const priced = lines.flatMap((line, index): PricedLine | [] => {
    const item = items.get(line.itemId);
    return item ? { line, item, net: nets[index] ?? 0 } : [];
  });
  const placed = quoteGroups(priced, occasion);
  const groups = placed.map(({ group }) => group);
  const netShipping = discountShipping(granted, groups, currency);
  const { taxes, fees, addressProblem } = quoteTax(placed, netShipping, occasion);

  const charges = terms.pricesIncludeTax ? fees : [...fees, ...taxes];
  const total = sum(nets) + sum(netShipping) + sum(charges.map(({ amount }) => amount));
  // A code that takes nothing off yet, such as free shipping before there is an address, is still confirmed.
  const discounts = granted.map(({ quoted }) => quoted).filter(({ amount, code }) => amount > 0 || code !== undefined);
  discounts.unshift(...member.discounts);
  return {
    currency,
    lines,
    groups,
    fees,
    taxes,
    total,
    ...(addressProblem && { addressProblem }),
    ...(discounts.length > 0 && { discounts, state: { redemptions: redemptionsOf(granted, basket.customer) } }),
    ...(rejected.length > 0 && { rejectedCodes: rejected }),
  };
}

export async function quote(database: ShopDatabase, occasion: Occasion): Promise<Quote> {
  const { basket, terms, now } = occasion;
  const items = await itemsIn(database, basket, now);
  const uses = await countUses(database, limitedIds(basket, terms.discounts));
  return quoteBasket(occasion, items, uses);
}
