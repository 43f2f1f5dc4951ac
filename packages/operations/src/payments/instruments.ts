// Reads the instruments that a completion offers.
import { type CompletionRequest, errorMessage, Instrument, type Message } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { AuthorizationRequest } from "../ports/payments.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import type { Quote } from "../ports/sale.ts";
import type { PlannedPayment } from "../sale/extension.ts";
import { paymentKey } from "./keys.ts";
import { processorFor } from "./processors.ts";

/** They live in memory for one call, so a resumed completion has none. */
export type PaymentDetails = Pick<AuthorizationRequest, "instrument" | "credential" | "signals">;

type Offer = NonNullable<CompletionRequest["payment"]["instruments"]>[number];

const INSTRUMENTS = "$.payment.instruments";

/** Why the instrument at this place in a request cannot be charged, if it cannot. */
export function flawInInstrument(
  runtime: Runtime,
  { handler_id, credential }: Offer,
  index: number,
): Message | undefined {
  if (!processorFor(runtime, handler_id)) {
    const content = `There is no payment handler "${handler_id}". Use an id from ucp.payment_handlers.`;
    return errorMessage("payment_failed", content, `${INSTRUMENTS}[${index}].handler_id`);
  }
  return credential
    ? undefined
    : errorMessage("payment_failed", "The instrument has no credential.", `${INSTRUMENTS}[${index}].credential`);
}

/** The whole total from one instrument, or why the offer will not do. */
export function onePayment(
  runtime: Runtime,
  { payment }: CompletionRequest,
  { total }: Quote,
): PlannedPayment[] | Message {
  if (total === 0) return [];
  const [offered, another] = payment.instruments ?? [];
  if (!offered || another) return errorMessage("payment_failed", "Send exactly one payment instrument.", INSTRUMENTS);
  const planned = { instrument: Instrument.parse(offered), credential: offered.credential, amount: total };
  return flawInInstrument(runtime, offered, 0) ?? [planned];
}

export function paymentRecords(attempt: string, planned: readonly PlannedPayment[], currency: string): PaymentRecord[] {
  return planned.map(({ instrument, amount, dueAt }, index) => ({
    key: paymentKey(attempt, index),
    handlerId: instrument.handler_id,
    instrument: { id: instrument.id, type: instrument.type },
    amount,
    currency,
    dueAt,
  }));
}
