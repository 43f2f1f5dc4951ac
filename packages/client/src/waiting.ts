// Follows a completion that a business has accepted, for as long as the platform has nothing to do for it.
import { setTimeout as sleep } from "node:timers/promises";
import { isObject } from "@tillgate/protocol";
import type { CallOptions } from "./options.ts";
import type { Checkout } from "./types.ts";

const POLL_MS = { first: 100, longest: 2000 };

export interface WaitOptions extends CallOptions {
  /** The ids of the actions that you have presented, or left to the buyer. They do not end the wait. */
  handled?: readonly string[];
  /** By default the connection's. */
  maxWaitMs?: number;
}

function hasNewAction({ actions }: Checkout, handled: readonly string[]): boolean {
  const outstanding = Object.values(actions ?? {}).flat();
  return outstanding.some((action) => !(isObject(action) && handled.includes(String(action.id))));
}

export async function waitForCheckout(
  read: () => Promise<Checkout>,
  { handled = [], maxWaitMs, signal }: WaitOptions & { maxWaitMs: number },
): Promise<Checkout> {
  const started = Date.now();
  for (let pause = POLL_MS.first; ; pause = Math.min(pause * 2, POLL_MS.longest)) {
    const checkout = await read();
    const next = Date.now() + pause;
    const isOutOfTime = next > started + maxWaitMs || next > Date.parse(checkout.expires_at ?? "");
    if (checkout.status !== "complete_in_progress" || hasNewAction(checkout, handled) || isOutOfTime) return checkout;
    await sleep(pause, undefined, { signal });
  }
}
