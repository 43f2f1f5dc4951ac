// `tillgate orders`.

import type { MerchantOrder } from "@tillgate/admin-api";
import type { OrderAction } from "@tillgate/operations";
import { formatQuantity, parseAmount, parseQuantity, toDecimal } from "@tillgate/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { addOrderList } from "./order-list.ts";
import { orderDetails } from "./order-text.ts";

type Line = { id: string; quantity?: string };

interface Flags extends AdminFlags {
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
}

function collectLine(text: string, lines: Line[] = []): Line[] {
  const [, id, quantity] = /^([^=]+)(?:=(\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError("Write a line's id, with a quantity if only some of it is meant: li_1=2.");
  return [...lines, { id, quantity }];
}

const pathOf = (order: string): string => `/orders/${encodeURIComponent(order)}`;

async function change(order: string, action: OrderAction, flags: Flags, request: object): Promise<void> {
  const changed = await callAdmin<MerchantOrder>(flags, `${pathOf(order)}/${action}`, request);
  print(flags, changed, orderDetails(changed));
  const { status, description } = action === "refund" || action === "cancel" ? (changed.adjustments?.at(-1) ?? {}) : {};
  if (status === "failed") throw new SetupError(`The money was not given back: ${description}`);
  if (status === "pending")
    console.error("The processor has not paid it yet. The gateway follows it up: do not repeat this.");
}

/** People write a line that is sold by measure in its unit, and the API counts steps of it. */
async function selectionOf(order: string, flags: Flags): Promise<object> {
  const { group, line: asked } = flags;
  if (!asked) return { group };
  const { line_items } = await callAdmin<MerchantOrder>(flags, pathOf(order));
  const inSteps = ({ id, quantity: written }: Line): object => {
    if (written === undefined) return { id };
    const unit = line_items.find((line) => line.id === id)?.item.quantity_unit;
    const quantity = parseQuantity(written, unit?.scale);
    if (quantity) return { id, quantity };
    const steps = unit ? `steps of ${formatQuantity(1, unit)}` : "whole pieces";
    throw new SetupError(`--line ${id} needs a quantity above zero, in ${steps}.`);
  };
  return { group, line_items: asked.map(inSteps) };
}

async function refund(order: string, flags: Flags): Promise<void> {
  if (((flags.amount ?? flags.line) === undefined) === !flags.all)
    throw new SetupError("Pass either --amount or --all, or --line with or without --amount.");
  const { currency } = await callAdmin<MerchantOrder>(flags, pathOf(order));
  const amount = flags.amount === undefined ? undefined : parseAmount(flags.amount, currency);
  if (flags.amount !== undefined && !amount)
    throw new SetupError(`--amount must be an amount of ${currency}, such as ${toDecimal(1250, currency)}.`);
  await change(order, "refund", flags, {
    ...(await selectionOf(order, flags)),
    amount,
    all: flags.all,
    reason: flags.reason,
  });
}

export function addOrderCommands(program: Command): void {
  const orders = program
    .command("orders")
    .description("list, ship, hand over, refund, cancel and release the running gateway's orders");
  const onOrder = (name: string, description: string): Command =>
    withAdminOptions(
      orders.command(name).description(description).argument("<order>", "its number, such as 1001, or its id"),
    );
  const onGoods = (name: string, description: string): Command =>
    onOrder(name, description)
      .option("--group <id>", "only this group, of an order that goes to several places")
      .option(
        "--line <id[=quantity]>",
        "only this, such as li_1=2 or li_2=1.25; repeat it for more lines",
        collectLine,
      );

  addOrderList(orders);
  onOrder("show", "show one order").action(async (order: string, flags: Flags) => {
    const found = await callAdmin<MerchantOrder>(flags, pathOf(order));
    print(flags, found, orderDetails(found));
  });
  onGoods("ship", "record a shipment, by default of all that is left")
    .option("--carrier <name>")
    .option("--tracking-number <number>")
    .option("--tracking-url <url>")
    .option("--untracked", "the parcel has no tracking")
    .action(async (order: string, flags: Flags) => {
      const { carrier, trackingNumber, trackingUrl, untracked } = flags;
      const tracking = { carrier, tracking_number: trackingNumber, tracking_url: trackingUrl, untracked };
      return change(order, "ship", flags, { ...(await selectionOf(order, flags)), ...tracking });
    });
  onOrder("deliver", "record that what was shipped has arrived, and that downloads were sent")
    .option("--shipment <tracking number>", "only this shipment")
    .action((order: string, flags: Flags) => change(order, "deliver", flags, { shipment: flags.shipment }));
  onGoods("ready", "record that goods are ready for pickup, and tell the buyer").action(
    async (order: string, flags: Flags) => change(order, "ready", flags, await selectionOf(order, flags)),
  );
  onGoods("collect", "record that the buyer has collected goods, by default those that are ready").action(
    async (order: string, flags: Flags) => change(order, "collect", flags, await selectionOf(order, flags)),
  );
  onOrder("refund", "give money back")
    .option("--amount <amount>", "such as 12.50")
    .option(
      "--line <id[=quantity]>",
      "for this, which is then not sent; by default at what was paid for it",
      collectLine,
    )
    .option("--all", "all that has not been refunded")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(refund);
  onOrder("cancel", "refund an order of which nothing has been sent or collected, and return it to stock")
    .option("--reason <text>", "the platform and the buyer see this")
    .action((order: string, flags: Flags) => change(order, "cancel", flags, { reason: flags.reason }));
  onOrder("release", "end the hold on an order whose payment is disputed")
    .option("--outcome <won|lost>", "how the dispute ended, if the processor has not reported that")
    .action((order: string, flags: Flags) => change(order, "release", flags, { outcome: flags.outcome }));
}
