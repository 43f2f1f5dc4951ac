// `tillgate orders`.

import type { MerchantOrder, OrderAction, PackingSlip, StockView } from "@tillgate/admin-api";
import { CARRIER_NAMES } from "@tillgate/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { changing, creditOf, type Flags, type Line, pathOf, readOrder, refundOf, trackingOf } from "./order-changes.ts";
import { addOrderList } from "./order-list.ts";
import { orderDetails, slipLines } from "./order-text.ts";
import { countLines } from "./stock.ts";

function collectLine(text: string, lines: Line[] = []): Line[] {
  const [, id, quantity] = /^([^=]+)(?:=(\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError("Write a line's id, with a quantity if only some of it is meant: li_1=2.");
  return [...lines, { id, quantity }];
}

/** Of what the order still has to send. Counts wait for an import, so the order is printed first and stands without them. */
async function printStock({ line_items }: MerchantOrder, flags: Flags): Promise<void> {
  const owed = line_items.filter(({ quantity }) => quantity.total > quantity.fulfilled);
  if (owed.length === 0) return;
  const query = new URLSearchParams([...owed.map(({ item }): [string, string] => ["id", item.id]), ["limit", "1000"]]);
  const { items } = await callAdmin<{ items: StockView[] }>(flags, `/stock?${query}`);
  const counted = items.filter(({ on_hand }) => on_hand !== undefined);
  if (counted.length > 0) console.log(["", "Stock", ...countLines(counted).map((line) => `  ${line}`)].join("\n"));
}

async function show(order: string, flags: Flags): Promise<void> {
  const found = await readOrder(order, flags);
  print(flags, found, orderDetails(found));
  if (found.can_restock && !flags.json)
    await printStock(found, flags).catch(({ message }: Error) => console.error(`No stock is shown. ${message}`));
}

async function printSlips(order: string, flags: Flags): Promise<void> {
  const query = new URLSearchParams(flags.shipment === undefined ? {} : { shipment: flags.shipment });
  const answer = await callAdmin<{ slips: PackingSlip[] }>(flags, `${pathOf(order)}/packing-slips?${query}`);
  // A form feed, so that a printer gives each its own sheet.
  print(flags, answer, [answer.slips.map((slip) => slipLines(slip).join("\n")).join("\n\f")]);
}

export function addOrderCommands(program: Command): void {
  const orders = program
    .command("orders")
    .description("list, ship, hand over, take back, refund, cancel and release the running gateway's orders");
  const onOrder = (name: string, description: string): Command =>
    withAdminOptions(
      orders.command(name).description(description).argument("<order>", "its number, such as 1001, or its id"),
    );
  const onChange = (name: OrderAction, description: string): Command =>
    onOrder(name, description).option(
      "--revision <revision>",
      "do nothing if the order has changed since show gave this",
    );
  const withLines = (command: Command, description: string): Command =>
    command.option("--line <id[=quantity]>", description, collectLine);
  const onGoods = (name: OrderAction, description: string): Command =>
    withLines(
      onChange(name, description).option("--group <id>", "only this group, of an order that goes to several places"),
      "only this, such as li_1=2 or li_2=1.25; repeat it for more lines",
    );
  const withTracking = (command: Command): Command =>
    command
      .option("--carrier <name>", `these need no URL: ${CARRIER_NAMES.join(", ")}`)
      .option("--tracking-number <number>")
      .option("--tracking-url <url>");

  addOrderList(orders);
  onOrder("show", "show one order").action(show);
  onOrder("slip", "print the packing slip of what is still to go, in the buyer's language")
    .option("--shipment <tracking number>", "of this shipment instead")
    .action(printSlips);
  withTracking(onGoods("ship", "record a shipment, by default of all that is left"))
    .option("--untracked", "the parcel has no tracking")
    .action(changing("ship", trackingOf));
  withTracking(onChange("track", "correct or add the tracking of a shipment, and tell the platform and the buyer"))
    .option("--shipment <tracking number>", "its present number or its id, if several are under way")
    .action(changing("track", trackingOf));
  onChange("deliver", "record that what was shipped has arrived, and that downloads were sent")
    .option("--shipment <tracking number>", "only this shipment")
    .action(changing("deliver", ({ shipment }) => ({ shipment })));
  onGoods("ready", "record that goods are ready for pickup, and tell the buyer").action(changing("ready"));
  onGoods("collect", "record that the buyer has collected goods, by default those that are ready").action(
    changing("collect"),
  );
  withLines(onChange("return", "record that goods have come back, by default all; no money moves"), "only this")
    .option("--restock", "put them back on sale")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(changing("return", ({ restock, reason }) => ({ restock, reason })));
  withLines(
    onChange("refund", "give money back"),
    "for this, which is then not sent; by default at what was paid for it, with tax",
  )
    .option("--shipping", "for the shipping")
    .option("--amount <amount>", "such as 12.50")
    .option("--all", "all that has not been refunded")
    .option("--restock", "put the goods of --line back on sale")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(changing("refund", refundOf));
  onChange("credit", "give part of the price back; the buyer keeps, and still gets, all goods")
    .requiredOption("--amount <amount>", "such as 5.00")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(changing("credit", creditOf));
  onChange("cancel", "refund an order of which nothing has been sent or collected, and return it to stock")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(changing("cancel", ({ reason }) => ({ reason })));
  onChange("release", "end the hold on an order whose payment is disputed")
    .option("--outcome <won|lost>", "how the dispute ended, if the processor has not reported that")
    .action(changing("release", ({ outcome }) => ({ outcome })));
}
