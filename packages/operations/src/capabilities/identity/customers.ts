// The people who have signed in.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { newId } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";

type Records = Pick<Runtime, "collection">;

const customersIn = ({ collection }: Records): Collection<Customer> => collection(`${PERSONAL}customers`);

export function findCustomer(records: Records, email: string): Promise<Customer | undefined> {
  return customersIn(records).read(email.toLowerCase());
}

/** Call it only once the email has been proven. The first time makes the account. */
export function customerWith(records: Records, provenEmail: string): Promise<Customer> {
  const email = provenEmail.toLowerCase();
  return customersIn(records).update(email, (known) => known ?? { id: newId("cus"), email });
}
