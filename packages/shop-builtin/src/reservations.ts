// A reservation's life: held or refused, and then released or ordered. Its row is what makes repeats harmless.
import { isDeepStrictEqual } from "node:util";
import { Conflict, type Quote, type Refusal, retryingConflicts, type Sale } from "@tillgate/operations";
import { formatQuantity } from "@tillgate/protocol";
import { changeRows, culpritOf, isPostgres, prepared, preparedFor, readRows } from "@tillgate/store";
import type { Wording } from "@tillgate/texts";
import { findItems } from "./items.ts";
import { redemptionsIn, returnUses, takeUse } from "./redemptions.ts";
import { drawsFor, take } from "./stock/holds.ts";
import { type Hold, holdsFor, shiftStock } from "./stock.ts";
import { IS_ENDED, type ShopDatabase, type Tables } from "./tables.ts";

type Reservation = Tables["shop_reservations"];

/** Far longer than any call that was begun before the end can still be on its way. */
const ENDED_KEPT_MS = 30 * 24 * 3_600_000;

/** It changes no row if the key has been seen before. */
const claimKey = preparedFor((database: ShopDatabase, reservation: Reservation) =>
  database
    .insertInto("shop_reservations")
    .values(reservation)
    .onConflict((conflict) => conflict.column("key").doNothing()),
);

const selectReservation = prepared((database: ShopDatabase, key: string) =>
  database
    .selectFrom("shop_reservations")
    .leftJoin("shop_orders", "reservation_key", "key")
    .select(["state", "holds", "refusal", "id", "number"])
    .where("key", "=", key),
);

/** With its order's id and number, once it has one. */
type Found = Pick<Reservation, "state" | "holds" | "refusal"> & { id: string | null; number: number | null };

export async function findReservation(database: ShopDatabase, key: string): Promise<Found | undefined> {
  return (await readRows(database, selectReservation(database, key)))[0];
}

const refuse = (code: string, content: string): Refusal => ({ refused: { code, content } });

async function refusalFor(database: ShopDatabase, itemId: string, quote: Quote, wording: Wording): Promise<Refusal> {
  const { title = itemId, unit } = quote.lines.find((line) => line.itemId === itemId) ?? {};
  const left = (await findItems(database, [itemId])).get(itemId)?.available;
  if (left === undefined) return refuse("item_unavailable", wording.say("shop.no_longer_sold", { title }));
  if (left === 0) return refuse("out_of_stock", wording.say("shop.sold_out", { title }));
  return refuse(
    "out_of_stock",
    unit
      ? wording.say("shop.only_measure_left", { title, quantity: formatQuantity(left, unit, wording.language) })
      : wording.say("shop.only_left", { title, count: left }),
  );
}

/** The refusal that a key's row stands for, if any. */
export function refusalIn(found: Found | undefined, wording: Wording): Refusal | undefined {
  if (!found || found.state === "released") return refuse("item_unavailable", wording.say("shop.no_longer_held"));
  return found.refusal === null ? undefined : JSON.parse(found.refusal);
}

/** Takes every hold and every use together with the key, or none of them. */
export function reserve(
  database: ShopDatabase,
  { key, basket, quote }: Sale,
  now: number,
  wording: Wording,
): Promise<Refusal | undefined> {
  const holds = holdsFor(basket.lines);
  const redemptions = redemptionsIn(quote);
  const row = { key, holds: JSON.stringify(holds), redemptions: JSON.stringify(redemptions), created_at: now };

  /** Recorded, since a late repeat must not hold stock for an attempt that has been given up. */
  async function record(refusal: Refusal): Promise<Refusal> {
    await changeRows(database, [claimKey(database, { state: "refused", refusal: JSON.stringify(refusal), ...row })]);
    return refusal;
  }

  return retryingConflicts(async () => {
    const draws = await drawsFor(database, holds);
    const takes = draws.map((draw) => take(database, draw));
    const uses = redemptions.map((redemption) => takeUse(database, redemption));
    try {
      await changeRows(database, [claimKey(database, { state: "held", refusal: null, ...row }), ...takes, ...uses]);
      return undefined;
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      const short = draws.find((_, index) => takes[index] === culpritOf(error));
      const usedUp = redemptions.find((_, index) => uses[index] === culpritOf(error));
      if (usedUp)
        return record(refuse("discount_code_expired", wording.say("shop.discount_used_up", { title: usedUp.title })));
      if (!short) return refusalIn(await findReservation(database, key), wording);
      if (!isDeepStrictEqual(draws, await drawsFor(database, holds))) throw error;
      return record(await refusalFor(database, short.itemId, quote, wording));
    }
  });
}

export async function release(transaction: ShopDatabase, { key }: Sale, now: number): Promise<void> {
  // A release can overtake its reserve. The row that it leaves then refuses the latecomer, and is kept from now.
  await transaction
    .insertInto("shop_reservations")
    .values({ key, state: "released", holds: "[]", redemptions: "[]", created_at: now })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ created_at: now }))
    .execute();
  const released = await transaction
    .updateTable("shop_reservations")
    .set({ state: "released" })
    .where("key", "=", key)
    .where("state", "=", "held")
    .returning(["holds", "redemptions"])
    .executeTakeFirst();
  if (!released) return;
  const holds: Hold[] = JSON.parse(released.holds);
  await shiftStock(transaction, new Map(holds.map(({ itemId, quantity }) => [itemId, { held: -quantity }])));
  await returnUses(transaction, JSON.parse(released.redemptions));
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
