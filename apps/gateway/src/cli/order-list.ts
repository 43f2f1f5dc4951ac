// `tillgate orders list`.
import { OrderFilter } from "@tillgate/operations";
import { type Command, Option } from "commander";
import { addListing } from "./admin-client.ts";
import { day } from "./days.ts";
import { orderRow } from "./order-text.ts";

export function addOrderList(orders: Command): void {
  const { options: statuses } = OrderFilter.shape.status.unwrap();
  addListing(
    orders,
    "list",
    "list orders, the newest first",
    "/orders",
    "orders",
    orderRow,
    ({ search, status, from, to }) => ({ q: search, status, from, to }),
  )
    .option("--search <words>", "a number, name, email, phone, product, or part of a tracking number")
    .addOption(
      new Option("--status <status>", "to_ship is all that is still to be sent or handed over").choices(statuses),
    )
    .option("--from <day>", "the first day, such as 2026-03-01, in the shop's time zone", day)
    .option("--to <day>", "the last day", day);
}
