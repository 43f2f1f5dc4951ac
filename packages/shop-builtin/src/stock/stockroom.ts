// The `Stockroom` port: the merchant's own changes. They leave the file's figure alone, so the same file never undoes one.
import { hash } from "node:crypto";
import type { StockChange, StockCount, Stockroom } from "@tillgate/operations";
import { Fault, type FaultCode, formatQuantity } from "@tillgate/protocol";
import { orUnavailable } from "@tillgate/store";
import { sql } from "kysely";
import { sharedIdOf } from "../stock.ts";
import type { ShopDatabase, Writer } from "../tables.ts";
import { readCounts } from "./counts.ts";
import { putBack } from "./returns.ts";
import { learnWhatWasSent } from "./sent.ts";
import { countsShelf, keepWithinShelf } from "./shelf.ts";

const KEYS_KEPT_MS = 30 * 24 * 3_600_000;

/** False if the key has made these changes before. */
async function claimKey(
  transaction: ShopDatabase,
  key: string,
  changes: readonly StockChange[],
  now: number,
): Promise<boolean> {
  const fingerprint = hash("sha256", JSON.stringify(changes, ["id", "set", "add", "expected"]), "base64url");
  const keys = "shop_stock_keys";
  await transaction
    .deleteFrom(keys)
    .where("created_at", "<=", now - KEYS_KEPT_MS)
    .execute();
  const earlier = await transaction.selectFrom(keys).select("fingerprint").where("key", "=", key).executeTakeFirst();
  if (earlier?.fingerprint === fingerprint) return false;
  if (earlier) throw new Fault("idempotency_conflict", "This idempotency key was used for a different request.");
  await transaction.insertInto(keys).values({ key, fingerprint, created_at: now }).execute();
  return true;
}

/** Each change by the row that it is for. Throws for the first that cannot be made. */
function changesByRow(changes: readonly StockChange[], counts: readonly StockCount[]): Map<string, StockChange> {
  const named = new Map(counts.map((count) => [count.sharedId, count]));
  for (const count of counts) named.set(count.id, count);
  const [rows, seen] = [new Map<string, StockChange>(), new Set<string>()];
  for (const [index, change] of changes.entries()) {
    const { id } = change;
    const refuse = (code: FaultCode, problem: string): Fault =>
      new Fault(code, `${problem} Nothing was changed.`, { path: `$.items[${index}]` });
    const count = named.get(id);
    if (!count) throw refuse("not_found", `There is no item "${id}".`);
    if (count.onHand === undefined)
      throw refuse("not_allowed", `The stock of "${id}" is not counted. Give it a figure in the product file first.`);
    if (seen.has(id)) throw refuse("invalid_request", `"${id}" is listed twice.`);
    seen.add(id);

    const row = sharedIdOf({ stockId: count.sharedId }) ?? id;
    const other = rows.get(row);
    // A stock file may give a shared count's figure on each variation's row.
    if (other && !("set" in other && "set" in change && other.set === change.set && other.expected === change.expected))
      throw refuse("invalid_request", `"${other.id}" and "${id}" share one count, so change only one of them.`);
    if ("add" in change && change.add < 0 && count.onHand + change.add < 0) {
      const left = formatQuantity(Math.max(count.onHand, 0), count.unit);
      throw refuse("not_allowed", `"${id}" has only ${left} on hand to take away.`);
    }
    rows.set(row, change);
  }
  return rows;
}

async function makeChanges(transaction: ShopDatabase, changes: readonly StockChange[]): Promise<void> {
  const counts = await readCounts(transaction, { ids: changes.map(({ id }) => id), limit: Number.MAX_SAFE_INTEGER });
  const rows = changesByRow(changes, counts);
  const isItem = (row: string): number => Number(rows.get(row)?.id === row);
  const inLockOrder = [...rows].sort(([a], [b]) => isItem(b) - isItem(a) || (a < b ? -1 : 1));
  const figure = (await countsShelf(transaction)) ? "shelf" : "on_hand";
  for (const [row, change] of inLockOrder) {
    const values =
      "set" in change
        ? { on_hand: change.set, shelf: change.set }
        : { on_hand: sql<number>`on_hand + ${change.add}`, shelf: sql<number>`shelf + ${change.add}` };
    let update = transaction.updateTable("shop_stock").set(values).where("item_id", "=", row);
    // In the statement itself, since a sale may have come after the counts were read.
    if (change.expected !== undefined) update = update.where(figure, "=", change.expected);
    const { numUpdatedRows } = await update.executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) {
      const problem = `The stock of "${change.id}" has changed since you saw it. Check the new figure. Nothing was changed.`;
      throw new Fault("not_allowed", problem, { path: `$.items[${changes.indexOf(change)}]` });
    }
  }
  await keepWithinShelf(transaction, [...rows.keys()]);
}

/** `write` keeps imports and other changes away, so each sees what shares a count, and the keys, as they are. */
export function builtinStockroom(database: ShopDatabase, write: Writer, now: () => number): Stockroom {
  const upToDate = <Result>(work: () => Promise<Result>): Promise<Result> =>
    orUnavailable(learnWhatWasSent(write).then(work));
  return {
    counts: (listing) => upToDate(() => readCounts(database, listing)),
    change: (key, changes) =>
      upToDate(() =>
        write(async (transaction) => {
          const isNew = await claimKey(transaction, key, changes, now());
          if (isNew) await makeChanges(transaction, changes);
          return isNew;
        }),
      ),
    restock: (key, restock) =>
      upToDate(() =>
        write(async (transaction) => {
          const changes = restock.items.map(({ itemId, quantity }) => ({ id: itemId, add: quantity }));
          if (await claimKey(transaction, key, changes, now())) await putBack(transaction, restock);
        }),
      ),
  };
}
