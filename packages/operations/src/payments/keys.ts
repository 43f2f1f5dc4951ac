// The key of one attempt to complete. It names its checkout, so that a processor's webhook can be traced back.
import { newSecret } from "../kernel/ids.ts";

export function attemptKey(checkoutId: string): string {
  return `${checkoutId}.${newSecret()}`;
}

export function checkoutIdOf(key: string): string {
  return key.replace(/\..*/s, "");
}
