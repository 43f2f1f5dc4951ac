// `tillgate invoices` and `tillgate approvals`.
import type { ApprovalView, InvoiceList, InvoiceView, ShopView } from "@tillgate/admin-api";
import { InvoiceFilter } from "@tillgate/operations";
import { formatAmount, parseAmount } from "@tillgate/protocol";
import { type Command, Option } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, addListing, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { day } from "./days.ts";
import { invoiceListLines, invoiceRows } from "./invoice-text.ts";
import { readOrder } from "./order-changes.ts";
import { plain, type Row, table } from "./output.ts";

function amountIn(option: string, text: string, currency: string): number {
  const amount = parseAmount(text, currency);
  if (amount === undefined)
    throw new SetupError(`${option}: write a plain amount of ${plain(currency)}, such as 1250.`);
  return amount;
}

async function list(flags: AdminFlags & { status?: string; limit: string; cursor?: string }): Promise<void> {
  const { status, limit, cursor } = flags;
  const query = new URLSearchParams({ limit, ...(status && { status }), ...(cursor && { cursor }) });
  const answer = await callAdmin<InvoiceList>(flags, `/invoices?${query}`);
  print(flags, answer, invoiceListLines(answer));
}

const recording =
  (direction: "pay" | "repay") =>
  async (order: string, flags: AdminFlags & { reference: string; amount?: string; date?: string }): Promise<void> => {
    const { reference, date } = flags;
    const { id, currency } = await readOrder(order, flags);
    const amount = flags.amount === undefined ? undefined : amountIn("--amount", flags.amount, currency);
    const invoice = await callAdmin<InvoiceView>(
      flags,
      `/invoices/${id}/${direction}`,
      { reference, amount, date },
      { ifUnanswered: "It is safe to run this again." },
    );
    print(flags, invoice, table(invoiceRows(invoice)));
  };

async function reverse(
  order: string,
  flags: AdminFlags & { reference: string; keep?: string; repayment?: boolean },
): Promise<void> {
  const { reference, repayment } = flags;
  const { id, currency } = await readOrder(order, flags);
  const keep = flags.keep === undefined ? undefined : amountIn("--keep", flags.keep, currency);
  const invoice = await callAdmin<InvoiceView>(flags, `/invoices/${id}/reverse`, { reference, keep, repayment });
  print(flags, invoice, table(invoiceRows(invoice)));
}

const amounts = (byCurrency: Record<string, number> = {}): string =>
  Object.entries(byCurrency)
    .map(([currency, amount]) => formatAmount(amount, currency))
    .join(", ");

function approvalRow({ id, email, days, credit_limits, owed }: ApprovalView): Row {
  const limit = credit_limits ? `limit ${amounts(credit_limits)}` : "no limit";
  return [email, days ? `${days} days` : "the shop's days", limit, `owes ${amounts(owed) || "nothing"}`, id];
}

async function creditLimits(flags: AdminFlags, texts: string[]): Promise<Record<string, number>> {
  const shop = await callAdmin<ShopView>(flags, "/shop");
  const limits = texts.map((text) => {
    const mark = text.indexOf("=");
    const currency = mark === -1 ? shop.currency : text.slice(0, mark).toUpperCase();
    return [currency, amountIn("--credit-limit", text.slice(mark + 1), currency)];
  });
  return Object.fromEntries(limits);
}

async function grant(email: string, flags: AdminFlags & { days?: string; creditLimit?: string[] }): Promise<void> {
  if (flags.days !== undefined && !/^\d+$/.test(flags.days)) throw new SetupError("--days: write a whole number.");
  const credit_limits = flags.creditLimit && (await creditLimits(flags, flags.creditLimit));
  const approval = await callAdmin<ApprovalView>(flags, "/approvals/grant", {
    email,
    days: flags.days && Number(flags.days),
    credit_limits,
  });
  print(flags, approval, table([approvalRow(approval)]));
}

async function withdraw(email: string, flags: AdminFlags): Promise<void> {
  const approval = await callAdmin<ApprovalView>(flags, "/approvals/withdraw", { email });
  print(flags, approval, [
    `${plain(approval.email)} is no longer approved, and owes ${amounts(approval.owed) || "nothing"}.`,
  ]);
}

export function addInvoiceCommands(program: Command): void {
  const invoices = program.command("invoices").description("what buyers owe on invoice, and what they have paid");
  withAdminOptions(
    invoices.command("list", { isDefault: true }).description("list those that are not settled, by due date"),
  )
    .addOption(new Option("--status <status>", "only these").choices(InvoiceFilter.shape.status.unwrap().options))
    .option("--limit <number>", "how many to show", "50")
    .option("--cursor <cursor>", "continue an earlier list")
    .action(list);
  const onTransfer = (name: string, description: string): Command =>
    withAdminOptions(
      invoices.command(name).description(description).argument("<order>", "its number, such as 1001, or its id"),
    )
      .requiredOption("--reference <text>", "as on your bank statement; the same one again changes nothing")
      .option("--date <day>", "such as 2026-03-31 (default: today)", day);
  onTransfer("pay", "record a payment that has reached you")
    .option("--amount <amount>", "such as 12.50 (default: all that is left)")
    .action(recording("pay"));
  onTransfer("repay", "record that you have sent back what was refunded after payment").action(recording("repay"));
  withAdminOptions(invoices.command("reverse <order>").description("take back a payment that was recorded wrongly"))
    .requiredOption("--reference <text>", "that of the record")
    .option("--keep <amount>", "what did move, if only the amount was too high")
    .option("--repayment", "the record is of money that you sent back")
    .action(reverse);

  const approvals = program.command("approvals").description("the customers who may pay on invoice");
  addListing(approvals, "list", "list them, with what they owe", "/approvals", "approvals", approvalRow);
  withAdminOptions(
    approvals.command("grant <email>").description("approve a customer, or replace their days and limits"),
  )
    .option("--days <number>", "to pay in (default: invoices.days)")
    .option(
      "--credit-limit <[currency=]amount>",
      "the most that they may owe, such as 5000 or CHF=4000; repeat it for more currencies",
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .action(grant);
  withAdminOptions(approvals.command("withdraw <email>").description("end an approval; what is owed stays due")).action(
    withdraw,
  );
}
