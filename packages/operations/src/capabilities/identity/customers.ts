// The people who have signed in.
import { FIELD_LENGTHS } from "@tillgate/protocol";
import { z } from "zod";
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { newId } from "../../kernel/ids.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";

type Records = Pick<Runtime, "collection">;

/** Who someone is at an OpenID provider. Unlike their email there, it never changes and is never given to another. */
export interface Subject {
  iss: string;
  sub: string;
}

/** Only ASCII, since lowering the case of other letters can turn one mailbox into another. */
export const EmailAddress: z.ZodType<string> = z
  .string()
  .trim()
  .max(FIELD_LENGTHS.email, { abort: true })
  .regex(z.regexes.html5Email)
  // A name without a dot is a machine on the mail server's own network.
  .refine((email) => email.includes(".", email.indexOf("@")))
  .toLowerCase();

const customersIn = ({ collection }: Records): Collection<Customer> => collection(`${PERSONAL}customers`);
const subjectsIn = ({ collection }: Records): Collection<Customer> => collection(`${PERSONAL}openid-subjects`);
const keyOf = ({ iss, sub }: Subject): string => JSON.stringify([iss, sub]);

export function findCustomer(records: Records, email: string): Promise<Customer | undefined> {
  return customersIn(records).read(email.toLowerCase());
}

/** Call it only once the email has been proven. The first time makes the account. */
export function customerWith(records: Records, provenEmail: string): Promise<Customer> {
  const email = provenEmail.toLowerCase();
  return customersIn(records).update(email, (known) => known ?? { id: newId("cus"), email });
}

export function customerBehind(records: Records, subject: Subject): Promise<Customer | undefined> {
  return subjectsIn(records).read(keyOf(subject));
}

export async function attachSubject(records: Records, subject: Subject, customer: Customer): Promise<void> {
  await subjectsIn(records).update(keyOf(subject), () => customer);
}

/** Undefined if the email has an account already: a provider's word alone does not open that. */
export function newCustomerFor(
  runtime: Pick<Runtime, "collection" | "store">,
  subject: Subject,
  email: string,
): Promise<Customer | undefined> {
  return retryingConflicts(async () => {
    const customer = { id: newId("cus"), email };
    const account = await customersIn(runtime).prepare(email, () => customer);
    if (account.record.revision > 1) return customerBehind(runtime, subject);
    await runtime.store.commit([account, await subjectsIn(runtime).prepare(keyOf(subject), () => customer)]);
    return customer;
  });
}
