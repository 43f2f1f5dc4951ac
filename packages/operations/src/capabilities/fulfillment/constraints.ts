// What a method whose address is incomplete tells its platform that the next request must hold.
import { type Constrained, countryCode, type PostalAddress } from "@tillgate/protocol";
import type { View } from "../../sale/view.ts";
import { requiredMembers } from "./address.ts";
import { selectedAddress } from "./choices.ts";
import type { QuotedMethod } from "./present.ts";

/** JSON's strings are RFC 9535's too, once they are well formed. */
const literal = (text: string): string => JSON.stringify(Buffer.from(text).toString());

/**
 * Only an address that goods go to is checked, so the path selects no other: the one with this id while it is the
 * method's choice or its only one. In another country it has other needs.
 */
export function addressConstraints({ chosen }: QuotedMethod, view: View): Constrained | undefined {
  const { runtime, viewer, checkout } = view;
  // The merchant's own checkout asks for the address itself.
  if (runtime.handoff || viewer.proof === "buyer" || checkout?.phase !== "open") return undefined;
  const address: PostalAddress | undefined = chosen.type === "pickup" ? undefined : selectedAddress(chosen);
  const country = address?.address_country;
  if (!country || chosen.destinationId === undefined) return undefined;
  const required = countryCode(country) ? requiredMembers(country) : [];
  if (required.every((member) => address[member as keyof PostalAddress]?.trim())) return undefined;
  const id = literal(chosen.destinationId);
  const method = `@.type == "shipping" && (@.selected_destination_id == ${id} || length(@.destinations) == 1)`;
  const destination = `@.id == ${id} && @.address_country == ${literal(country)}`;
  const path = `$.fulfillment.methods[?${method}].destinations[?${destination}]`;
  return { ucp: { request_constraints: { path, required } } };
}
