// Finds the records that hold a person's data.
import type { Buyer } from "@tillgate/protocol";
import { PERSONAL } from "../../kernel/collection.ts";
import { revise } from "../../kernel/revisions.ts";
import { ASSISTANT_NOTES } from "../../ports/assistant.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Note, StoredRecord } from "../../ports/records/record.ts";
import type { CartRecord, Contents } from "../../ports/records/session.ts";
import type { Customer } from "../../ports/sale.ts";
import type { Kind, Records, Store, Write } from "../../ports/store.ts";
import { purchaseOf } from "../../sale/cart.ts";

export const hasEmail = (buyer: Buyer | undefined, email: string): boolean =>
  buyer?.email?.toLowerCase() === email.toLowerCase();

/** The store ignores the case of ASCII letters only, so it is asked for the longest stretch of those. */
export async function mentioning<K extends Kind>(store: Store, kind: K, email: string): Promise<Records[K][]> {
  const quoted = JSON.stringify(email);
  const [stretch = ""] = quoted.split(/\P{ASCII}/u).sort((a, b) => b.length - a.length);
  const found = await store.mentioning(kind, stretch);
  return found.filter((record) => JSON.stringify(record).toLowerCase().includes(quoted.toLowerCase()));
}

const isFor = ({ buyer, customer }: Contents, email: string): boolean =>
  hasEmail(buyer, email) || hasEmail(customer, email);

const distinct = <R extends StoredRecord>(records: R[]): R[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
];

export const removed = (kind: Kind, records: StoredRecord[]): Write[] =>
  records.map((record) => ({ kind, record: revise(record, {}), remove: true }) as Write);

export async function checkoutsOf(store: Store, email: string): Promise<CheckoutRecord[]> {
  return (await mentioning(store, "checkouts", email)).filter(({ contents }) => isFor(contents, email));
}

/**
 * With those that their checkouts were made from, which may hold a name and no email.
 * One that was bought goes whatever it holds, or it would be open again without its checkout.
 */
export async function cartsOf(store: Store, email: string, checkouts: CheckoutRecord[]): Promise<CartRecord[]> {
  const own = (await mentioning(store, "carts", email)).filter(({ contents }) => isFor(contents, email));
  for (const { id, cartId } of checkouts) {
    const cart = cartId === undefined ? undefined : await store.get("carts", cartId);
    if (cart && (!cart.contents.buyer?.email || (await purchaseOf(store, cart))?.id === id)) own.push(cart);
  }
  return distinct(own);
}

/** An answer kept for replay may hold their address from before they gave their email. */
export async function answersOf(store: Store, email: string, sessions: StoredRecord[]): Promise<StoredRecord[]> {
  const answers = await mentioning(store, "idempotency_keys", email);
  for (const { id } of sessions) answers.push(...(await store.mentioning("idempotency_keys", id)));
  return distinct(answers);
}

/** What they said to the assistant, and its answers. An email in a sentence has no quotes of its own. */
export async function wordsOf(store: Store, email: string, theirs: { id: string }[]): Promise<StoredRecord[]> {
  const notes = [];
  for (const text of [email, ...theirs.map(({ id }) => id)]) notes.push(...(await store.mentioning("notes", text)));
  return distinct(notes.filter(({ id }) => id.startsWith(ASSISTANT_NOTES)));
}

/** What modules keep about a person, under their email or their id as a customer. */
export async function personalNotes(store: Store, email: string, customer: Customer | undefined): Promise<Note[]> {
  const notes = await mentioning(store, "notes", email);
  if (customer) notes.push(...(await store.mentioning("notes", customer.id)));
  return distinct(notes.filter(({ id }) => id.startsWith(PERSONAL)));
}
