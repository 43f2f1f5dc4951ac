// Whose order it is. Anyone can type an email, so it never brings a customer's prices or changes their record.
import type { Buyer } from "@tillgate/protocol";
import { VERDICT, type Vendure, type Verdict } from "./admin-api.ts";

/** Vendure wants a customer on an order before it fixes the prices. This one is in no group. */
const STAND_IN = { emailAddress: "guest@tillgate.invalid", firstName: "Tillgate", lastName: "Guest" };

export interface Customer {
  id: string;
  /** Promotions and prices may depend on these. */
  groups: { id: string }[];
}

/** PostgreSQL cannot store a NUL, and Vendure's columns end at 255 characters. */
export const storable = (text = ""): string => text.replaceAll("\0", "").slice(0, 255);

export async function findCustomer(vendure: Vendure, email: string | undefined): Promise<Customer | undefined> {
  if (!email) return undefined;
  const { customers } = await vendure.ask<{ customers: { items: Customer[] } }>(
    `query ($email: String!) {
      customers(options: { take: 1, filter: { emailAddress: { eq: $email } } }) { items { id groups { id } } } }`,
    { email: storable(email).trim().toLowerCase() },
  );
  return customers.items[0];
}

async function assign(vendure: Vendure, orderId: string, who: object): Promise<boolean> {
  const { result } = await vendure.ask<{ result: Verdict }>(
    `mutation ($orderId: ID!, $customerId: ID, $input: CreateCustomerInput) {
      result: setCustomerForDraftOrder(orderId: $orderId, customerId: $customerId, input: $input) { ${VERDICT} } }`,
    { orderId, ...who },
  );
  return !result.errorCode;
}

/** Gives a draft the customer under which it is priced. Returns the id of one who takes it over after that. */
export async function assignCustomer(
  vendure: Vendure,
  orderId: string,
  buyer: Buyer = {},
): Promise<string | undefined> {
  const known = await findCustomer(vendure, buyer.email);
  if (known?.groups.length === 0) {
    await assign(vendure, orderId, { customerId: known.id });
    return undefined;
  }
  const input = {
    emailAddress: storable(buyer.email),
    firstName: storable(buyer.first_name),
    lastName: storable(buyer.last_name),
    phoneNumber: storable(buyer.phone_number),
  };
  if (!known && buyer.email && (await assign(vendure, orderId, { input }))) return undefined;
  const standIn = await findCustomer(vendure, STAND_IN.emailAddress);
  await assign(vendure, orderId, standIn ? { customerId: standIn.id } : { input: STAND_IN });
  if (!known && buyer.email) {
    // The email has an account in another channel, which this key cannot see.
    await addNote(vendure, orderId, `The buyer's email is ${input.emailAddress}`);
  }
  return known?.id;
}

export async function addNote(vendure: Vendure, id: string, note: string): Promise<void> {
  await vendure.ask("mutation ($input: AddNoteToOrderInput!) { addNoteToOrder(input: $input) { id } }", {
    input: { id, note, isPublic: false },
  });
}
