// `tillgate init`, for a shop that sells from a product file.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Currency } from "@tillgate/operations";
import { readProductFile } from "@tillgate/product-files";
import { bytesOf, CatalogLocation, isUrl, nameOf, readWith, type Source } from "@tillgate/shop-builtin";
import { SetupError } from "../setup-error.ts";
import type { Columns } from "./columns.ts";
import { printRemarks } from "./remarks.ts";
import { hasPassword, type NewShop, PASSWORD_VARIABLE, productFileTemplate, sampleProducts } from "./templates.ts";

export interface ProductFileFlags {
  catalog?: string;
  currency: string;
  columns?: Columns;
}

async function readCatalog(source: Source): Promise<Buffer> {
  const [flaw] = CatalogLocation.safeParse(source.path).error?.issues ?? [];
  if (flaw) throw new SetupError(`--catalog ${flaw.message}`);
  if (isUrl(source.path)) return bytesOf(source);
  try {
    return readFileSync(source.path);
  } catch (error) {
    throw new SetupError(`${source.path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function productFileShop(directory: string, flags: ProductFileFlags): Promise<NewShop> {
  const currency = Currency.safeParse(flags.currency).data;
  if (!currency)
    throw new SetupError(`--currency must be an ISO 4217 code such as USD, and "${flags.currency}" is not.`);
  const { catalog: path = "products.csv", columns } = flags;
  const source = { path, currency, columns };
  const bytes = flags.catalog === undefined ? Buffer.from(sampleProducts(currency)) : await readCatalog(source);
  const file = await readWith(readProductFile, bytes, source);
  const copy = isUrl(path) ? undefined : join(directory, basename(path));
  if (copy && existsSync(copy) && !readFileSync(copy).equals(bytes))
    throw new SetupError(`${copy} exists already. To sell from it, pass it as --catalog. Nothing was changed.`);

  const business = { name: basename(resolve(directory)), currency, language: "en" };
  return {
    config: productFileTemplate(business, copy ? basename(path) : path, columns),
    files: copy ? [[copy, bytes]] : [],
    report(configFile) {
      const items = file.products.reduce((count, { variants }) => count + variants.length, 0);
      const written = copy ? `${configFile} and ${copy}` : `${configFile} for ${nameOf(path)}`;
      console.log(
        `Wrote ${written}: ${file.products.length} products, ${items} items, in ${currency} (${file.format}).`,
      );
      printRemarks(file);
      if (hasPassword(path))
        console.log(
          `The password is not in the file. Set ${PASSWORD_VARIABLE} to it, as the URL has it, wherever the gateway runs.`,
        );
    },
  };
}
