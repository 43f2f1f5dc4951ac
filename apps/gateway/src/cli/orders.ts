// `tillgate orders` and `tillgate deliveries`: the admin API from a terminal.
import type { DeliveryView, MerchantOrder, OrderAction } from "@tillgate/operations";
import { parseAmount, toDecimal } from "@tillgate/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, withAdminOptions } from "./admin-client.ts";
import { deliveryRow, orderDetails, orderRow, table } from "./order-text.ts";

type Line = { id: string; quantity?: number };

interface Flags extends AdminFlags {
  limit: string;
  cursor?: string;
  line?: Line[];
  carrier?: string;
  trackingNumber?: string;
  trackingUrl?: string;
  untracked?: boolean;
  shipment?: string;
  amount?: string;
  all?: boolean;
  reason?: string;
}

function print(flags: AdminFlags, answer: unknown, lines: string[]): void {
  console.log(flags.json ? JSON.stringify(answer, null, 2) : lines.join("\n"));
}

function collectLine(text: string, lines: Line[] = []): Line[] {
  const [, id, quantity] = /^([^=]+)(?:=([1-9]\d*))?$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError("Write a line's id, with a quantity if only some of it ships: li_1=2.");
  return [...lines, { id, quantity: quantity ? Number(quantity) : undefined }];
}

const pathOf = (order: string): string => `/orders/${encodeURIComponent(order)}`;

async function list<Entry>(
  flags: Flags,
  path: string,
  member: string,
  row: (entry: Entry) => (string | undefined)[],
): Promise<void> {
  const query = new URLSearchParams({ limit: flags.limit, ...(flags.cursor && { cursor: flags.cursor }) });
  const page = await callAdmin<Record<string, Entry[]> & { cursor?: string }>(flags, `${path}?${query}`);
  const rows = table(page[member]?.map(row) ?? []);
  print(
    flags,
    page,
    rows.length === 0 ? [`No ${member}.`] : [...rows, ...(page.cursor ? [`More: --cursor ${page.cursor}`] : [])],
  );
}

async function change(order: string, action: OrderAction, flags: Flags, request: object): Promise<void> {
  const changed = await callAdmin<MerchantOrder>(flags, `${pathOf(order)}/${action}`, request);
  print(flags, changed, orderDetails(changed));
  const { status, description } = action === "refund" || action === "cancel" ? (changed.adjustments?.at(-1) ?? {}) : {};
  if (status === "failed") throw new SetupError(`The money was not given back: ${description}`);
  if (status === "pending")
    console.error("The processor has not answered yet. The gateway keeps trying: do not repeat this.");
}

async function refund(order: string, flags: Flags): Promise<void> {
  if ((flags.amount === undefined) === !flags.all) throw new SetupError("Pass either --amount or --all.");
  const { currency } = await callAdmin<MerchantOrder>(flags, pathOf(order));
  const amount = flags.amount === undefined ? undefined : parseAmount(flags.amount, currency);
  if (!flags.all && !amount)
    throw new SetupError(`--amount must be an amount of ${currency}, such as ${toDecimal(1250, currency)}.`);
  await change(order, "refund", flags, { amount, reason: flags.reason });
}

function listing(parent: Command, name: string, description: string): Command {
  return withAdminOptions(parent.command(name, { isDefault: true }).description(description))
    .option("--limit <number>", "how many to show", "50")
    .option("--cursor <cursor>", "continue an earlier list");
}

export function addOrderCommands(program: Command): void {
  const orders = program
    .command("orders")
    .description("list, ship, deliver, refund and cancel the running gateway's orders");
  const onOrder = (name: string, description: string): Command =>
    withAdminOptions(
      orders.command(name).description(description).argument("<order>", "its number, such as 1001, or its id"),
    );

  listing(orders, "list", "list orders, the newest first").action((flags: Flags) =>
    list(flags, "/orders", "orders", orderRow),
  );
  onOrder("show", "show one order").action(async (order: string, flags: Flags) => {
    const found = await callAdmin<MerchantOrder>(flags, pathOf(order));
    print(flags, found, orderDetails(found));
  });
  onOrder("ship", "record a shipment, by default of all that is left")
    .option("--line <id[=quantity]>", "ship only this; repeat it for more lines", collectLine)
    .option("--carrier <name>")
    .option("--tracking-number <number>")
    .option("--tracking-url <url>")
    .option("--untracked", "the parcel has no tracking")
    .action((order: string, flags: Flags) => {
      const { line, carrier, trackingNumber, trackingUrl, untracked } = flags;
      const tracking = { carrier, tracking_number: trackingNumber, tracking_url: trackingUrl, untracked };
      return change(order, "ship", flags, { line_items: line, ...tracking });
    });
  onOrder("deliver", "record that what was shipped has arrived, and that downloads were sent")
    .option("--shipment <tracking number>", "only this shipment")
    .action((order: string, flags: Flags) => change(order, "deliver", flags, { shipment: flags.shipment }));
  onOrder("refund", "give money back")
    .option("--amount <amount>", "such as 12.50")
    .option("--all", "all that has not been refunded")
    .option("--reason <text>", "the platform and the buyer see this")
    .action(refund);
  onOrder("cancel", "refund an order of which nothing has been sent, and return it to stock")
    .option("--reason <text>", "the platform and the buyer see this")
    .action((order: string, flags: Flags) => change(order, "cancel", flags, { reason: flags.reason }));

  const deliveries = program.command("deliveries").description("webhooks and emails that could not be delivered");
  listing(deliveries, "failed", "list those that were given up").action((flags: Flags) =>
    list(flags, "/deliveries/failed", "deliveries", deliveryRow),
  );
  withAdminOptions(deliveries.command("replay").description("try one again").argument("<id>")).action(
    async (id: string, flags: Flags) => {
      const delivery = await callAdmin<DeliveryView>(flags, `/deliveries/${encodeURIComponent(id)}/replay`, {});
      print(flags, delivery, table([deliveryRow(delivery)]));
    },
  );
}
