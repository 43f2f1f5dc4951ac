// Cuts long lists into pieces that one statement or one short transaction can take.

/** Keeps a statement's parameters well below any database's limit. */
const BATCH_ROWS = 500;

/** A batch ends with the entry that fills it. */
export function* batches<Entry>(
  entries: readonly Entry[],
  rowsOf: (entry: Entry) => number = () => 1,
): Generator<Entry[]> {
  let batch: Entry[] = [];
  let rows = 0;
  for (const entry of entries) {
    batch.push(entry);
    rows += rowsOf(entry);
    if (rows < BATCH_ROWS) continue;
    yield batch;
    batch = [];
    rows = 0;
  }
  if (batch.length > 0) yield batch;
}
