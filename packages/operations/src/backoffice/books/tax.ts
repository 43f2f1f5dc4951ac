// The tax file: what was collected and refunded in a period, for each currency, place and rate.
import { quantityToDecimal } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Quote, Tax } from "../../ports/sale.ts";
import type { Period } from "../period.ts";
import { type Book, book } from "./book.ts";
import { type Cell, money } from "./csv.ts";
import { ordersIn, refundsIn } from "./entries.ts";
import { taxableOf, taxableRefunded, withZeroRate } from "./taxable.ts";

/** `taxable` is NaN once an order that does not tell it has been added. */
interface Sums {
  tax: number;
  taxable: number;
}

interface TaxRow extends Pick<Tax, "country" | "region" | "partsPerMillion" | "title"> {
  currency: string;
  collected: Sums;
  refunded: Sums;
  pending: number;
}

export const percentOf = (partsPerMillion: number): string => quantityToDecimal(partsPerMillion, 4);

/** A shop that does not say where a tax is owed is taken to mean the order's one destination. */
function placeOf(tax: Tax, { groups }: Quote): Pick<Tax, "country" | "region"> {
  if (tax.country) return { country: tax.country, region: tax.region };
  const common = (member: "address_country" | "address_region"): string | undefined => {
    const [code, other] = new Set(groups.flatMap(({ destination }) => destination?.[member] ?? []));
    return other === undefined && /^[A-Z\d]{1,3}$/.test(code ?? "") ? code : undefined;
  };
  const country = common("address_country");
  return { country, region: country && common("address_region") };
}

/** It holds one row for each rate, however many orders there are. */
async function* taxRows(runtime: Runtime, period: Period): AsyncGenerator<TaxRow[]> {
  const rows = new Map<string, TaxRow>();
  function rowOf(quote: Quote, tax: Tax): TaxRow {
    const [{ currency }, { partsPerMillion, title }, { country, region }] = [quote, tax, placeOf(tax, quote)];
    const key = [currency, country, region, partsPerMillion?.toString().padStart(9, "0"), title].join("\0");
    const nothing = { collected: { tax: 0, taxable: 0 }, refunded: { tax: 0, taxable: 0 }, pending: 0 };
    const row = rows.get(key) ?? { currency, country, region, partsPerMillion, title, ...nothing };
    rows.set(key, row);
    return row;
  }

  for await (const orders of ordersIn(runtime, period)) {
    for (const order of orders) {
      const quote = withZeroRate(order.quote);
      const taxable = taxableOf(quote);
      quote.taxes.forEach((tax, index) => {
        const { collected } = rowOf(quote, tax);
        collected.tax += tax.amount;
        collected.taxable += taxable?.[index] ?? Number.NaN;
      });
    }
    yield [];
  }
  for await (const refunds of refundsIn(runtime, period)) {
    for (const refund of refunds) {
      const quote = withZeroRate(refund.order.quote);
      const taxable = taxableRefunded({ ...refund, order: { ...refund.order, quote } });
      quote.taxes.forEach((tax, index) => {
        const [row, share] = [rowOf(quote, tax), refund.taxShares[index] ?? 0];
        row.refunded.tax -= share;
        row.refunded.taxable -= taxable?.[index] ?? Number.NaN;
        if (refund.adjustment.status === "pending") row.pending -= share;
      });
    }
    yield [];
  }
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  yield sorted.filter(({ collected, refunded }) => [collected, refunded].some(({ tax, taxable }) => tax || taxable));
}

const known = (amount: number, currency: string): Cell => money(Number.isNaN(amount) ? undefined : amount, currency);

export const TAX: Book = book(taxRows, {
  currency: ({ currency }) => currency,
  country: ({ country }) => country,
  region: ({ region }) => region,
  rate_percent: ({ partsPerMillion }) =>
    partsPerMillion === undefined ? undefined : { decimal: percentOf(partsPerMillion) },
  name: ({ title }) => title,
  taxable_sold: ({ collected, currency }) => known(collected.taxable, currency),
  taxable_refunded: ({ refunded, currency }) => known(refunded.taxable, currency),
  taxable_net: ({ collected, refunded, currency }) => known(collected.taxable + refunded.taxable, currency),
  tax_collected: ({ collected, currency }) => money(collected.tax, currency),
  tax_refunded: ({ refunded, currency }) => money(refunded.tax, currency),
  tax_net: ({ collected, refunded, currency }) => money(collected.tax + refunded.tax, currency),
  tax_refunded_pending: ({ pending, currency }) => money(pending, currency),
});
