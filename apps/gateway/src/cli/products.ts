// `tillgate products`: the catalog as agents find it, with prices and stock.
import type { ProductView, ShopView, VariantView } from "@tillgate/admin-api";
import { formatAmount, formatQuantity } from "@tillgate/protocol";
import type { Command } from "commander";
import { type AdminFlags, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { type Row, shellWord, table } from "./output.ts";

type Flags = AdminFlags & { limit: string; cursor?: string };

function stockText({ available, stock }: VariantView): string {
  if (!stock) return available ? "available" : "unavailable";
  const { for_sale, held, shared_id, quantity_unit: unit } = stock;
  const parts = [
    for_sale === undefined ? "not counted" : `${formatQuantity(for_sale, unit)} for sale`,
    held > 0 && `${formatQuantity(held, unit)} held`,
    shared_id && `shared by ${shared_id}`,
    !available && "unavailable",
  ];
  return parts.filter(Boolean).join(", ");
}

function rowsOf({ title, variants }: ProductView, currency: string): Row[] {
  return variants.map((variant) => {
    const { id, options, price, list_price, unit } = variant;
    const was = list_price === undefined ? "" : formatAmount(list_price, currency);
    const now = formatAmount(price, currency) + (unit ? ` / ${unit}` : "");
    return [id, now, was, stockText(variant), [title, ...options].join(", ")];
  });
}

async function listProducts(words: string[], flags: Flags): Promise<void> {
  const { limit, cursor } = flags;
  const query = new URLSearchParams({ q: words.join(" "), limit, ...(cursor && { cursor }) });
  const page = await callAdmin<{ products: ProductView[]; cursor?: string }>(flags, `/products?${query}`);
  const { currency, has_catalog } = await callAdmin<ShopView>(flags, "/shop");
  if (page.products.length === 0)
    return print(flags, page, [has_catalog ? "No products." : "Your shop gives the gateway no catalog."]);
  const rows = page.products.flatMap((product) => rowsOf(product, currency));
  const isOutside = page.products.every(({ variants }) => variants.every(({ stock }) => !stock));
  print(flags, page, [
    ...table([["Item", "Price", "Was", "Stock", "Title"], ...rows]),
    ...(isOutside ? ["Your shop keeps the stock. Change it in the shop's own admin."] : []),
    ...(page.cursor ? [`More: --cursor ${shellWord(page.cursor)}`] : []),
  ]);
}

export function addProductsCommand(program: Command): void {
  withAdminOptions(program.command("products [words...]"))
    .description("list or search the running gateway's products, with price and stock")
    .option("--limit <number>", "how many products to show", "50")
    .option("--cursor <cursor>", "continue an earlier list")
    .action(listProducts);
}
