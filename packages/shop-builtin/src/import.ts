// Makes the database follow the product file, in one transaction, without undoing what sales have done.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { ProductFileError } from "./files/error.ts";
import { READER_VERSION, readProductFile } from "./files/read.ts";
import { itemTitle, type Product, type ProductFile, type Skipped } from "./product.ts";
import { restock } from "./stock.ts";
import type { ShopDatabase } from "./tables.ts";

/** Keeps a statement's parameters well below any database's limit. */
const BATCH_ROWS = 500;

function* batches<Entry>(entries: readonly Entry[]): Generator<Entry[]> {
  for (let start = 0; start < entries.length; start += BATCH_ROWS) yield entries.slice(start, start + BATCH_ROWS);
}

async function insertProducts(transaction: ShopDatabase, products: readonly Product[]): Promise<void> {
  for (const batch of batches(products)) {
    const rows = batch.map(({ id, title, description = null, category = null, url = null, imageUrls }) => {
      return { id, title, description, category, url, image_urls: JSON.stringify(imageUrls) };
    });
    await transaction.insertInto("shop_products").values(rows).execute();
  }
}

async function insertVariants(transaction: ShopDatabase, products: readonly Product[]): Promise<void> {
  const items = products.flatMap((product) => product.variants.map((variant) => ({ product, variant })));
  let position = 0;
  for (const batch of batches(items)) {
    const rows = batch.map(({ product, variant }) => ({
      id: variant.id,
      product_id: product.id,
      position: position++,
      title: itemTitle(product, variant),
      sku: variant.sku ?? null,
      options: JSON.stringify(variant.options),
      price: variant.price,
      requires_shipping: Number(variant.requiresShipping),
      taxable: Number(variant.taxable),
      image_url: variant.imageUrl ?? product.imageUrls[0] ?? null,
    }));
    await transaction.insertInto("shop_variants").values(rows).execute();
    const variants = batch.map(({ variant }) => variant);
    await restock(transaction, variants);
  }
}

async function replaceCatalog(database: ShopDatabase, file: ProductFile, fingerprint: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    // First, so that two imports at once queue on this row.
    const source = { fingerprint, skipped: JSON.stringify(file.skipped) };
    await transaction
      .insertInto("shop_catalog")
      .values({ id: 1, ...source })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(source))
      .execute();
    await transaction.deleteFrom("shop_variants").execute();
    await transaction.deleteFrom("shop_products").execute();
    await insertProducts(transaction, file.products);
    await insertVariants(transaction, file.products);
  });
}

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    return await readFile(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === "ENOENT" ? "there is no such file" : `the file cannot be read (${code})`;
    throw new ProductFileError({ file }, `${problem}. Check the path under shop.catalog.`, { cause });
  }
}

/** Loads the file unless it is the one already loaded. Either way, returns what that file skips. */
export async function importCatalog(database: ShopDatabase, path: string, currency: string): Promise<Skipped[]> {
  const bytes = await readBytes(path);
  const fingerprint = createHash("sha256").update(`${READER_VERSION} ${currency}\n`).update(bytes).digest("hex");
  const loaded = await database.selectFrom("shop_catalog").selectAll().executeTakeFirst();
  if (loaded?.fingerprint === fingerprint) return JSON.parse(loaded.skipped);

  const file = readProductFile(bytes, { name: path, currency });
  await replaceCatalog(database, file, fingerprint);
  return file.skipped;
}
