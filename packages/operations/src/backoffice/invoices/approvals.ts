// Approving a customer for invoices, and withdrawing that.
import type { ApprovalView } from "@tillgate/admin-api";
import { Fault, LIMITS, validate } from "@tillgate/protocol";
import { z } from "zod";
import { findCustomer } from "../../capabilities/identity/customers.ts";
import { type Approval, allApprovals, approvalOf, approve, withdraw } from "../../capabilities/terms/approvals.ts";
import { totalsOf } from "../../capabilities/terms/credit.ts";
import { openInvoicesOf } from "../../capabilities/terms/open-invoices.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { currenciesOf } from "../../sale/markets.ts";
import type { PageRequest } from "../paging.ts";

export const MOST_DAYS_TO_PAY = 365;

const Email = z
  .string()
  .trim()
  .max(254)
  .pipe(z.email({ pattern: z.regexes.unicodeEmail, error: "must be an email address" }));

const GrantRequest = z.strictObject({
  email: Email,
  days: z.int().min(1).max(MOST_DAYS_TO_PAY).optional(),
  credit_limits: z
    .record(z.string(), z.int().min(0).max(LIMITS.amount))
    .refine((limits) => Object.keys(limits).length > 0, "must name a currency. For no limit, leave it out")
    .optional(),
});

async function viewApproval(runtime: Runtime, approval: Approval): Promise<ApprovalView> {
  const { id, email, days, creditLimits, approvedAt } = approval;
  const customer = await findCustomer(runtime, email);
  const owed = totalsOf(customer ? await openInvoicesOf(runtime, customer.id) : []);
  return { id, email, days, credit_limits: creditLimits, owed, approved_at: new Date(approvedAt).toISOString() };
}

/** By email. */
export async function listApprovals(
  runtime: Runtime,
  { limit, cursor = "" }: PageRequest,
): Promise<{ approvals: ApprovalView[]; cursor?: string }> {
  const all = (await allApprovals(runtime)).sort((a, b) => (a.email < b.email ? -1 : 1));
  // The cursor is an id, to keep emails out of URLs.
  const start = cursor ? all.findIndex(({ id }) => id === cursor) : 0;
  if (start === -1) throw new Fault("invalid_request", "The list has changed. Start again from its first page.");
  const approvals = await Promise.all(all.slice(start, start + limit).map((each) => viewApproval(runtime, each)));
  return { approvals, cursor: all[start + limit]?.id };
}

export async function grantApproval(runtime: Runtime, request: unknown): Promise<ApprovalView> {
  if (!runtime.invoices)
    throw new Fault("not_allowed", "This shop offers no invoices. Set invoices in its configuration.");
  const { email, days, credit_limits: creditLimits } = validate(GrantRequest, request);
  const sold = currenciesOf(runtime.business);
  if (Object.keys(creditLimits ?? {}).some((currency) => !sold.includes(currency)))
    throw new Fault("invalid_request", `A credit limit must be in a currency of this shop: ${sold.join(", ")}.`);
  return viewApproval(runtime, await approve(runtime, { email, days, creditLimits }));
}

/** What they owe stays due. */
export async function withdrawApproval(runtime: Runtime, request: unknown): Promise<ApprovalView> {
  const approval = await approvalOf(runtime, validate(z.strictObject({ email: Email }), request).email);
  if (!approval) throw new Fault("not_found", "Nobody with that email is approved.");
  await withdraw(runtime, approval);
  return viewApproval(runtime, approval);
}
