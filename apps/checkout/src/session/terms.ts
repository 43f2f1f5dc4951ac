// When a checkout is to be paid.
import type { PaymentTerm } from "@tillgate/protocol";
import type { Basket } from "../boot.ts";

export const termOf = ({ payment }: Basket): PaymentTerm | undefined =>
  payment?.terms?.find(({ id }) => id === payment.selected_term_id);

/** Nothing is charged with the order, so no card is asked for. */
export const isPaidLater = (basket: Basket): boolean =>
  termOf(basket)?.schedules.every(({ type }) => type !== "immediate") ?? false;

/** Without its words and its amount, which is the total. */
export function timingOf(basket: Basket): string {
  return JSON.stringify(isPaidLater(basket) && termOf(basket)?.schedules.map(({ due_at }) => due_at));
}

export const whenDue = (term: PaymentTerm): string =>
  term.schedules.map(({ description }) => description.plain).join(" ");
