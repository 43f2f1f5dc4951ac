// Commits orders together with their search terms and sales figures, or else with a note that those are missing.
import type { CompiledQuery, Kysely } from "kysely";
import type { Tables } from "../record-statements.ts";
import { culpritOf } from "../statements.ts";
import { atomically, changeRows } from "../transactions.ts";
import { putInBacklog } from "./backlog.ts";
import { deriveFromNewOrder, deriveFromOrders, type OrderWrite } from "./derive.ts";
import { orderTables } from "./tables.ts";

/** A purchase's commit, which need not read. False if what is derived stood in its way, and nothing was written. */
async function commitNewOrder(
  tables: Kysely<Tables>,
  statements: CompiledQuery[],
  order: OrderWrite,
): Promise<boolean> {
  let derived: CompiledQuery[] | undefined;
  try {
    derived = deriveFromNewOrder(orderTables(tables), order);
    await changeRows(tables, [...statements, ...derived]);
    return true;
  } catch (error) {
    if (derived && !derived.some((statement) => statement === culpritOf(error))) throw error;
    return false;
  }
}

/** `statements` write the `orders`, and whatever else belongs to the commit. */
export async function commitOrders(
  tables: Kysely<Tables>,
  statements: CompiledQuery[],
  orders: readonly OrderWrite[],
): Promise<void> {
  const [first, second] = orders;
  if (first?.record.revision === 1 && !second && (await commitNewOrder(tables, statements, first))) return;

  let isDeriving = false;
  try {
    await atomically(tables, async (transaction) => {
      await changeRows(transaction, statements);
      isDeriving = true;
      await deriveFromOrders(orderTables(transaction), orders);
      isDeriving = false;
    });
  } catch (error) {
    if (!isDeriving) throw error;
    // The buyer has paid, and no report may keep their order from them. The failed transaction wrote nothing.
    await atomically(tables, async (transaction) => {
      await changeRows(transaction, statements);
      await putInBacklog(transaction, orders, error);
    });
  }
}
