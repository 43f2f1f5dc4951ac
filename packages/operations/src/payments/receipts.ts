// What a shop is told has been paid.
import type { PaymentRecord } from "../ports/records/payment.ts";
import type { PaymentReceipt } from "../ports/shop.ts";

/** One for each payment that a processor has taken, and one for each transfer that has settled an invoice. */
export function receiptsOf(payments: readonly PaymentRecord[]): PaymentReceipt[] {
  return payments.flatMap(({ handlerId, reference, amount, currency, transfers = [] }) =>
    (reference === undefined ? transfers : [{ reference, amount }])
      .filter((paid) => paid.amount > 0)
      .map((paid) => ({ handlerId, reference: paid.reference, amount: paid.amount, currency })),
  );
}
