// Takes the payments that have been authorized, or gives them all back. Both are safe to repeat.
import type { Runtime } from "../kernel/runtime.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { type Charging, failedAt } from "./authorizations.ts";
import { voidLater, voidPayment } from "./late-voids.ts";
import { askProcessor, asPayment, isLastingRefusal } from "./processors.ts";

export async function captureAll(
  runtime: Runtime,
  records: readonly PaymentRecord[],
  orderLabel: string | undefined,
): Promise<Charging> {
  const payments = [...records];
  for (const [index, payment] of records.entries()) {
    const { reference } = payment;
    if (reference === undefined) continue;
    const capture = Object.assign(asPayment(payment), { reference, orderLabel });
    const result = await askProcessor(runtime, payment, (processor) => processor.capture(capture));
    if (result.outcome !== "captured") return { payments, unpaid: failedAt(payment.instrumentIndex ?? index, result) };
    payments[index] = { ...payment, captured: true };
  }
  return { payments };
}

/** Voids a payment, or refunds one that was captured before another failed. Throws unless no money stays taken. */
export async function reverse(
  runtime: Runtime,
  record: PaymentRecord,
  { mayBeCaptured }: { mayBeCaptured: boolean },
): Promise<void> {
  const { key, reference, captured } = record;
  if (!captured || reference === undefined) {
    return voidPayment(runtime, record).catch((error: unknown) =>
      isLastingRefusal(error) && !mayBeCaptured ? voidLater(runtime, record) : Promise.reject(error),
    );
  }
  const refund = { ...asPayment(record), reference, refundKey: `${key}.reversal` };
  const result = await askProcessor(runtime, record, (processor) => processor.refund(refund));
  if (result.outcome !== "refunded") throw new Error(`The payment ${key} could not be refunded: ${result.reason}`);
}
