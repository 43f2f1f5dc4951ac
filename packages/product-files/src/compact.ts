// Keeps what is held for every row small, since a file can have 100,000 of them.

/** An array that was grown keeps room for 16 more entries. Its copy does not. */
export function compact<Entry>(entries: readonly Entry[]): Entry[] {
  return entries.slice();
}

/** Appends without spare room while the array is short, and in constant time once it is long. */
export function appended<Entry>(entries: Entry[], entry: Entry): Entry[] {
  if (entries.length < 4) return entries.concat([entry]);
  entries.push(entry);
  return entries;
}

/** Gives one copy of a text that many rows repeat, such as a size, a tag or a brand. */
export function textPool(): (text: string) => string {
  const pool = new Map<string, string>();
  return (text) => {
    if (!pool.has(text)) pool.set(text, text);
    return pool.get(text) ?? text;
  };
}
