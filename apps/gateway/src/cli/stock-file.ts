// `tillgate stock load`: a stocktake from a file. Unlike an import, it sets a figure even if that has not changed.
import { readFile } from "node:fs/promises";
import type { ShopView, StockView } from "@tillgate/admin-api";
import { STOCK_ITEMS_AT_ONCE } from "@tillgate/operations";
import { type ItemUpdate, ProductFileError, quoted, readUpdates, type Skipped, stockIn } from "@tillgate/product-files";
import { unreadable } from "@tillgate/shop-builtin";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print } from "./admin-client.ts";
import type { Columns } from "./columns.ts";
import { plain } from "./output.ts";

type Figure = { line: number; id: string; set: number };

/** By each id that names one. */
async function allCounts(flags: AdminFlags): Promise<Map<string, StockView>> {
  const counts = new Map<string, StockView>();
  const query = new URLSearchParams({ limit: String(STOCK_ITEMS_AT_ONCE) });
  for (;;) {
    const { items, cursor } = await callAdmin<{ items: StockView[]; cursor?: string }>(flags, `/stock?${query}`);
    for (const item of items) counts.set(item.id, item).set(item.shared_id ?? item.id, item);
    if (cursor === undefined) return counts;
    query.set("cursor", cursor);
  }
}

/** One figure for each count. Throws if the file gives one count two. */
function figuresIn(rows: ItemUpdate[], counts: Map<string, StockView>): { figures: Figure[]; skipped: Skipped[] } {
  const figures = new Map<string, Figure>();
  const skipped: Skipped[] = [];
  for (const row of rows) {
    const { file, line } = row;
    const count = [row.id, ...row.otherIds].map((id) => counts.get(id)).find(Boolean);
    if (count?.on_hand === undefined) {
      const problem = count ? "is not counted. Give it a figure in the product file first" : "is not an item on sale";
      skipped.push({ line, reason: `${quoted(row.id)} ${problem}` });
      continue;
    }
    const unit = count.quantity_unit && { code: count.quantity_unit.unit, scale: count.quantity_unit.scale ?? 0 };
    const figure = { line, id: count.shared_id ?? count.id, set: Math.max(stockIn(row, unit) ?? 0, 0) };
    const other = figures.get(figure.id);
    if (other && other.set !== figure.set) {
      const problem = `line ${other.line} gives the count of ${quoted(figure.id)} another figure. Keep one of the two.`;
      throw new ProductFileError({ file, line }, problem);
    }
    figures.set(figure.id, figure);
  }
  return { figures: [...figures.values()], skipped };
}

async function send(flags: AdminFlags, figures: Figure[]): Promise<void> {
  for (let done = 0; done < figures.length; done += STOCK_ITEMS_AT_ONCE) {
    const items = figures.slice(done, done + STOCK_ITEMS_AT_ONCE).map(({ id, set }) => ({ id, set }));
    await callAdmin(flags, "/stock", { items }).catch((error: Error) => {
      if (done === 0) throw error;
      throw new SetupError(`The first ${done} figures were set, and the next failed: ${error.message}`);
    });
  }
}

export async function loadStockFile(
  path: string,
  flags: AdminFlags & { dryRun?: boolean; columns?: Columns },
): Promise<void> {
  const bytes = await readFile(path).catch(unreadable(path));
  const { currency } = await callAdmin<ShopView>(flags, "/shop");
  const file = readUpdates(bytes, { name: path, currency, columns: flags.columns });
  const rows = file.updates.filter(({ stock, availability }) => stock !== undefined || availability === "sold_out");
  if (rows.length === 0) throw new SetupError(`${path} has no stock figure. Head its columns id and stock.`);

  const { figures, skipped: unmatched } = figuresIn(rows, await allCounts(flags));
  const skipped = [...file.skipped, ...unmatched].sort((a, b) => a.line - b.line);
  if (!flags.dryRun) await send(flags, figures);
  print(flags, { items: figures, skipped }, [
    `Figures   ${figures.length}`,
    `Skipped   ${skipped.length}`,
    ...skipped.map(({ line, reason }) => `  line ${line}: ${plain(reason)}`),
    ...(flags.dryRun ? ["This was a dry run. Nothing was changed."] : []),
  ]);
  if (figures.length === 0) throw new SetupError(`${path} names no item whose stock is counted. Nothing was changed.`);
}
