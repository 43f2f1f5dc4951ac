// `tillgate stock load`: a stocktake from a file. Unlike an import, it sets a figure even if that has not changed.
import { readFile } from "node:fs/promises";
import type { ShopView, StockView } from "@tillgate/admin-api";
import { STOCK_ITEMS_AT_ONCE } from "@tillgate/operations";
import {
  claimCount,
  countNote,
  figureOf,
  type ItemUpdate,
  MAPPING_OPTIONS,
  type Note,
  ProductFileError,
  type ProductFileOptions,
  quoted,
  readUpdates,
  type Skipped,
  stockIn,
  type UpdateFile,
} from "@tillgate/product-files";
import { unreadable } from "@tillgate/shop-builtin";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print } from "./admin-client.ts";
import type { Columns } from "./columns.ts";
import { byLine, remarkLines } from "./remarks.ts";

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
function figuresIn(
  rows: ItemUpdate[],
  counts: Map<string, StockView>,
): { figures: Figure[]; skipped: Skipped[]; notes: Note[] } {
  const [figures, claims] = [new Map<string, Figure>(), new Map<string, ItemUpdate>()];
  const skipped: Skipped[] = [];
  const counted: { row: ItemUpdate; id: string; onHand: number; isSharedByItem: boolean }[] = [];
  for (const row of rows) {
    const { line } = row;
    const name = [row.id, ...row.otherIds].find((id) => counts.has(id)) ?? row.id;
    const count = counts.get(name);
    if (count?.on_hand === undefined) {
      const problem = count ? "is not counted. Give it a figure in the product file first" : "is not an item on sale";
      if (figureOf(row) !== undefined) skipped.push({ line, reason: `${quoted(row.id)} ${problem}` });
      continue;
    }
    const id = count.shared_id ?? count.id;
    const unit = count.quantity_unit && { code: count.quantity_unit.unit, scale: count.quantity_unit.scale ?? 0 };
    const figure = stockIn(row, unit);
    claimCount(claims, id, row);
    if (figure !== undefined) figures.set(id, { line, id, set: Math.max(figure, 0) });
    counted.push({ row, id, onHand: count.on_hand, isSharedByItem: name !== id });
  }
  const notes = counted.flatMap(({ row, id, onHand, isSharedByItem }) => {
    const note = countNote(row, { isEmpty: (figures.get(id)?.set ?? onHand) <= 0, isSharedByItem });
    return note ? { line: row.line, reason: `${quoted(row.id)} ${note}` } : [];
  });
  return { figures: [...figures.values()], skipped, notes };
}

/** This command may run far from the configuration, so its errors do not send the merchant there. */
function readStockFile(bytes: Buffer, options: ProductFileOptions): UpdateFile {
  try {
    return readUpdates(bytes, options);
  } catch (error) {
    if (error instanceof ProductFileError) error.message = error.message.replace(MAPPING_OPTIONS, "--columns");
    throw error;
  }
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
  const file = readStockFile(bytes, { name: path, currency, columns: flags.columns });
  if (file.updates.every((row) => figureOf(row) === undefined))
    throw new SetupError(`${path} has no stock figure. Head its columns id and stock.`);

  const { figures, skipped, notes } = figuresIn(file.updates, await allCounts(flags));
  const remarks = { skipped: byLine(file.skipped, skipped), notes: byLine(file.notes, notes) };
  if (!flags.dryRun) await send(flags, figures);
  print(flags, { items: figures, ...remarks }, [
    `Figures   ${figures.length}`,
    ...remarkLines(remarks),
    ...(flags.dryRun ? ["This was a dry run. Nothing was changed."] : []),
  ]);
  if (figures.length === 0) throw new SetupError(`${path} names no item whose stock is counted. Nothing was changed.`);
}
