// How often one caller may call.
import { Fault } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export interface RateLimit {
  /** Counts one call, and throws `rate_limited` past the limit. */
  count(key: string): Promise<void>;
}

export function perMinute(points: number | undefined, what = "requests"): RateLimit {
  if (points === undefined) return { count: async () => {} };
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return {
    async count(key) {
      try {
        await limiter.consume(key);
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfter = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        throw new Fault("rate_limited", `The limit of ${points} ${what} a minute is used up.`, { retryAfter });
      }
    },
  };
}

/** One IPv6 subscriber holds a whole /64, so that is what gets counted. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}
