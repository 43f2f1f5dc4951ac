// Prices a session for a caller, and looks up what they could ask for in place of what the shop has refused.
import { lookupCatalog } from "@tillgate/protocol";
import { withinTime } from "../kernel/background.ts";
import type { Call } from "../kernel/module.ts";
import type { CatalogProduct } from "../ports/catalog.ts";
import type { Contents, MistakenProduct, Priced } from "../ports/records/session.ts";
import { forCustomerOf } from "./contents.ts";
import type { SaleExtension } from "./extension.ts";
import { isUndeliverable } from "./groups.ts";
import { policiesFor } from "./policies/matching.ts";
import { price } from "./pricing.ts";
import { isPriceable } from "./quantities.ts";
import { shippingCountries } from "./shipping-countries.ts";

const IDS_LOOKED_UP = 10;
const VARIANTS_NAMED = 12;
/** The error is true without them, so it waits no longer. */
const LONGEST_WAIT_MS = 3000;

function asMistaken({ id, variants }: CatalogProduct): MistakenProduct {
  const named = variants.toSorted((a, b) => Number(b.available) - Number(a.available)).slice(0, VARIANTS_NAMED);
  return {
    id,
    variants: named.map(({ id, options, available }) => ({ id, options, available })),
    variantCount: variants.length,
  };
}

async function mistakenProducts(
  { runtime, caller }: Call,
  { contents, basket, quote }: Priced,
): Promise<MistakenProduct[] | undefined> {
  const { catalog } = runtime.shop;
  const quoted = new Set(quote.lines.map(({ id }) => id));
  const absent = contents.lines.filter((line) => !quoted.has(line.id) && isPriceable(line));
  const ids = [...new Set(absent.map(({ itemId }) => itemId))].slice(-IDS_LOOKED_UP);
  if (!catalog || ids.length === 0 || !runtime.permits(caller, lookupCatalog)) return undefined;
  try {
    const products = await withinTime(catalog.find(ids, basket.context), LONGEST_WAIT_MS);
    // A product that shares its id with a variant was not mistaken for one.
    return products
      .filter(({ id, variants }) => ids.includes(id) && variants.every((variant) => variant.id !== id))
      .map(asMistaken);
  } catch (err) {
    runtime.log.warn({ err }, "the catalog did not say whether an unknown item is a product");
    return undefined;
  }
}

/** A session that the shop accepts costs no further call. */
export async function priceFor(
  call: Call,
  asked: Contents,
  extensions: ReadonlyMap<string, SaleExtension>,
  previous?: Priced,
): Promise<Priced> {
  const priced = await price(call.runtime, forCustomerOf(call.caller, asked), extensions, previous);
  const { contents, quote } = priced;
  const isStranded = quote.groups.some(isUndeliverable);
  // Stated, so that it replaces those of the previous revision.
  priced.alternatives = undefined;
  priced.policies = call.runtime.business.policies && (await policiesFor(call.runtime, priced));
  if (!isStranded && quote.lines.length === contents.lines.length) return priced;
  const [products, countries] = await Promise.all([
    // A buyer is not shown them, but their platform still is.
    call.caller.proof === "buyer" ? previous?.alternatives?.products : mistakenProducts(call, priced),
    isStranded ? shippingCountries(call.runtime) : undefined,
  ]);
  return { ...priced, alternatives: { products, countries } };
}
