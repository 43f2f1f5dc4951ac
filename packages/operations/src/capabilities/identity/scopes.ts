// What a customer can allow a platform to do.
import { CHECKOUT_MANAGE, ORDER_READ } from "@tillgate/protocol";

export interface ScopeChoices {
  /** Whether only a customer can check out. */
  checkoutNeedsAccount: boolean;
}

/** Listing a scope says that its operations need a customer, so the checkout's is listed only where that is so. */
export function offeredScopes({ checkoutNeedsAccount }: ScopeChoices): string[] {
  return checkoutNeedsAccount ? [ORDER_READ, CHECKOUT_MANAGE] : [ORDER_READ];
}
