// What seldom changes in a shop is asked for once a minute.
const FRESH_MS = 60_000;

/** Keeps an answer for a minute, and a failure not at all. */
export function cached<Value>(now: () => number, load: () => Promise<Value>): () => Promise<Value> {
  let kept: { value: Promise<Value>; until: number } | undefined;
  return () => {
    if (kept && now() < kept.until) return kept.value;
    const value = load().catch((error: unknown) => {
      kept = undefined;
      throw error;
    });
    kept = { value, until: now() + FRESH_MS };
    return value;
  };
}
