// Tells the merchant of a new flag. A notice that fails raises no flag, so none can lead to another.
import type { Flag } from "@tillgate/admin-api";
import type { Delivery } from "../../ports/records/delivery.ts";
import { utcDay } from "../days.ts";
import { digestOf } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { notYetQueued } from "./delivery.ts";
import { deliveriesFor, type Notice, orderPage } from "./merchant.ts";

/** A flag that comes and goes is told once a day. */
export async function flagNotices(
  { store, now, notices }: Pick<Runtime, "store" | "now" | "notices">,
  id: string,
  flag: Flag,
): Promise<Delivery[]> {
  // A dispute has notices of its own.
  if (!notices || flag.type === "payment_disputed") return [];
  const notice: Notice = {
    name: digestOf(id, utcDay(now())),
    type: "flag.raised",
    data: { flag: { id, ...flag } },
    orderId: flag.order_id,
    subject: `Needs your attention: ${flag.type.replaceAll("_", " ")}`,
    paragraphs: [[flag.content]],
    page: flag.order_id ? orderPage(flag.order_id) : "attention",
  };
  return notYetQueued(store, deliveriesFor(notices, notice, now()));
}
