// Release 2026-04-08, as its differences from 2026-08-25.
import { z } from "zod";
import {
  AP2_MANDATE,
  BUYER_CONSENT,
  CART,
  CATALOG_LOOKUP,
  CATALOG_SEARCH,
  CHECKOUT,
  DISCOUNT,
  FULFILLMENT,
  IDENTITY_LINKING,
  ORDER,
} from "../capabilities.ts";
import { isObject, type JsonObject } from "../json.ts";
import { CONSENT_PURPOSES, type ConsentMembers, type ConsentPurpose } from "../schemas/consent.ts";
import type { Constrained } from "../schemas/constraints.ts";
import type { FulfillmentMembers, FulfillmentMethod } from "../schemas/fulfillment.ts";
import { validate } from "../validate.ts";
import { august } from "./2026-08-25.ts";
import type { Release } from "./release.ts";
import { liftUnitPrices, lowerUnits } from "./units.ts";

/** Consent is four booleans here, each present only if the buyer has stated it. */
const CONSENT_FLAGS: [string, ConsentPurpose][] = [
  ["analytics", "dev.ucp.consent.analytics"],
  ["marketing", "dev.ucp.consent.marketing"],
  ["preferences", "dev.ucp.consent.preferences"],
  ["sale_of_data", "dev.ucp.consent.sale_or_sharing"],
];

const Flags = z.object(Object.fromEntries(CONSENT_FLAGS.map(([flag]) => [flag, z.boolean().optional()])));
const WithFlags = z.object({ buyer: z.looseObject({ consent: Flags }) });

function liftConsent(payload: JsonObject): JsonObject {
  if (!isObject(payload.buyer) || payload.buyer.consent === undefined) return payload;
  // Checked in this shape, so that an error names the member that the platform wrote.
  const { buyer } = validate(WithFlags, payload);
  const stated = CONSENT_FLAGS.filter(([flag]) => buyer.consent[flag] !== undefined);
  const decisions = stated.map(([flag, purpose]) => [purpose, { granted: buyer.consent[flag], source: "platform" }]);
  return { ...payload, buyer: { ...buyer, consent: Object.fromEntries(decisions) } };
}

/** A completion may list several instruments here, and mark the one to charge. */
function liftPayment(payload: JsonObject): JsonObject {
  const { payment } = payload;
  if (!isObject(payment) || !Array.isArray(payment.instruments)) return payload;
  const chosen = payment.instruments.filter((instrument) => instrument?.selected === true && instrument.credential);
  return chosen.length === 1 ? { ...payload, payment: { ...payment, instruments: chosen } } : payload;
}

function lowerBuyer({ consent = {}, ...buyer }: NonNullable<ConsentMembers["buyer"]>): JsonObject | undefined {
  const stated = CONSENT_FLAGS.filter(([, purpose]) => consent[purpose]?.source === "platform");
  if (stated.length === 0) return Object.keys(buyer).length > 0 ? buyer : undefined;
  return { ...buyer, consent: Object.fromEntries(stated.map(([flag, purpose]) => [flag, consent[purpose]?.granted])) };
}

/** Destinations have no `type` yet, and an option's description is a string. */
function lowerMethod({ destinations, groups, ucp: _, ...method }: FulfillmentMethod & Constrained): JsonObject {
  return {
    ...method,
    destinations: destinations?.map(({ type: _, ...destination }) => destination),
    groups: groups?.map((group) => ({
      ...group,
      // A request's groups have none.
      options: group.options?.map((option) => ({ ...option, description: option.description?.plain })),
    })),
  };
}

function liftMethod({ destinations, groups, ...method }: FulfillmentMethod): JsonObject {
  const type = method.type === "pickup" ? "business_location" : "shipping_address";
  return {
    ...method,
    destinations: destinations?.map((destination) => ({ ...destination, type })),
    groups: groups?.map((group) => ({
      ...group,
      options: (group.options ?? []).map((option) => ({
        ...option,
        description: typeof option.description === "string" ? { plain: option.description } : option.description,
      })),
    })),
  };
}

