// How large a run is, and what grows with that.
export const SEED = process.env.FAULT_SEED ?? "1";
export const PURCHASES = Number(process.env.FAULT_PURCHASES ?? 2200);

/** Enough to keep two cores busy. More would only leave more completions to wait out their leases after each kill. */
export const LANES = Math.min(Math.max(16, Math.round(PURCHASES / 40)), 64);
/** With those that are stuck. Without a bound, a gateway that falls behind would be buried in retries. */
export const MOST_UNDER_WAY = 400;
export const KILLS = Math.max(4, Math.floor(Math.sqrt(PURCHASES / 5)));

/** So that each is contended as much at any size. */
export const MEMBERS = Math.round((LANES * 3) / 8);
export const GIFT_CARDS = Math.round(LANES / 4);
