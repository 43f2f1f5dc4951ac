// From a command's flags to a change of an order, and what came of it.
import { createInterface } from "node:readline/promises";
import type { MerchantOrder, OrderAction } from "@tillgate/admin-api";
import { findTotal, formatAmount, formatQuantity, parseAmount, parseQuantity, readAmount } from "@tillgate/protocol";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print } from "./admin-client.ts";
import { orderDetails } from "./order-text.ts";
import { minute } from "./output.ts";

export type Line = { id: string; quantity?: string };

export interface Flags extends AdminFlags {
  group?: string;
  line?: Line[];
  carrier?: string;
  trackingNumber?: string;
  trackingUrl?: string;
  untracked?: boolean;
  shipment?: string;
  amount?: string;
  all?: boolean;
  reason?: string;
  outcome?: string;
  shipping?: boolean;
  restock?: boolean;
  revision?: string;
}

export const pathOf = (order: string): string => `/orders/${encodeURIComponent(order)}`;

export const readOrder = (order: string, flags: Flags): Promise<MerchantOrder> => callAdmin(flags, pathOf(order));

/** People write a line that is sold by measure in its unit, and the API counts steps of it. */
function linesOf({ line_items }: MerchantOrder, { line: asked }: Flags): object[] | undefined {
  return asked?.map(({ id, quantity: written }) => {
    if (written === undefined) return { id };
    const unit = line_items.find((line) => line.id === id)?.item.quantity_unit;
    const quantity = parseQuantity(written, unit?.scale);
    if (quantity) return { id, quantity };
    const steps = unit ? `steps of ${formatQuantity(1, unit)}` : "whole pieces";
    throw new SetupError(`--line ${id} needs a quantity above zero, in ${steps}.`);
  });
}

/** The action of a command that changes an order. `requestOf` gives what it sends besides the group and the lines. */
export function changing(
  action: OrderAction,
  requestOf: (flags: Flags, seen: MerchantOrder) => object | Promise<object> = () => ({}),
): (order: string, flags: Flags) => Promise<void> {
  return async (order, flags) => {
    const seen = await readOrder(order, flags);
    const { group, revision } = flags;
    const request = { group, line_items: linesOf(seen, flags), revision, ...(await requestOf(flags, seen)) };
    const changed = await callAdmin<MerchantOrder>(flags, `${pathOf(order)}/${action}`, request, {
      ifUnanswered: `To try again without doing it twice, add --revision ${revision ?? seen.revision}`,
    });
    print(flags, changed, orderDetails(changed));
    const added = ["refund", "credit", "cancel"].includes(action)
      ? (changed.adjustments?.slice(seen.adjustments?.length) ?? [])
      : [];
    const refused = added.find(({ status }) => status === "failed");
    if (refused) throw new SetupError(`The money was not given back: ${refused.description}`);
    if (added.length > 0 && changed.invoice?.to_repay)
      console.error("No money has moved. Send it back yourself, and then run: tillgate invoices repay");
    else if (added.some(({ status }) => status === "pending"))
      console.error("The processor has not paid it yet. The gateway follows it up: do not repeat this.");
  };
}

export function trackingOf({ carrier, trackingNumber, trackingUrl, untracked, shipment }: Flags): object {
  return { carrier, tracking_number: trackingNumber, tracking_url: trackingUrl, untracked, shipment };
}

/** A person is asked. A script cannot be, and may well mean it. Gives the revision that the refund is held to. */
async function confirmRepeat(
  { adjustments = [], currency, revision }: MerchantOrder,
  flags: Flags,
  amount?: number,
): Promise<string | undefined> {
  const names = (lines: readonly { id: string }[] = []): string => String(lines.map(({ id }) => id));
  const twin = adjustments.findLast(({ type, status, totals, line_items }) => {
    const isAlike = amount ? findTotal(totals) === -amount : flags.line && names(line_items) === names(flags.line);
    return (type === "refund" || type === "credit") && status !== "failed" && isAlike;
  });
  if (!twin || flags.revision) return flags.revision;
  const warning = `${formatAmount(-(findTotal(twin.totals) ?? 0), currency)} was refunded in the same way at ${minute(twin.occurred_at)}.`;
  // A question that nobody sees would wait for ever.
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    console.error(`${warning} This is one more refund.`);
    return undefined;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${warning} Refund again? [y/N] `).catch(() => "");
  terminal.close();
  if (!/^y/i.test(answer.trim())) throw new SetupError("Nothing was refunded now.");
  // A colleague may have refunded it while the question stood.
  return revision;
}

/** Plain decimal text comes first, since scripts write 12.500 and mean no thousands. */
function amountOf(text: string, currency: string): number {
  const exact = parseAmount(text, currency);
  const typed = exact ? { amount: exact } : readAmount(text, currency);
  if ("problem" in typed) throw new SetupError(`--amount: ${typed.problem}`);
  return typed.amount;
}

export async function refundOf(flags: Flags, seen: MerchantOrder): Promise<object> {
  const { all, line, shipping, restock, reason } = flags;
  if (((flags.amount ?? line ?? shipping) === undefined) === !all)
    throw new SetupError("Pass either --amount or --all, or --line or --shipping with or without --amount.");
  if (restock && !line) throw new SetupError("--restock needs --line, to say which goods go back on sale.");
  const amount = flags.amount === undefined ? undefined : amountOf(flags.amount, seen.currency);
  return { amount, all, shipping, restock, reason, revision: await confirmRepeat(seen, flags, amount) };
}

export async function creditOf(flags: Flags, seen: MerchantOrder): Promise<object> {
  const amount = amountOf(flags.amount ?? "", seen.currency);
  return { amount, reason: flags.reason, revision: await confirmRepeat(seen, flags, amount) };
}
