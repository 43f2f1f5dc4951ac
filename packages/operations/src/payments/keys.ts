// The keys of one attempt to complete, and of its payments. They name their checkout, so that a processor's webhook can be traced back.
import { newSecret } from "../kernel/ids.ts";

export function attemptKey(checkoutId: string): string {
  return `${checkoutId}.${newSecret()}`;
}

export function paymentKey(attempt: string, index: number): string {
  return index === 0 ? attempt : `${attempt}.${index + 1}`;
}

export function checkoutIdOf(key: string): string {
  return key.replace(/\..*/s, "");
}
