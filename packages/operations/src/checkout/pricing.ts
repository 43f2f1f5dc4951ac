// A checkout's record from its contents, at the shop's current prices.
import { CHECKOUT } from "@tillgate/protocol";
import { asOwner, newOwned } from "../identity/caller.ts";
import { type Call, Failure } from "../module.ts";
import { revise } from "../ports/store.ts";
import type { Contents } from "../sessions/contents.ts";
import { extensionsIn, hasAnythingForSale, lineMessages } from "../sessions/present.ts";
import { price } from "../sessions/pricing.ts";
import { NO_LINES } from "./present.ts";
import type { CheckoutRecord } from "./record.ts";

export async function newCheckout(call: Call, contents: Contents): Promise<CheckoutRecord | Failure> {
  if (contents.lines.length === 0) return new Failure(NO_LINES);
  const { runtime, caller } = call;
  const priced = await price(runtime, contents, extensionsIn(call, CHECKOUT));
  if (!hasAnythingForSale(priced)) return new Failure(...lineMessages(priced));
  const now = runtime.now();
  return { ...newOwned("chk", asOwner(caller), now), ...priced, phase: "open", expiresAt: now + runtime.checkoutTtlMs };
}

export async function repriced(call: Call, record: CheckoutRecord, contents: Contents): Promise<CheckoutRecord> {
  const priced = await price(call.runtime, contents, extensionsIn(call, CHECKOUT), record);
  return revise(record, { ...priced, setback: undefined });
}
