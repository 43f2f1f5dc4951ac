// At start-up, replaces the catalog if the configured file has changed.
import { ProductFileError, type Skipped } from "@tillgate/product-files";
import { isOlderReadingOf } from "../catalog/changes.ts";
import { eagerWriter, replaceCatalog, sweep } from "../catalog/generations.ts";
import type { ShopDatabase } from "../tables.ts";
import { liveOrigin, type Origin, originOf, type Remarks, remarksOf, stands } from "./origin.ts";
import { refuseEmpty } from "./refresh.ts";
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
async function writeAtStart(database: ShopDatabase, file: WholeFile): Promise<Origin> {
  const origin = originOf(file);
  const write = eagerWriter(database);
  await write(async (transaction) => {
    if (stands(await liveOrigin(transaction), file.fingerprint)) return;
    await replaceCatalog((work) => work(transaction), file.products, origin);
  });
  await sweep(database, write);
  return origin;
}

async function downloadFirst(database: ShopDatabase, source: Source): Promise<Origin> {
  try {
    const file = await readSource(source);
    refuseEmpty(file);
    return await writeAtStart(database, file);
  } catch (error) {
    if (!(error instanceof ProductFileError)) throw error;
    const outcome = `No catalog in ${source.currency} is stored yet, so the gateway cannot start without this one.`;
    throw new ProductFileError(error.place, `${error.problem} ${outcome}`);
  }
}

/** A URL is downloaded only if there is nothing to sell from. `followUrl` makes the later downloads. */
export async function followCatalog(database: ShopDatabase, source: Source): Promise<Remarks> {
  const live = await liveOrigin(database);
  if (isUrl(source.path))
    return remarksOf(live?.currency === source.currency ? live : await downloadFirst(database, source));
  const fingerprint = await fingerprintOf(source).catch(unreadable(source.path));
  if (stands(live, fingerprint)) return remarksOf(live);
  const isOlderImport = live?.fingerprint === fingerprint && !live.reading;
  if (isOlderImport && (await isOfAnotherFile(database, source))) return { skipped: [OLDER_IMPORT], notes: [] };

  return remarksOf(await writeAtStart(database, await readSource(source)));
}
