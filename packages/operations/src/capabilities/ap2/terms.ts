// The terms that a mandate agrees to, and whether they are still the checkout's.
import { type Checkout, type FulfillmentMembers, isObject, type JsonObject, RELEASES } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { Refusal } from "./refusal.ts";

/** Only what is selected: the other addresses and options on offer are no part of the agreement. */
function shippingOf({ fulfillment }: FulfillmentMembers): unknown {
  return fulfillment?.methods.map(({ line_item_ids, destinations, selected_destination_id, groups }) => ({
    lines: line_item_ids,
    destination: destinations?.find(({ id }) => id === selected_destination_id),
    options: groups?.map(({ selected_option_id }) => selected_option_id),
  }));
}

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** How much is paid in each part, and when. Its words follow the language. */
function paymentTermOf({ payment }: JsonObject): unknown {
  if (!isObject(payment) || payment.selected_term_id === undefined) return null;
  const selected = objectsIn(payment.terms).find(({ id }) => id === payment.selected_term_id);
  return {
    id: payment.selected_term_id,
    schedules: objectsIn(selected?.schedules).map(({ type, amount, due_at }) => ({ type, amount, due_at })),
  };
}

/** A label is no term: the call that completes may ask for another language than the one that was signed. */
const withoutLabels = (name: string, value: unknown): unknown => (name === "display_text" ? undefined : value);

function termsOf(checkout: JsonObject): JsonObject {
  const { id, currency, line_items, totals } = checkout;
  const selections = { fulfillment: shippingOf(checkout), payment_term: paymentTermOf(checkout) };
  return JSON.parse(JSON.stringify({ id, currency, line_items, totals, ...selections }, withoutLabels));
}

/** `signed` bears the merchant's signature, and may be in another release than the caller's present one. */
export function assertSameTerms(signed: JsonObject, current: Checkout): void {
  const release = RELEASES.find(({ version }) => isObject(signed.ucp) && signed.ucp.version === version);
  if (!release || signed.id !== current.id) {
    throw new Refusal("mandate_scope_mismatch", "The mandate is for another checkout.");
  }
  const agreed = termsOf(signed);
  const standing = termsOf(release.lower("checkout", { ucp: signed.ucp, ...current }));
  const changed = Object.keys(agreed).filter((term) => canonicalize(agreed[term]) !== canonicalize(standing[term]));
  if (changed.length > 0) {
    throw new Refusal(
      "mandate_scope_mismatch",
      `The checkout has changed since the mandate was made (${changed.join(", ")}). Send a mandate for it as it stands.`,
    );
  }
}
