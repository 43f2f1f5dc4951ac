// The commands about what the gateway sends, and what waits for the merchant: `deliveries`, `notices` and `waiting`.
import type { DeliveryView, DisputeView, ReceiverView, TestedNotice, Waiting } from "@tillgate/admin-api";
import { formatAmount } from "@tillgate/protocol";
import type { Command } from "commander";
import { type AdminFlags, addListing, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { deliveryRow } from "./order-text.ts";
import { minute, type Row, table } from "./output.ts";

const namedRow = (delivery: DeliveryView): Row => [delivery.order_label, delivery.receiver, ...deliveryRow(delivery)];

function addDeliveries(program: Command): void {
  const deliveries = program.command("deliveries").description("webhooks and emails that could not be delivered");
  addListing(deliveries, "failed", "list those that were given up", "/deliveries/failed", "deliveries", namedRow);
  withAdminOptions(deliveries.command("replay <id>").description("try one again that was given up")).action(
    async (id: string, flags: AdminFlags) => {
      const delivery = await callAdmin<DeliveryView>(flags, `/deliveries/${encodeURIComponent(id)}/replay`, {});
      print(flags, delivery, table([deliveryRow(delivery)]));
    },
  );
  withAdminOptions(deliveries.command("dismiss <ids...>").description("take given-up ones off the list")).action(
    async (ids: string[], flags: AdminFlags) => {
      const answer = await callAdmin<{ dismissed: number }>(flags, "/deliveries/dismiss", { ids });
      print(flags, answer, [`Dismissed: ${answer.dismissed}.`]);
    },
  );
  withAdminOptions(deliveries.command("try <receiver>").description("try now all that waits for a receiver"))
    // Its id, which `tillgate waiting` gives, may begin with a dash.
    .allowUnknownOption()
    .action(async (id: string, flags: AdminFlags) => {
      const answer = await callAdmin<{ waiting: number }>(flags, `/receivers/${encodeURIComponent(id)}/try`, {});
      print(flags, answer, [`Trying ${answer.waiting} now. See the outcome with: tillgate waiting`]);
    });
}

async function testNotices(flags: AdminFlags): Promise<void> {
  const answer = await callAdmin<{ notices: TestedNotice[] }>(flags, "/notices/test", {});
  const rowOf = ({ type, to, error }: TestedNotice): Row => [type, to, error ? `failed: ${error}` : "accepted"];
  print(flags, answer, table(answer.notices.map(rowOf)));
  if (answer.notices.some(({ error }) => error)) process.exitCode = 1;
}

const receiverRows = ({ id, name, since, waiting, oldest }: ReceiverView): Row[] => [
  [
    `${name}: ${waiting} waiting since ${minute(since)}${oldest.order_label ? `, first for order ${oldest.order_label}` : ""}`,
  ],
  [`  ${oldest.last_error}`],
  [`  Try now: tillgate deliveries try ${id}`],
];

const disputeRow = ({ order_label, amount, currency, opened_at }: DisputeView): Row => [
  `Order ${order_label}: ${formatAmount(amount, currency)} is disputed since ${minute(opened_at)}`,
];

async function showWaiting(flags: AdminFlags): Promise<void> {
  const waiting = await callAdmin<Waiting>(flags, "/waiting");
  const counted = (about: string, count: number, command: string): Row[] =>
    count > 0
      ? [[`${about}: ${count}${count === waiting.most_counted ? " or more" : ""}. See: tillgate ${command}`]]
      : [];
  const rows = [
    ...waiting.receivers.flatMap(receiverRows),
    ...waiting.disputes.map(disputeRow),
    ...counted("Stock holds", waiting.holds.length, "holds"),
    ...counted("Flags", waiting.flags, "attention"),
    ...counted("Webhooks and emails that were given up", waiting.given_up, "deliveries"),
  ];
  print(flags, waiting, rows.length === 0 ? ["Nothing waits for you."] : table(rows));
}

export function addNoticeCommands(program: Command): void {
  withAdminOptions(
    program.command("waiting").description("what waits for you: receivers that are down, disputes, holds and flags"),
  ).action(showWaiting);
  addDeliveries(program);
  const notices = program.command("notices").description("how you hear of orders, disputes and flags");
  withAdminOptions(notices.command("test").description("send a test notice, and say whether it was accepted")).action(
    testNotices,
  );
}
