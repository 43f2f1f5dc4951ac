// How often one caller may call. The store does the counting, so replicas share each limit.
import { Fault } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";
import type { Store } from "../../ports/store.ts";
import { digestOf } from "../ids.ts";

/** Counts one event under the key, and throws `rate_limited` past the limit. With no limit, it does nothing. */
export async function countPerMinute(
  store: Store,
  what: string,
  key: string,
  limit: number | undefined,
): Promise<void> {
  if (limit === undefined) return;
  const { count, msLeft } = await store.tally(digestOf(what, key), 60_000);
  if (count <= limit) return;
  const retryAfter = Math.max(1, Math.ceil(msLeft / 1000));
  throw new Fault("rate_limited", `The limit of ${limit} ${what} a minute is used up.`, { retryAfter });
}

/** One IPv6 subscriber holds a whole /64, so that is what gets counted. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}
