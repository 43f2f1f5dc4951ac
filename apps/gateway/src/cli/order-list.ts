// `tillgate orders list`.
import type { MerchantOrder, ShopView } from "@tillgate/admin-api";
import { OrderFilter, wallClock } from "@tillgate/operations";
import { type Command, Option } from "commander";
import { type AdminFlags, addListing, callAdmin } from "./admin-client.ts";
import { day } from "./days.ts";
import { orderRow } from "./order-text.ts";
import type { Row } from "./output.ts";

/** Times are the shop's, as the filter's days are. */
function rowIn(timezone: string, order: MerchantOrder): Row {
  const shown = wallClock(timezone, Date.parse(order.created_at)).toISOString();
  return orderRow(order).with(1, `${shown.slice(0, 16).replace("T", " ")} ${timezone}`);
}

export function addOrderList(orders: Command): void {
  const { options: statuses } = OrderFilter.shape.status.unwrap();
  let timezone = "UTC";
  addListing(
    orders,
    "list",
    "list orders, the newest first",
    "/orders",
    "orders",
    (order: MerchantOrder) => rowIn(timezone, order),
    ({ search, status, from, to }) => ({ q: search, status, from, to }),
  )
    .hook("preAction", async (command) => {
      // An older gateway names none.
      ({ timezone = "UTC" } = await callAdmin<Partial<ShopView>>(command.opts<AdminFlags>(), "/shop"));
    })
    .option("--search <words>", "a number, name, email, phone, product, or part of a tracking number")
    .addOption(
      new Option("--status <status>", "to_ship is all that is still to be sent or handed over").choices(statuses),
    )
    .option("--from <day>", "the first day, such as 2026-03-01, in the shop's time zone", day)
    .option("--to <day>", "the last day", day);
}