function liftBuyer({ consent, ...buyer }: { consent?: JsonObject }): JsonObject {
  const decisions = CONSENT_FLAGS.filter(([flag]) => typeof consent?.[flag] === "boolean").map(([flag, purpose]) => [
    purpose,
    { granted: consent?.[flag], source: "platform", description: CONSENT_PURPOSES[purpose] },
  ]);
  return { ...buyer, consent: consent && Object.fromEntries(decisions) };
}

/** A checkout with its buyer and its fulfillment methods rewritten. */
function rewritten(
  checkout: JsonObject,
  rewriteBuyer: (buyer: NonNullable<ConsentMembers["buyer"]>) => JsonObject | undefined,
  rewriteMethod: (method: FulfillmentMethod) => JsonObject,
): JsonObject {
  const { buyer, fulfillment } = checkout as ConsentMembers & FulfillmentMembers;
  return {
    ...checkout,
    buyer: buyer && rewriteBuyer(buyer),
    fulfillment: fulfillment && { ...fulfillment, methods: fulfillment.methods?.map(rewriteMethod) },
  };
}

interface FulfillmentConfig {
  multi_destination: { method: string }[];
  method_combinations: string[][];
}

/** The fulfillment extension's configuration has other names, and a flag for each method. */
function lowerProfile(profile: JsonObject): JsonObject {
  const { ucp } = profile as { ucp: { capabilities?: Record<string, { config?: Partial<FulfillmentConfig> }[]> } };
  const [entry] = ucp.capabilities?.[FULFILLMENT] ?? [];
  if (!entry?.config?.multi_destination) return profile;
  const config = {
    allows_multi_destination: Object.fromEntries(entry.config.multi_destination.map(({ method }) => [method, true])),
    allows_method_combinations: entry.config.method_combinations,
  };
  return { ...profile, ucp: { ...ucp, capabilities: { ...ucp.capabilities, [FULFILLMENT]: [{ ...entry, config }] } } };
}

/** There are no policies, request constraints or map order yet. A policy's disclosure stays, as the warning that it is. */
function withoutLaterMembers(answer: JsonObject): JsonObject {
  const own = isObject(answer.ucp) ? answer.ucp : {};
  if (!answer.policies && !own.map_order && !own.request_constraints) return answer;
  const { policies: _policies, ...body } = answer;
  const { map_order: _order, request_constraints: _constraints, ...ucp } = own;
  return { ...body, ucp };
}

/** Requests and answers differ from the newest release's in the same ways. */
function lower(resource: string, body: JsonObject): JsonObject {
  if (resource === "profile") return lowerProfile(body);
  return resource === "checkout" ? rewritten(body, lowerBuyer, lowerMethod) : body;
}

export const april: Release = {
  version: "2026-04-08",
  keyList: "signing_keys",
  pages: {
    [CATALOG_SEARCH]: "catalog/search",
    [CATALOG_LOOKUP]: "catalog/lookup",
    [CART]: "cart",
    [CHECKOUT]: "checkout",
    [FULFILLMENT]: "fulfillment",
    [DISCOUNT]: "discount",
    [BUYER_CONSENT]: "buyer-consent",
    [AP2_MANDATE]: "ap2-mandates",
    [ORDER]: "order",
    [IDENTITY_LINKING]: "identity-linking",
  },
  narrowed: { [BUYER_CONSENT]: [CHECKOUT] },
  formerNames: { [AP2_MANDATE]: "dev.ucp.shopping.ap2_mandate" },
  serviceSchemas: august.serviceSchemas,
  bindsSpecUrls: true,
  countsWholeUnits: true,
  repeatsId: ["cart"],
  lift: (resource, payload) => (resource === "checkout" ? liftPayment(liftConsent(payload)) : payload),
  lower: (resource, answer) => lower(resource, lowerUnits(resource, withoutLaterMembers(answer))),
  lowerRequest: lower,
  liftAnswer(resource, answer) {
    if (resource === "catalog") return liftUnitPrices(answer);
    return resource === "checkout" ? rewritten(answer, liftBuyer, liftMethod) : answer;
  },
};
