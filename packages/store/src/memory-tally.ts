// Counts events in this process's memory, which is all that the one gateway on a SQLite file needs.
import type { Store } from "@tillgate/operations";
import { RateLimiterMemory } from "rate-limiter-flexible";

export function memoryTally(): Store["tally"] {
  // Only its counting is used. The caller holds the count against a limit.
  const counter = new RateLimiterMemory({ points: 0, duration: 0 });
  return async (key, windowMs) => {
    const { consumedPoints, msBeforeNext } = await counter.penalty(key, 1, { customDuration: windowMs / 1000 });
    return { count: consumedPoints, msLeft: Math.round(msBeforeNext) };
  };
}
