// How much more a customer may order on invoice.
import type { Collection } from "../../kernel/collection.ts";
import { DAY_MS } from "../../kernel/days.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";
import type { Invoice } from "../../sale/order/invoice.ts";
import { type Approval, approvalOf } from "./approvals.ts";
import { type OpenInvoice, openInvoicesOf } from "./open-invoices.ts";

/** By currency. Undefined where there is no limit. */
export type Credit = Record<string, number> | undefined;

type Debt = Pick<OpenInvoice, "checkoutId" | "currency" | "due">;

/** Of a completion that is under way. */
interface Claim extends Debt {
  paymentKey: string;
}

const claimsIn = ({ collection }: Runtime): Collection<Claim[]> => collection("invoices.claims", 30 * DAY_MS);

export const covers = (credit: Credit, amount: number, currency: string): boolean =>
  credit === undefined || amount <= (credit[currency] ?? 0);

export function totalsOf(debts: readonly Debt[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { currency, due } of debts) totals[currency] = (totals[currency] ?? 0) + due;
  return totals;
}

export async function creditOf(
  runtime: Runtime,
  customer: Customer,
  { creditLimits }: Approval,
  underWay: readonly Debt[] = [],
): Promise<Credit> {
  if (!creditLimits) return undefined;
  // One that has become an order meanwhile is in both lists.
  const debts = [...underWay, ...(await openInvoicesOf(runtime, customer.id))];
  const owed = totalsOf([...new Map(debts.map((debt) => [debt.checkoutId, debt])).values()]);
  return Object.fromEntries(
    Object.entries(creditLimits).map(([currency, limit]) => [currency, Math.max(0, limit - (owed[currency] ?? 0))]),
  );
}

async function isUnderWay({ store }: Runtime, { checkoutId, paymentKey }: Claim): Promise<boolean> {
  const completion = (await store.get("checkouts", checkoutId))?.completion;
  return completion?.payments.some(({ key }) => key === paymentKey) ?? false;
}

/**
 * Whether this completion may go on. It joins the customer's queue and counts those ahead of it, so of two at once
 * the second sees the first. A claim ends with its completion, however that ends, so none has to be given back.
 */
export async function claimCredit(
  runtime: Runtime,
  customer: Customer,
  checkoutId: string,
  { key: paymentKey, amount: due, currency }: Invoice,
): Promise<boolean> {
  const claims = claimsIn(runtime);
  const isOwn = (claim: Claim): boolean => claim.paymentKey === paymentKey;
  const queue = await claims.update(customer.id, (all = []) =>
    all.some(isOwn) ? all : [...all, { checkoutId, paymentKey, currency, due }],
  );
  const [ahead, ended]: [Claim[], Set<string>] = [[], new Set()];
  // Before the open invoices are read, or one that became an order between the two would be in neither.
  for (const claim of queue.slice(0, queue.findIndex(isOwn))) {
    if (await isUnderWay(runtime, claim)) ahead.push(claim);
    else ended.add(claim.paymentKey);
  }
  const approval = await approvalOf(runtime, customer.email);
  const isCovered = approval !== undefined && covers(await creditOf(runtime, customer, approval, ahead), due, currency);
  if (!isCovered) ended.add(paymentKey);
  if (ended.size > 0) await claims.update(customer.id, (all = []) => all.filter((each) => !ended.has(each.paymentKey)));
  return isCovered;
}
