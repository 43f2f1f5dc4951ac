// Brings a record of format 1 or 2, which stored the sale in the singular, to format 3.
import type { CheckoutRecord, Kind, OrderRecord, PaymentRecord, Records } from "@tillgate/operations";
import type { JsonObject, PostalAddress } from "@tillgate/protocol";
import { liftBasket, liftQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";

/** The members of an order that format 3 has moved. */
export interface SingularOrder {
  quote: v1.Quote;
  destination?: PostalAddress;
  payment?: { handlerId: string; key: string; reference: string };
}

export interface SingularSession {
  basket: v1.Basket;
  quote: v1.Quote;
}

type Stored<Record, Singular> = Omit<Record, keyof Singular> & Singular;
type StoredCheckout = Stored<CheckoutRecord, SingularSession & { setback?: CheckoutRecord["failure"] }>;
type StoredCompletion = NonNullable<CheckoutRecord["completion"]> &
  Pick<StoredCheckout, "setback"> & { handlerId?: string; reference?: string };

function completionOf(stored: StoredCompletion, { quote, contents }: StoredCheckout): CheckoutRecord["completion"] {
  const { handlerId, reference, setback, ...completion } = stored;
  if (handlerId === undefined) return { ...completion, payments: [], failure: setback };
  const [instrument] = contents.instruments ?? [];
  const payment: PaymentRecord = {
    // The processor knows the payment by the attempt's key.
    key: completion.key,
    handlerId,
    instrument: instrument && { id: instrument.id, type: instrument.type },
    amount: quote.total,
    currency: quote.currency,
    reference,
    captured: completion.reached === "captured" || completion.reached === "paid" || undefined,
  };
  return { ...completion, payments: [payment], failure: setback };
}

/** A cart has no members but those that it shares with a checkout. */
function session(stored: StoredCheckout): CheckoutRecord {
  const { setback, completion, ...record } = stored;
  const context = { currency: stored.quote.currency, language: stored.contents.context?.language };
  const basket = liftBasket(stored.basket, context);
  return {
    ...record,
    basket,
    quote: liftQuote(stored.quote, basket),
    completion: completion && completionOf(completion, stored),
    failure: setback,
  };
}

function order({ destination, payment, ...record }: Stored<OrderRecord, SingularOrder>): OrderRecord {
  const { currency, total: amount } = record.quote;
  const context = { currency };
  return {
    ...record,
    context,
    quote: liftQuote(record.quote, liftBasket({ lines: [], fees: [], destination }, context)),
    payments: payment ? [{ ...payment, amount, currency, captured: true }] : [],
  };
}

function renamed({ ...record }: JsonObject, from: string, to: string): JsonObject {
  record[to] = record[from];
  delete record[from];
  return record;
}

/** Returns the record itself if it needs no change. The revision stays. */
export function upgradeRecord<K extends Kind>(kind: K, record: Records[K]): Records[K] {
  const stored = record as unknown as JsonObject & { basket?: JsonObject; outcome?: JsonObject };
  let upgraded: unknown = record;
  // Told by the gateway's own members, since a shop may put any others into its quote.
  if (kind === "orders" && !stored.payments) upgraded = order(stored as never);
  else if (kind !== "notes" && stored.basket && !(stored.basket.context && stored.basket.groups))
    upgraded = session(stored as never);
  else if (kind === "outbox" && stored.parcel && !stored.payload) upgraded = renamed(stored, "parcel", "payload");
  else if (kind === "idempotency_keys" && stored.outcome?.seal) {
    upgraded = { ...stored, outcome: renamed(stored.outcome, "seal", "signature") };
  }
  return upgraded as Records[K];
}
