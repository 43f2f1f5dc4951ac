// The order capability's operation.
import { ORDER } from "../capabilities.ts";
import { Order } from "../schemas/order.ts";
import { defineContract } from "./contract.ts";

export const getOrder = defineContract({
  name: "get_order",
  title: "Read an order",
  description: "Returns an order, with tracking and refunds, by a completed checkout's order.id.",
  capability: ORDER,
  resource: "order",
  route: { method: "GET", path: "/orders/{id}" },
  access: "order",
  effect: "read",
  signed: true,
  output: Order,
});
