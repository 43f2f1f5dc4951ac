// What is recorded of where the live catalog came from.
import { READER_VERSION, type Skipped } from "@tillgate/product-files";
import { type CatalogTraits, traitsOf } from "../catalog/traits.ts";
import { countItems } from "../items.ts";
import type { ShopDatabase } from "../tables.ts";
import type { WholeFile } from "./source.ts";

/** What the reader of a product file left out, and what it read but doubts. */
export interface Remarks {
  skipped: Skipped[];
  notes: Skipped[];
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
  /** It is an earlier catalog with some rows changed. */
  isUpdated?: boolean;
}

/** Of a catalog that is read from the configured source. */
export function originOf({ source, fingerprint, skipped, notes, products, endsWithLineBreak }: WholeFile): Origin {
  const reading = { version: READER_VERSION, skipped, notes };
  return { currency: source.currency, fingerprint, reading, traits: traitsOf(products), endsWithLineBreak };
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
