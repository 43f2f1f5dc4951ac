// What is recorded of where the live catalog came from.
import { type Product, READER_VERSION, type Skipped, type Variant } from "@tillgate/product-files";
import { type CatalogTraits, traitsOf } from "../catalog/traits.ts";
import { countItems } from "../items.ts";
import type { ShopDatabase } from "../tables.ts";
import type { WholeFile } from "./source.ts";

/** What the reader of a product file left out, and what it read but doubts. */
export interface Remarks {
  skipped: Skipped[];
  notes: Skipped[];
}

/** How many of a file's items have a stock figure, have one above 0, and have no price of 0. */
export type Census = Record<"counted" | "inStock" | "priced", number>;

export function censusOf(products: readonly Product[]): Census {
  const variants = products.flatMap((product) => product.variants);
  const count = (test: (variant: Variant) => boolean): number => variants.filter(test).length;
  return {
    counted: count(({ stock }) => stock !== undefined),
    inStock: count(({ stock = 0 }) => stock > 0),
    priced: count((item) => [item, item.sale, ...Object.values(item.prices ?? {})].every((each) => each?.price !== 0)),
  };
}

export interface Origin {
  currency: string;
  /** Of the configured source as it was then. The catalog stands until that changes. */
  fingerprint?: string;
  /** Set if the catalog was read from the configured source, and not imported over it. */
  reading?: { version: number } & Partial<Remarks>;
  /** Absent if it was read before items had any. */
  traits?: CatalogTraits;
  /** Of the configured source. */
  endsWithLineBreak?: boolean;
  /** Of the configured source, so that figures which an update has added are not missed in the next download. */
  census?: Census;
  /** It is an earlier catalog with some rows changed. */
  isUpdated?: boolean;
}

/** Of a catalog that is read from the configured source. */
export function originOf({ source, fingerprint, skipped, notes, products, endsWithLineBreak }: WholeFile): Origin {
  const reading = { version: READER_VERSION, skipped, notes };
  const [traits, census] = [traitsOf(products), censusOf(products)];
  return { currency: source.currency, fingerprint, reading, traits, endsWithLineBreak, census };
}

export async function liveOrigin(database: ShopDatabase): Promise<Origin | undefined> {
  const { origin } = await database.selectFrom("shop_catalog").select("origin").executeTakeFirstOrThrow();
  return origin === null ? undefined : JSON.parse(origin);
}

/** Of the live catalog. It reads one row, however large that is. */
export async function catalogTraits(database: ShopDatabase): Promise<CatalogTraits> {
  const traits = (await liveOrigin(database))?.traits;
  return traits ?? { ...traitsOf([]), weightless: { count: await countItems(database) } };
}

/** None while an import stands in the configured file's place. */
export function remarksOf(origin: Origin | undefined): Remarks {
  const { skipped = [], notes = [] } = origin?.reading ?? {};
  return { skipped, notes };
}

/** Whether the catalog need not be read again from a configured file that has this fingerprint. */
export function stands(origin: Origin | undefined, fingerprint: string): boolean {
  if (origin?.fingerprint !== fingerprint) return false;
  return origin.reading ? origin.reading.version === READER_VERSION : origin.traits !== undefined;
}

/** A gateway that is running would take the new amounts for its own currency. */
export function refuseOtherCurrency(live: Origin | undefined, currency: string): void {
  if (!live || live.currency === currency) return;
  throw new Error(
    `The shop sells in ${live.currency}, and the configuration says ${currency}. ` +
      "Start the gateway with this configuration first. Nothing was changed.",
  );
}
