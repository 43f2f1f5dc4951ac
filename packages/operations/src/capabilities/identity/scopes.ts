// What a customer can allow a platform to do.
import { CHECKOUT_MANAGE, ORDER_READ } from "@tillgate/protocol";

export interface ScopeChoices {
  /** Whether only a customer can check out. */
  checkoutNeedsAccount: boolean;
}

/** Every scope that a platform may ask for, with its description. */
export const SCOPES: Readonly<Record<string, string>> = {
  [ORDER_READ]: "See your orders at this shop, with their items, addresses and delivery.",
  [CHECKOUT_MANAGE]: "Prepare and place orders in your name.",
};

/** Listing a scope says that its operations need a customer, so the checkout's is listed only where that is so. */
export function offeredScopes({ checkoutNeedsAccount }: ScopeChoices): string[] {
  return checkoutNeedsAccount ? [ORDER_READ, CHECKOUT_MANAGE] : [ORDER_READ];
}
