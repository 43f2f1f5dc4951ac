// What a platform has asked for in a session, as kept between calls.
import { Buyer, type CheckoutRequest, type JsonObject } from "@tillgate/protocol";
import type { Caller } from "../kernel/identity/caller.ts";
import { type Call, Failure } from "../kernel/module.ts";
import type { Contents } from "../ports/records/session.ts";
import type { SaleExtension } from "./extension.ts";
import { acceptLines } from "./requested-lines.ts";
import { viewOf } from "./view.ts";

/** A session becomes the customer's for whom it is changed or paid. */
export function forCustomerOf({ customer, linkId }: Caller, contents: Contents): Contents {
  return customer && customer !== contents.customer ? { ...contents, customer, linkId } : contents;
}

/** A request replaces everything before it; `previous` only lends its ids and what extensions carry over. */
export function acceptContents(
  { runtime, caller }: Call,
  request: CheckoutRequest,
  extensions: ReadonlyMap<string, SaleExtension>,
  previous?: Contents,
): Contents | Failure {
  const { buyer, context, attribution, payment } = request;
  const language = runtime.texts.match(caller.acceptLanguage) ?? previous?.language;
  const numbered = acceptLines(request.line_items, caller.release, previous);
  const { customer, linkId } = caller.customer ? caller : (previous ?? {});
  const view = viewOf(runtime, caller, { context, language, customer, ...numbered });
  const states: JsonObject = {};
  for (const [name, extension] of extensions) {
    const state = extension.accept(request, previous?.extensions[name], view);
    if (state instanceof Failure) return state;
    states[name] = state;
  }
  const instrument = payment?.instruments?.find(({ selected }) => selected) ?? payment?.instruments?.[0];
  // Parsing again leaves out what extensions have added to the buyer, which they keep themselves.
  const ownBuyer = Buyer.parse(buyer ?? {});
  return {
    buyer: Object.keys(ownBuyer).length > 0 ? ownBuyer : undefined,
    customer,
    linkId,
    context,
    language,
    attribution,
    instruments: payment?.instruments,
    billingAddress: instrument?.billing_address ?? previous?.billingAddress,
    extensions: states,
    ...numbered,
  };
}
