// Records as a merchant's own code reads and writes them: format 3, with the members of format 2 beside its own.
import type {
  Basket,
  Completion,
  Kind,
  Records as PluralRecords,
  Write as PluralWrite,
  Quote,
} from "@tillgate/operations";
import { type SingularOrder, type SingularSession, upgradeRecord } from "./records.ts";
import { lowerBasket, lowerQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";

type SingularFailure = { setback?: Completion["failure"] };

export type Records = PluralRecords & {
  orders: SingularOrder;
  carts: SingularSession;
  checkouts: SingularSession &
    SingularFailure & { completion?: SingularFailure & { handlerId?: string; reference?: string } };
  outbox: { parcel: PluralRecords["outbox"]["payload"] };
};

export type Write = { [K in Kind]: { kind: K; record: Records[K]; remove?: boolean } }[Kind];

export function quoteInBoth(quote: Quote): Quote & v1.Quote {
  const { shippingOptions, shipping, tax, includedTax } = lowerQuote(quote);
  return { shippingOptions, shipping, tax, includedTax, ...quote };
}

export function pluralQuote({
  shippingOptions: _a,
  shipping: _b,
  tax: _c,
  includedTax: _d,
  ...quote
}: Quote & Partial<v1.Quote>): Quote {
  return quote;
}

export function pluralBasket({ destination: _a, shippingOptionId: _b, ...basket }: Basket & v1.Basket): Basket {
  return basket;
}

function sessionInBoth(record: PluralRecords["checkouts"]): Records["checkouts"] {
  const { basket, quote, failure, completion } = record;
  const [payment] = completion?.payments ?? [];
  return {
    ...record,
    basket: { ...lowerBasket(basket), ...basket },
    quote: quoteInBoth(quote),
    setback: failure,
    completion: completion && {
      ...completion,
      handlerId: payment?.handlerId,
      reference: payment?.reference,
      setback: completion.failure,
    },
  };
}

function pluralSession({
  setback: _,
  basket,
  quote,
  completion,
  ...record
}: Records["checkouts"]): PluralRecords["checkouts"] {
  const { handlerId: _a, reference: _b, setback: _c, ...attempt } = completion ?? {};
  return {
    ...record,
    basket: pluralBasket(basket),
    quote: pluralQuote(quote),
    completion: completion && (attempt as Completion),
  };
}

function orderInBoth(order: PluralRecords["orders"]): Records["orders"] {
  const [{ handlerId, key, reference } = {}] = order.payments;
  const payment = handlerId && key && reference ? { handlerId, key, reference } : undefined;
  return { ...order, quote: quoteInBoth(order.quote), destination: order.quote.groups[0]?.destination, payment };
}

/** A corrected `destination` is the first group's. */
function pluralOrder({ destination, payment: _, quote, ...order }: Records["orders"]): PluralRecords["orders"] {
  const groups = quote.groups.map((group, index) => (index === 0 && destination ? { ...group, destination } : group));
  return { ...order, quote: { ...pluralQuote(quote), groups } };
}

type Conversions = {
  [K in Kind]?: { toBoth(record: PluralRecords[K]): Records[K]; toPlural(record: Records[K]): PluralRecords[K] };
};

const SESSIONS = { toBoth: sessionInBoth, toPlural: pluralSession };

const CONVERSIONS: Conversions = {
  checkouts: SESSIONS,
  carts: SESSIONS,
  orders: { toBoth: orderInBoth, toPlural: pluralOrder },
  outbox: {
    toBoth: (delivery) => ({ ...delivery, parcel: delivery.payload }),
    toPlural: ({ parcel: _, ...delivery }) => delivery,
  },
};

/** A store takes any JSON for a record, as its contract shows with a note for a cart. */
const conversionOf = <K extends Kind>(kind: K, record: object): Conversions[K] | undefined =>
  "quote" in record || "payload" in record ? CONVERSIONS[kind] : undefined;

export function toBothFormats<K extends Kind>(kind: K, record: PluralRecords[K]): Records[K] {
  return conversionOf(kind, record)?.toBoth(record) ?? (record as Records[K]);
}

/** From a record in either format, or in both. */
export function toPlural<K extends Kind>(kind: K, record: PluralRecords[K]): PluralRecords[K] {
  const upgraded = upgradeRecord(kind, record);
  return conversionOf(kind, upgraded)?.toPlural(upgraded as Records[K]) ?? upgraded;
}

export type Conversion = typeof toPlural;

export function converted(writes: readonly PluralWrite[], convert: Conversion): Write[] {
  return writes.map((write) => ({ ...write, record: convert(write.kind, write.record) }) as Write);
}
