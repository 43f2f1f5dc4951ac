// Takes a product file's figures. One that has changed is a new count. One that has not leaves its count as it is,
// since a file that was merely saved again cannot be told from one that was counted again.
import { type RawBuilder, sql } from "kysely";
import type { ShopDatabase, Writer } from "../tables.ts";
import { learnWhatWasSent } from "./sent.ts";
import { countsShelf, keepWithinShelf } from "./shelf.ts";

const NEW_ROW = ["item_id", "listed", "on_hand", "shelf", "held", "shared_id"] as const;

const unlessSameFigure = (column: "on_hand" | "shelf"): RawBuilder<number> =>
  sql`case when shop_stock.listed is distinct from excluded.listed
    then ${sql.ref(`excluded.${column}`)} else ${sql.ref(`shop_stock.${column}`)} end`;

/** Only rows that change are locked, and in the order in which sales lock them. */
async function restockItems(transaction: ShopDatabase, generation: number): Promise<void> {
  const figures = transaction
    .selectFrom("shop_variants")
    .leftJoin("shop_stock as known", "known.item_id", "id")
    .select(["id", "stock as listed", "stock as on_hand", "stock as shelf", sql.lit(0).as("held"), "stock_id"])
    .where("generation", "=", generation)
    .where((row) =>
      row("known.item_id", "is", null)
        .or("known.listed", "is distinct from", row.ref("stock"))
        .or("known.shared_id", "is distinct from", row.ref("stock_id")),
    )
    .orderBy("id");
  await transaction
    .insertInto("shop_stock")
    .columns(NEW_ROW)
    .expression(figures)
    .onConflict((conflict) =>
      conflict.column("item_id").doUpdateSet((row) => ({
        listed: row.ref("excluded.listed"),
        on_hand: unlessSameFigure("on_hand"),
        shelf: unlessSameFigure("shelf"),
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
  // A count that nothing shares any more starts afresh if it comes back.
  await transaction
    .updateTable("shop_stock")
    .set({ listed: null, on_hand: null, shelf: null })
    .where(IS_SHARED)
    .where(sql<boolean>`listed is not null and not exists (select 1 ${sharers})`)
    .execute();
}

/** Variations that begin to share the figure that each has had bring along what they have sold of it. */
async function restockShared(transaction: ShopDatabase, generation: number): Promise<void> {
  const leftOf = (column: string): RawBuilder<number> =>
    sql`max(stock) - sum(case when ${sql.ref(column)} < stock then stock - ${sql.ref(column)} else 0 end)`;
  await sql`update shop_stock set listed = figure, on_hand = unsold, shelf = shelved
    from (
      select stock_id, max(stock) as figure, ${leftOf("on_hand")} as unsold, ${leftOf("shelf")} as shelved
      from shop_variants join shop_stock on item_id = id
      where generation = ${generation} and stock_id is not null group by stock_id
    ) as figures
    where item_id = stock_id and listed is distinct from figure`.execute(transaction);
}

/** In the transaction that makes the generation live. */
export async function restock(transaction: ShopDatabase, generation: number): Promise<void> {
  await restockItems(transaction, generation);
  await regroup(transaction);
  await restockShared(transaction, generation);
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
