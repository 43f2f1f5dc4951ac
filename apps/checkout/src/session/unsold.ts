// Lines that the shop does not sell: withdrawn, unknown, or without a price in the currency that an address has brought.
// The page goes on asking for them, so that they come back with another address, and leave only when the buyer says so.
import type { Basket, View } from "../boot.ts";
import { methodsOf } from "./reading.ts";
import { methodIn, type UpdateRequest } from "./requests.ts";

export type UnsoldLine = NonNullable<View["unsold"]>[number] & { methodId?: string };

export function askAgain(request: UpdateRequest, unsold: readonly UnsoldLine[]): void {
  for (const { id, item, quantity, methodId } of unsold) {
    request.line_items.push({ id, item: { id: item.id }, quantity });
    methodIn(request, methodId).line_item_ids?.push(id);
  }
}

/** Each with the method that it had, which an answer no longer tells. */
export function unsoldIn({ unsold = [] }: View<Basket>, before: Basket, known: readonly UnsoldLine[]): UnsoldLine[] {
  return unsold.map((line) => ({
    ...line,
    methodId:
      methodsOf(before).find(({ line_item_ids }) => line_item_ids.includes(line.id))?.id ??
      known.find(({ id }) => id === line.id)?.methodId,
  }));
}
