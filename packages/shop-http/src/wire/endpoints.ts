// Version 1 of the contract: every endpoint, with what it takes and gives. Members may be added, and none changed.
import { LIMITS } from "@tillgate/protocol";
import { z } from "zod";
import { WireContext, WirePage, WireProduct, WireSearch } from "./catalog.ts";
import { FEATURES, type Feature } from "./features.ts";
import { WireMembership, WireMembershipQuery, WireOrderPoints } from "./loyalty.ts";
import { WireNewOrder, WireOrder, WireOutcome, WirePayment } from "./orders.ts";
import { WireBasket, WireQuote } from "./quote.ts";
import { Currency, Id } from "./values.ts";

export interface Endpoint {
  summary: string;
  /** Without one, every back end has the endpoint. */
  feature?: Feature;
  request: z.ZodType;
  answer: z.ZodType;
}

/** Not just any 200, which a catch-all page would give too. */
const Done = z.object({ ok: z.literal(true) });

export const ENDPOINTS = {
  describe: {
    summary: "Say what this back end can do",
    request: z.object({}),
    answer: z.object({
      currency: Currency,
      features: z
        .array(z.string())
        .nullish()
        .describe(`Any of ${FEATURES.join(", ")}. Others are ignored.`),
      market_currencies: z.array(Currency).nullish().describe("With `markets`. The other currencies that you sell in."),
    }),
  },
  quote: { summary: "Price a basket, and change nothing", request: WireBasket, answer: WireQuote },
  place_order: {
    summary: "Take the stock and make an unpaid order, once for each key",
    request: WireNewOrder,
    answer: WireOutcome,
  },
  mark_paid: { summary: "Record the order's payment, once", request: WirePayment, answer: Done },
  cancel_order: {
    summary: "Cancel the order and return its goods to stock, once",
    request: z.object({ order_id: Id }),
    answer: Done,
  },
  search_products: { summary: "Give a page of products", feature: "catalog", request: WireSearch, answer: WirePage },
  find_products: {
    summary: "Give each product that has one of these ids, or a variant with one",
    feature: "catalog",
    request: WireContext.extend({ ids: z.array(z.string()) }),
    answer: z.object({ products: z.array(WireProduct).nullable() }),
  },
  read_orders: {
    summary: "Tell what has become of up to 50 orders, and leave out unknown ones",
    feature: "order_feed",
    request: z.object({ order_ids: z.array(Id) }),
    answer: z.object({ orders: z.array(WireOrder).nullable() }),
  },
  changed_orders: {
    summary: "Name the orders that have changed, so that they are read sooner",
    feature: "order_changes",
    request: z.object({ since: z.int().describe("Unix time in seconds.") }),
    answer: z.object({ order_ids: z.array(Id).nullable() }),
  },
  find_memberships: {
    summary: "Give the customer's memberships, and what each of your claims would bring",
    feature: "loyalty",
    request: WireMembershipQuery,
    answer: z.object({ memberships: z.array(WireMembership).max(LIMITS.entries).nullable() }),
  },
  record_points: {
    summary: "Record where an order's points stand",
    feature: "loyalty_points",
    request: WireOrderPoints,
    answer: Done,
  },
} as const satisfies Record<string, Endpoint>;

export type EndpointName = keyof typeof ENDPOINTS;
export type RequestOf<Name extends EndpointName> = z.input<(typeof ENDPOINTS)[Name]["request"]>;
export type AnswerOf<Name extends EndpointName> = z.output<(typeof ENDPOINTS)[Name]["answer"]>;

export const pathOf = (name: string): string => `/v1/${name}`;
