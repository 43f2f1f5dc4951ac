// At start-up, replaces the catalog if the configured file has changed.
import { ProductFileError, type Skipped } from "@tillgate/product-files";
import { isOlderReadingOf } from "../catalog/changes.ts";
import { eagerWriter, replaceCatalog, sweep } from "../catalog/generations.ts";
import type { ShopDatabase } from "../tables.ts";
import { liveOrigin, type Origin, originOf, type Remarks, remarksOf, stands } from "./origin.ts";
import { fingerprintOf, isUrl, readSource, type Source, unreadable, type WholeFile } from "./source.ts";

const OLDER_IMPORT: Skipped = {
  line: 1,
  reason: "an older version imported another file in its place, without weights and classes. Import that file again",
};

/** An older version's import does not say which file it was. If it was the configured one, that can be read again. */
async function isOfAnotherFile(database: ShopDatabase, source: Source): Promise<boolean> {
  try {
    return !(await isOlderReadingOf(database, (await readSource(source)).products));
  } catch (error) {
    if (error instanceof ProductFileError) return true;
    throw error;
  }
}

/** Of the replicas that start together, one writes the catalog, and the others wait and then find it written. */
export async function writeAtStart(database: ShopDatabase, file: WholeFile): Promise<Origin> {
  const origin = originOf(file);
  const write = eagerWriter(database);
  await write(async (transaction) => {
    if (stands(await liveOrigin(transaction), file.fingerprint)) return;
    await replaceCatalog((work) => work(transaction), file.products, origin);
  });
  await sweep(database, write);
  return origin;
}

/** A catalog at a URL is left as it is: `followUrl` keeps that. */
export async function followCatalog(database: ShopDatabase, source: Source): Promise<Remarks> {
  const live = await liveOrigin(database);
  if (isUrl(source.path)) return remarksOf(live);
  const fingerprint = await fingerprintOf(source).catch(unreadable(source.path));
  if (stands(live, fingerprint)) return remarksOf(live);
  const isOlderImport = live?.fingerprint === fingerprint && !live.reading;
  if (isOlderImport && (await isOfAnotherFile(database, source))) return { skipped: [OLDER_IMPORT], notes: [] };

  return remarksOf(await writeAtStart(database, await readSource(source)));
}
