// Erases one buyer's personal data, and keeps the amounts that the merchant's books need.
import { Fault } from "@tillgate/protocol";
import { findCustomer } from "../../capabilities/identity/customers.ts";
import { codeMailIdsIn } from "../../capabilities/identity/emailed-codes.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Write } from "../../ports/store.ts";
import { BUYER, isDisputed, partsInOrders, SENDER } from "./orders.ts";
import { answersOf, cartsOf, checkoutsOf, personalNotes, removed, wordsOf } from "./records.ts";

export interface Erased {
  orders: number;
  checkouts: number;
  carts: number;
  /** Set if they had an account, which is gone with its links, addresses and points. */
  account?: true;
  /** The numbers of the orders that are kept as evidence in a dispute. Each is erased once that has ended. */
  disputed_orders?: string[];
}

export function eraseBuyer(runtime: Runtime, email: string): Promise<Erased> {
  const { store, shop, mailer } = runtime;
  return retryingConflicts(async () => {
    const parts = await partsInOrders(runtime, email);
    const disputed = parts.filter(({ order }) => isDisputed(order));
    const erasable = parts.filter(({ order }) => !isDisputed(order));
    const customer = await findCustomer(runtime, email);
    const checkouts = await checkoutsOf(store, email);
    const carts = await cartsOf(store, email, checkouts);
    const reason = checkouts.some(({ completion }) => completion)
      ? "A checkout of theirs is being completed."
      : erasable.map(({ order, role, deliveries }) => role.reasonToKeep(order, deliveries)).find(Boolean);
    if (reason) throw new Fault("not_allowed", `${reason} Nothing was erased.`);

    const sessions = [...checkouts, ...carts];
    const answers = await answersOf(store, email, sessions);
    const notes = await personalNotes(store, email, customer);
    // These come first, because they cannot be found again once the records no longer name the buyer.
    const sentToOthers = parts.filter(({ role }) => role === SENDER).map(({ order }) => order.shopOrderId);
    await shop.eraseBuyer?.(email, sentToOthers);
    for (const id of codeMailIdsIn(notes)) await mailer?.forget?.(id);
    for (const { order, role } of disputed) await role.afterDispute.add(runtime, order.id, order.id);
    const writes: Write[] = [];
    for (const { order, role, deliveries } of erasable) writes.push(...(await role.erase(runtime, order, deliveries)));
    // The assistant may have read out an order whose checkout is long gone.
    const spokenOf = [...sessions, ...parts.map(({ order }) => order), ...(customer ? [customer] : [])];
    await store.commit([
      ...writes,
      ...removed("notes", notes),
      ...removed("checkouts", checkouts),
      ...removed("carts", carts),
      ...removed("idempotency_keys", answers),
      ...removed("notes", await wordsOf(store, email, spokenOf)),
    ]);
    return {
      orders: erasable.filter(({ role }) => role === BUYER).length,
      checkouts: checkouts.length,
      carts: carts.length,
      account: customer && true,
      disputed_orders: disputed.length > 0 ? disputed.map(({ order }) => order.label) : undefined,
    };
  });
}
