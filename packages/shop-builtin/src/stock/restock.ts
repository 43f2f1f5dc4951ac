// Takes a product file's figures. One that has changed is a new count. One that has not leaves its count as it is,
// since a file that was merely saved again cannot be told from one that was counted again.
import { type RawBuilder, sql } from "kysely";
import type { ShopDatabase, Writer } from "../tables.ts";
import { learnWhatWasSent } from "./sent.ts";
import { countsShelf, keepWithinShelf } from "./shelf.ts";

const NEW_ROW = ["item_id", "listed", "filed", "on_hand", "shelf", "is_counted", "held", "shared_id"] as const;

/**
 * Whether the column `figure` is a new count for its row of `shop_stock`. A whole file may repeat its own last figure,
 * or catch up with an update's. Sold out after a blank is always new: it brings nothing back.
 */
function isNewCount(figure: string, isWhole: boolean): RawBuilder<boolean> {
  const given = sql.ref(figure);
  const isUnlike = (column: string): RawBuilder<boolean> => sql`${sql.ref(column)} is distinct from ${given}`;
  return sql`(${given} is not null and (${given} <= 0 and shop_stock.is_counted = 0
    or ${isUnlike("shop_stock.listed")} and ${isWhole ? isUnlike("shop_stock.filed") : sql`true`}))`;
}

const filedAfter = (figure: string, isWhole: boolean): RawBuilder<number | null> =>
  isWhole ? sql`coalesce(${sql.ref(figure)}, shop_stock.filed)` : sql`shop_stock.filed`;

/** Only rows that change are locked, and in the order in which sales lock them. */
async function restockItems(transaction: ShopDatabase, generation: number, isWhole: boolean): Promise<void> {
  const isCounted = sql<number>`case when stock is null then 0 else 1 end`;
  const figures = transaction
    .selectFrom("shop_variants")
    .leftJoin("shop_stock", "item_id", "id")
    .select(["id", "stock as listed", "stock as filed", "stock as on_hand", "stock as shelf"])
    .select([isCounted.as("is_counted"), sql.lit(0).as("held"), "stock_id"])
    .where("generation", "=", generation)
    .where((row) =>
      row("is_counted", "is distinct from", isCounted)
        .or(isNewCount("stock", isWhole))
        .or("filed", "is distinct from", filedAfter("stock", isWhole))
        .or("shared_id", "is distinct from", row.ref("stock_id")),
    )
    .orderBy("id");
  const ifNew = (column: string): RawBuilder<number> =>
    sql`case when ${isNewCount("excluded.listed", isWhole)}
      then excluded.listed else ${sql.ref(`shop_stock.${column}`)} end`;
  await transaction
    .insertInto("shop_stock")
    .columns(NEW_ROW)
    .expression(figures)
    .onConflict((conflict) =>
      conflict.column("item_id").doUpdateSet((row) => ({
        listed: ifNew("listed"),
        filed: filedAfter("excluded.listed", isWhole),
        on_hand: ifNew("on_hand"),
        shelf: ifNew("shelf"),
        is_counted: row.ref("excluded.is_counted"),
        shared_id: row.ref("excluded.shared_id"),
      })),
    )
    .execute();
}

/** As a range of the key, which an index serves. */
const IS_SHARED: RawBuilder<boolean> = sql`item_id >= ' ' and item_id < '!'`;

/** Holds and orders follow their item into a shared count, and out of it. */
async function regroup(transaction: ShopDatabase): Promise<void> {
  // Also those that do not change: the sums below must not miss a sale that is about to commit.
  await sql`insert into shop_stock (item_id, held)
    select distinct shared_id, 0 from shop_stock where shared_id is not null
    union select item_id, 0 from shop_stock where ${IS_SHARED} order by 1
    on conflict (item_id) do update set held = 0 where false`.execute(transaction);

  const sharers = sql`from shop_stock as sharer where sharer.shared_id = shop_stock.item_id`;
  const total = (column: string): RawBuilder<number> => sql`(select coalesce(sum(${sql.ref(column)}), 0) ${sharers})`;
  const [held, owed] = [total("sharer.held"), total("sharer.owed")];
  await transaction
    .updateTable("shop_stock")
    .set({ held, owed })
    .$if(await countsShelf(transaction), (update) => update.set({ on_hand: sql`on_hand + owed - ${owed}` }))
    .where(IS_SHARED)
    .where((row) => row("held", "<>", held).or("owed", "<>", owed))
    .execute();
  await transaction
    .updateTable("shop_stock")
    .set({ is_counted: 0 })
    .where(IS_SHARED)
    .where(sql<boolean>`is_counted = 1 and not exists (select 1 ${sharers})`)
    .execute();
}

/**
 * Variations that begin to share the figure that each has had bring along what they have sold of it. So do those that
 * come back to a count with its old figure, and that count does not go up.
 */
async function restockShared(transaction: ShopDatabase, generation: number, isWhole: boolean): Promise<void> {
  const [isNew, filed] = [isNewCount("figure", isWhole), filedAfter("figure", isWhole)];
  const leftOf = (column: string): RawBuilder<number> =>
    sql`min(listed) - sum(case when ${sql.ref(column)} < listed then listed - ${sql.ref(column)} else 0 end)`;
  const after = (column: string, left: string): RawBuilder<number> =>
    sql`case when ${isNew} or is_counted = 0 and ${sql.ref(left)} < ${sql.ref(column)}
      then ${sql.ref(left)} else ${sql.ref(column)} end`;
  await sql`update shop_stock set is_counted = 1, filed = ${filed},
      listed = case when ${isNew} then figure else listed end,
      on_hand = ${after("on_hand", "unsold")}, shelf = ${after("shelf", "shelved")}
    from (
      select stock_id, max(stock) as figure, ${leftOf("on_hand")} as unsold, ${leftOf("shelf")} as shelved
      from shop_variants join shop_stock on item_id = id
      where generation = ${generation} and stock_id is not null group by stock_id
    ) as figures
    where item_id = stock_id and (is_counted = 0 or ${isNew} or filed is distinct from ${filed})`.execute(transaction);
}

/** In the transaction that makes the generation live. One that is not from a whole file is an update's. */
export async function restock(transaction: ShopDatabase, generation: number, isWhole: boolean): Promise<void> {
  await restockItems(transaction, generation, isWhole);
  await regroup(transaction);
  await restockShared(transaction, generation, isWhole);
  await keepWithinShelf(transaction);
}

/** At start-up. When figures begin to count the shelf, the last ones do too, and no count goes up. */
export async function adoptStockFigure(write: Writer, stockFigure: "on_hand" | undefined): Promise<void> {
  const isWanted = stockFigure === "on_hand";
  if (isWanted) await learnWhatWasSent(write);
  await write(async (transaction) => {
    if ((await countsShelf(transaction)) === isWanted) return;
    await transaction
      .updateTable("shop_catalog")
      .set({ stock_figure: stockFigure ?? null })
      .execute();
    if (!isWanted) return;
    const unsent = sql<number>`on_hand + owed`;
    await transaction.updateTable("shop_stock").set({ shelf: unsent }).where("shelf", ">", unsent).execute();
    await keepWithinShelf(transaction);
  });
}
