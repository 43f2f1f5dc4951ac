// Values that are made at first start and kept, such as the merchant's signing key.
import { Conflict, type Store } from "./ports/store.ts";

/** Processes that start at the same moment all end up with the value of the one that stored it first. */
export async function keptValue<Value>(
  store: Store,
  id: string,
  now: number,
  make: () => Promise<Value>,
): Promise<Value> {
  const stored = await store.get("notes", id);
  if (stored) return stored.value as Value;
  const value = await make();
  try {
    await store.commit([{ kind: "notes", record: { id, revision: 1, createdAt: now, value } }]);
    return value;
  } catch (error) {
    if (error instanceof Conflict) return keptValue(store, id, now, make);
    throw error;
  }
}
