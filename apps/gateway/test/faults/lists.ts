// What the audits do with long lists, each in one pass.
export const ids = (found) => found.map(({ id }) => id);

/** Gives a function from a key to the items that have it. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return (key) => groups.get(key) ?? [];
}

export function duplicates(values) {
  const seen = new Set();
  return values.filter((value) => seen.has(value) || !seen.add(value));
}
