// All that waits for the merchant, from reads whose cost does not grow with the shop.
import type { Waiting } from "@tillgate/admin-api";
import { ATTENTION } from "../kernel/attention.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { listOpenDisputes } from "../sale/order/open-disputes.ts";
import { listHolds } from "./holds.ts";
import { listReceiversDown } from "./receivers.ts";

const MOST_COUNTED = 100;

export async function whatWaits(runtime: Runtime): Promise<Waiting> {
  const [receivers, disputes, holds, flags, givenUp] = await Promise.all([
    listReceiversDown(runtime),
    listOpenDisputes(runtime, MOST_COUNTED),
    listHolds(runtime),
    runtime.store.list("notes", { group: ATTENTION, limit: MOST_COUNTED }),
    runtime.store.list("outbox", { group: "failed", limit: MOST_COUNTED }),
  ]);
  return { receivers, disputes, holds, flags: flags.length, given_up: givenUp.length, most_counted: MOST_COUNTED };
}
