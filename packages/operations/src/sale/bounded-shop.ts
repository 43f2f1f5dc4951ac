// Holds a shop that is not our own to the port's promise: every call ends, and a failure is `unavailable`.
import { Fault } from "@tillgate/protocol";
import { withinTime } from "../kernel/background.ts";
import { intercepted, SHOP_PARTS } from "../kernel/intercept.ts";

/** Below a completion's lease, so that a call has been given up before another process takes over. */
const LONGEST_CALL_MS = 18_000;

async function bounded<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await withinTime(call(), LONGEST_CALL_MS);
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault("unavailable", "The shop is not answering. Try again shortly.", { cause, retryAfter: 5 });
  }
}

export function boundedShop<Shop extends object>(shop: Shop): Shop {
  return intercepted(shop, bounded, SHOP_PARTS);
}
