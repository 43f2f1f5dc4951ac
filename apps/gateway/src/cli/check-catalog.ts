// The check of the product file that the merchant's configuration names.
import type { Finding } from "@tillgate/check";
import { ProductFileError } from "@tillgate/product-files";
import { isUrl, readSource, type Source } from "@tillgate/shop-builtin";

export const CATALOG_CHECK = "settings.catalog";

const NOTES_SHOWN = 20;
const NOTE_FIX = "Change the product file, unless this is meant.";

export async function catalogFindings(source: Source): Promise<Finding[]> {
  const check = CATALOG_CHECK;
  const variable = /\$\{\w+\}/.exec(source.path)?.[0];
  if (variable) return [{ check, status: "skip", detail: `shop.catalog needs ${variable}, which is not set.` }];
  const warning = (detail: string, fix: string): Finding => ({ check, status: "warn", detail, fix });
  try {
    const { notes } = await readSource(source);
    if (notes.length === 0) return [{ check, status: "pass" }];
    const rest = notes.length - NOTES_SHOWN;
    return [
      ...notes.slice(0, NOTES_SHOWN).map(({ line, reason }) => warning(`Line ${line}: ${reason}.`, NOTE_FIX)),
      ...(rest > 0 ? [warning(`There are ${rest} more.`, "tillgate import --dry-run lists them all.")] : []),
    ];
  } catch (error) {
    if (!(error instanceof ProductFileError)) throw error;
    const outcome = isUrl(source.path) ? "cannot update its catalog" : "cannot start";
    return [warning(error.message, `Until that is put right, a gateway here ${outcome}.`)];
  }
}
