// Gives a customer's checkout their email and their saved addresses, where the request names none.
import {
  type CheckoutRequest,
  createCheckout,
  FULFILLMENT,
  type FulfillmentRequest,
  type MethodRequest,
  updateCheckout,
} from "@tillgate/protocol";
import type { ModuleHooks, Runtime } from "../../kernel/runtime.ts";
import { type Choices, methodsIn } from "../fulfillment/choices.ts";
import { savedAddresses } from "./purchases.ts";

const lacksAddresses = ({ type = "shipping", destinations }: MethodRequest): boolean =>
  type === "shipping" && !destinations;

/** A method that leaves its addresses or its type out keeps those that it had. Nor may a saved address replace one that was dropped. */
async function hasChosen(
  { store }: Runtime,
  checkoutId: string | undefined,
  type: string | undefined,
): Promise<boolean> {
  const checkout = checkoutId === undefined ? undefined : await store.get("checkouts", checkoutId);
  const methods = methodsIn(checkout?.contents.extensions[FULFILLMENT] as Choices | undefined);
  return methods.some((method) => method.destinations.length > 0 || (method.type === "pickup" && type === undefined));
}

export const prefillCheckout: ModuleHooks["prefill"] = async ({ contract, id, input, customer }, runtime) => {
  if (contract.name !== createCheckout.name && contract.name !== updateCheckout.name) return input;
  const request = input as CheckoutRequest & FulfillmentRequest;
  const filled = { ...request, buyer: { ...request.buyer, email: request.buyer?.email ?? customer.email } };

  const [asked, another] = request.fulfillment?.methods ?? [];
  if (another || (asked && !lacksAddresses(asked)) || (await hasChosen(runtime, id, asked?.type))) return filled;
  const destinations = await savedAddresses(runtime, customer);
  if (destinations.length === 0) return filled;
  const selected_destination_id = asked?.selected_destination_id ?? destinations[0]?.id;
  return { ...filled, fulfillment: { methods: [{ ...asked, destinations, selected_destination_id }] } };
};
