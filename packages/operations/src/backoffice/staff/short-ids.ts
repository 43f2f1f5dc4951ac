// The id of an unsigned cart or checkout opens it, and leads to the buyer's link. So below `manage` only its start is shown.
import type { FlagView, HoldView } from "@tillgate/admin-api";

/** Also within a payment's key or a flag's id. Enough is left to tell one from another. */
export const shortId = (id: string): string => id.replace(/^((?:chk|cart)_[\w-]{8})[\w-]{14}/, "$1");

export const shortHold = (hold: HoldView): HoldView => ({ ...hold, checkout_id: shortId(hold.checkout_id) });

export function shortFlag(flag: FlagView): FlagView {
  const { id, checkout_id, payment_key } = flag;
  return {
    ...flag,
    id: shortId(id),
    checkout_id: checkout_id && shortId(checkout_id),
    payment_key: payment_key && shortId(payment_key),
  };
}

/** A piece of a book holds whole rows, so no key is split. */
export async function* withShortKeys(book: AsyncGenerator<string, void>): AsyncGenerator<string, void> {
  for await (const piece of book) yield piece.replace(/\bchk_[\w-]{22}\./g, shortId);
}
