// What a cart and a checkout both show: lines, totals, and what their extensions add.
import { type Cart, isObject, type JsonObject, type Message, type Policy } from "@tillgate/protocol";
import { joinPolicies } from "../kernel/joined-policies.ts";
import type { Priced } from "../ports/records/session.ts";
import type { Quote } from "../ports/sale.ts";
import type { SaleExtension } from "./extension.ts";
import { lineItemsOf, lineMessages } from "./lines.ts";
import { addPolicies } from "./policies/present.ts";
import { totalsOf } from "./totals.ts";
import type { View } from "./view.ts";

export interface Session {
  members: Pick<Cart, "currency" | "line_items" | "buyer" | "context" | "totals">;
  messages: Message[];
}

/** Puts the extensions' members into `resource`, and returns their messages. */
export function addExtensions(
  resource: JsonObject,
  extensions: ReadonlyMap<string, SaleExtension>,
  states: JsonObject,
  quote: Quote,
  view: View,
): Message[] {
  return [...extensions].flatMap(([name, extension]) => {
    const { members, messages = [] } = extension.present(states[name], quote, view);
    for (const [member, value] of Object.entries(members ?? {})) {
      // A member that both have, such as `buyer`, is merged.
      const existing = resource[member];
      if (member === "policies" && value) resource.policies = joinPolicies(existing as Policy[], value as Policy[]);
      else if (member !== "policies")
        resource[member] = isObject(existing) && isObject(value) ? { ...existing, ...value } : value;
    }
    return messages;
  });
}

/** `own` are the members that only this kind of session has. */
export function presentSession(
  priced: Priced,
  extensions: ReadonlyMap<string, SaleExtension>,
  view: View,
  own?: JsonObject,
): Session {
  const { contents, quote, alternatives } = priced;
  const { buyer, context } = contents;
  const members = {
    currency: quote.currency,
    line_items: lineItemsOf(quote),
    buyer,
    context,
    totals: totalsOf(quote, view.wording),
    ...own,
  };
  const disclosures = addPolicies(members, priced, view.runtime.texts, view.wording.language);
  const added = addExtensions(
    members,
    extensions,
    contents.extensions,
    quote,
    alternatives ? { ...view, alternatives } : view,
  );
  return { members, messages: [...lineMessages(priced, view), ...added, ...disclosures] };
}
