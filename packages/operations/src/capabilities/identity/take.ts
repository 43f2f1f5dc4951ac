// For what may be used only once.
import type { Collection } from "../../kernel/collection.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";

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
