// Removes a collection's value, such as one that may be used only once.
import type { Collection } from "./collection.ts";
import { retryingConflicts } from "./revisions.ts";
import type { Runtime } from "./runtime.ts";

/** Deletes a value and gives it. Of several calls at once, only one gets it. */
export function takeFrom<Value>(
  { store }: Runtime,
  values: Collection<Value>,
  key: string,
): Promise<Value | undefined> {
  return retryingConflicts(async () => {
    const removal = await values.prepareRemoval(key);
    if (removal.length === 0) return undefined;
    const value = await values.read(key);
    await store.commit(removal);
    return value;
  });
}
