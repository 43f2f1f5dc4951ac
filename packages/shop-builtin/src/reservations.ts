// A reservation's life: held or refused, and then released or ordered. Its row is what makes repeats harmless.
import type { Quote, Refusal, Sale } from "@tillgate/operations";
import { formatQuantity } from "@tillgate/protocol";
import { isPostgres } from "@tillgate/store";
import type { Wording } from "@tillgate/texts";
import { findItems } from "./items.ts";
import { redemptionsIn, returnUses, takeUse } from "./redemptions.ts";
import { type Hold, holdsFor, moveStock, takeHolds } from "./stock.ts";
import { IS_ENDED, type ShopDatabase, type Tables } from "./tables.ts";

type Outcome = Pick<Tables["shop_reservations"], "state" | "holds" | "redemptions" | "created_at">;

/** Far longer than any call that was begun before the end can still be on its way. */
const ENDED_KEPT_MS = 30 * 24 * 3_600_000;

/** False if the key has been seen before. */
async function claimKey(transaction: ShopDatabase, key: string, outcome: Outcome): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto("shop_reservations")
    .values({ key, ...outcome })
    .onConflict((conflict) => conflict.column("key").doNothing())
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

const refuse = (code: string, content: string): Refusal => ({ refused: { code, content } });

async function refusalFor(transaction: ShopDatabase, itemId: string, quote: Quote, wording: Wording): Promise<Refusal> {
  const { title = itemId, unit } = quote.lines.find((line) => line.itemId === itemId) ?? {};
  const left = (await findItems(transaction, [itemId])).get(itemId)?.available;
  if (left === undefined) return refuse("item_unavailable", wording.say("shop.no_longer_sold", { title }));
  if (left === 0) return refuse("out_of_stock", wording.say("shop.sold_out", { title }));
  return refuse(
    "out_of_stock",
    unit
      ? wording.say("shop.only_measure_left", { title, quantity: formatQuantity(left, unit, wording.language) })
      : wording.say("shop.only_left", { title, count: left }),
  );
}

/** The refusal that the key's row stands for, if any. */
export async function recordedRefusal(
  transaction: ShopDatabase,
  key: string,
  wording: Wording,
): Promise<Refusal | undefined> {
  const { state, refusal } = await transaction
    .selectFrom("shop_reservations")
    .select(["state", "refusal"])
    .where("key", "=", key)
    .executeTakeFirstOrThrow();
  if (state === "released") return refuse("item_unavailable", wording.say("shop.no_longer_held"));
  return refusal === null ? undefined : JSON.parse(refusal);
}

/** Takes every hold and every use, or gives back what it has taken and says which could not be had. */
async function takeAll(
  transaction: ShopDatabase,
  holds: Hold[],
  quote: Quote,
  wording: Wording,
): Promise<Refusal | undefined> {
  const redemptions = redemptionsIn(quote);
  const short = await takeHolds(transaction, holds);
  if (short !== undefined) return refusalFor(transaction, short, quote, wording);
  for (const [index, redemption] of redemptions.entries()) {
    if (await takeUse(transaction, redemption)) continue;
    await moveStock(transaction, "release", holds);
    await returnUses(transaction, redemptions.slice(0, index));
    return refuse("discount_code_expired", wording.say("shop.discount_used_up", { title: redemption.title }));
  }
  return undefined;
}

export async function reserve(
  transaction: ShopDatabase,
  { key, basket, quote }: Sale,
  now: number,
  wording: Wording,
): Promise<Refusal | undefined> {
  const holds = holdsFor(basket.lines);
  const redemptions = redemptionsIn(quote);
  const held = { state: "held", holds: JSON.stringify(holds), redemptions: JSON.stringify(redemptions) } as const;
  if (!(await claimKey(transaction, key, { ...held, created_at: now })))
    return recordedRefusal(transaction, key, wording);

  const refusal = await takeAll(transaction, holds, quote, wording);
  if (!refusal) return undefined;
  // Recorded, not rolled back: a late repeat must not hold stock for an attempt that has been given up.
  await transaction
    .updateTable("shop_reservations")
    .set({ state: "refused", refusal: JSON.stringify(refusal) })
    .where("key", "=", key)
    .execute();
  return refusal;
}

/** Ends a held reservation and moves its stock. Gives its holds as JSON, and only ever to one caller. */
export async function settle(
  transaction: ShopDatabase,
  key: string,
  state: "released" | "ordered",
): Promise<string | undefined> {
  const settled = await transaction
    .updateTable("shop_reservations")
    .set({ state })
    .where("key", "=", key)
    .where("state", "=", "held")
    .returning(["holds", "redemptions"])
    .executeTakeFirst();
  if (!settled) return undefined;
  await moveStock(transaction, state === "ordered" ? "sale" : "release", JSON.parse(settled.holds));
  if (state === "released") await returnUses(transaction, JSON.parse(settled.redemptions));
  return settled.holds;
}

export async function release(transaction: ShopDatabase, { key }: Sale, now: number): Promise<void> {
  // A release can overtake its reserve. The row that it leaves then refuses the latecomer, and is kept from now.
  await transaction
    .insertInto("shop_reservations")
    .values({ key, state: "released", holds: "[]", redemptions: "[]", created_at: now })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ created_at: now }))
    .execute();
  await settle(transaction, key, "released");
}

/** A held reservation has stock to give back, and an ordered one belongs to its order, so those stay. */
export async function purgeEnded(transaction: ShopDatabase, now: number, limit: number): Promise<number> {
  const old = transaction
    .selectFrom("shop_reservations")
    .select("key")
    .where(IS_ENDED)
    .where("created_at", "<=", now - ENDED_KEPT_MS)
    .limit(limit);
  // One that is being released again is passed over.
  const chosen = isPostgres(transaction) ? old.forUpdate().skipLocked() : old;
  const deleting = transaction.deleteFrom("shop_reservations").where("key", "in", chosen);
  return Number((await deleting.executeTakeFirst()).numDeletedRows);
}
