// The days that figures and flags are kept by.

export const DAY_MS = 86_400_000;

/** YYYY-MM-DD, in UTC. */
export const utcDay = (time: number): string => new Date(time).toISOString().slice(0, 10);
