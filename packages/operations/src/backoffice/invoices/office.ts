// The back office's part in invoices.
import type { ApprovalView, InvoiceList, InvoiceView } from "@tillgate/admin-api";
import type { Runtime } from "../../kernel/runtime.ts";
import { type Actor, audited } from "../audit.ts";
import type { PageRequest } from "../paging.ts";
import { grantApproval, listApprovals, withdrawApproval } from "./approvals.ts";
import { type InvoiceFilter, listInvoices } from "./list.ts";
import { type Direction, recordTransfer, reverseTransfer } from "./transfers.ts";

export interface InvoiceOffice {
  list(request: PageRequest & InvoiceFilter): Promise<InvoiceList>;
  record(order: string, direction: Direction, request: unknown): Promise<InvoiceView>;
  reverse(order: string, request: unknown): Promise<InvoiceView>;
  listApprovals(request: PageRequest): Promise<{ approvals: ApprovalView[]; cursor?: string }>;
  grant(request: unknown): Promise<ApprovalView>;
  withdraw(request: unknown): Promise<ApprovalView>;
}

export function invoiceOffice(runtime: Runtime, actor: Actor): InvoiceOffice {
  /** The log names an approval by its id, since it could never forget an email. */
  const approving = (action: string, change: typeof grantApproval) => (request: unknown) =>
    audited(runtime, actor, { action }, async (_, concludeAs) => {
      const approval = await change(runtime, request);
      concludeAs("done", { approval: approval.id, days: approval.days, credit_limits: approval.credit_limits });
      return approval;
    });
  return {
    list: (request) => listInvoices(runtime, request),
    record: (target, direction, request) =>
      audited(
        runtime,
        actor,
        { action: `invoice.${direction}`, target },
        recordTransfer(runtime, target, direction, request),
      ),
    reverse: (target, request) =>
      audited(runtime, actor, { action: "invoice.reverse", target }, reverseTransfer(runtime, target, request)),
    listApprovals: (request) => listApprovals(runtime, request),
    grant: approving("approval.grant", grantApproval),
    withdraw: approving("approval.withdraw", withdrawApproval),
  };
}
