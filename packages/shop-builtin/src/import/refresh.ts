// One download of the configured URL. It replaces the catalog if the file has changed and looks whole.
import type { Conditions } from "@tillgate/outbound";
import { ProductFileError } from "@tillgate/product-files";
import { yieldingWriter } from "../catalog/generations.ts";
import { countItems } from "../items.ts";
import type { ShopDatabase, Writer } from "../tables.ts";
import { downloadFile } from "./download.ts";
import { censusOf, liveOrigin, type Origin, originOf, stands } from "./origin.ts";
import { readInThread } from "./reader.ts";
import { replaceOverUpdates } from "./replace.ts";
import { fingerprintOf, nameOf, readWhole, type Source, type WholeFile } from "./source.ts";

/** What one download tells the next, so that the server can answer "not modified". */
export interface Seen {
  fingerprint: string;
  conditions: Conditions;
}

export const itemsIn = ({ products }: WholeFile): number =>
  products.reduce((count, { variants }) => count + variants.length, 0);

/** A fifth may go from one download to the next. A small shop may lose five items, if half remain. */
export const isFarFewer = (now: number, before: number): boolean =>
  before - now > Math.max(before / 5, Math.min(5, before / 2));

export function refuseEmpty(file: WholeFile): void {
  if (file.products.length > 0) return;
  const [first] = file.skipped;
  const example = first ? ` Line ${first.line} is skipped: ${first.reason}.` : "";
  throw new ProductFileError({ file: nameOf(file.source.path) }, `it has no product that is for sale.${example}`);
}

/** Why a file that can be read may still not be what the merchant meant to publish. */
function doubtAbout(file: WholeFile, live: Origin, items: number): string | undefined {
  // An export that is fetched while it is written arrives as a complete answer, and its last price may lack a digit.
  if (live.endsWithLineBreak && !file.endsWithLineBreak)
    return "it seems to be cut off: it ends within a line, and the last file ended with a line break";
  const { counted, priced } = censusOf(file.products);
  const counts: [what: string, now: number, before: number][] = [
    ["items", itemsIn(file), items],
    // In feeds, a figure of 0 stands for "sold out", and goes when the item is back.
    ["items with a stock figure", counted, live.census?.inStock ?? 0],
    ["items priced above 0", priced, live.census?.priced ?? 0],
  ];
  const [what, now, before] = counts.find(([, now, before]) => isFarFewer(now, before)) ?? [];
  return what && `it would take the shop from ${before} ${what} to ${now}`;
}

/** Gives the file too, if it has become the catalog. Throws a `ProductFileError` for whatever is wrong with it. */
export async function refresh(
  database: ShopDatabase,
  source: Source,
  last: Seen | undefined,
  signal: AbortSignal,
): Promise<{ seen?: Seen; file?: WholeFile }> {
  const before = await liveOrigin(database);
  const conditions = last && stands(before, last.fingerprint) ? last.conditions : undefined;
  const downloaded = await downloadFile(source.path, conditions, signal);
  if (!downloaded) return { seen: last };
  const { body } = downloaded;
  const fingerprint = await fingerprintOf(source, body);
  const seen = { fingerprint, conditions: downloaded.conditions };
  if (stands(before, fingerprint)) return { seen };

  const file = await readWhole((bytes, options) => readInThread(bytes, options, signal), body, source);
  refuseEmpty(file);
  const live = await liveOrigin(database);
  // Another replica or the merchant has taken a download since this one began, and that may be the newer file.
  if (live?.fingerprint !== before?.fingerprint || live?.currency !== source.currency) return {};
  const doubt = doubtAbout(file, live, await countItems(database));
  if (doubt) {
    const fix = "If the file is right, accept it by running tillgate import without a file.";
    throw new ProductFileError({ file: nameOf(source.path) }, `${doubt}. ${fix}`);
  }

  const write: Writer = (work) => {
    signal.throwIfAborted();
    return yieldingWriter(database)(work);
  };
  const isLive = await replaceOverUpdates(database, write, file.products, originOf(file));
  return { seen, file: isLive ? file : undefined };
}
