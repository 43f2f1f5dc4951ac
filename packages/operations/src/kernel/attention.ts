// What the gateway cannot resolve by itself, kept in front of the merchant until it is resolved or dismissed.
import type { Flag, FlagView } from "@tillgate/admin-api";
import type { Note } from "../ports/records/record.ts";
import { utcDay } from "./days.ts";
import { retryingConflicts, revise, successor } from "./revisions.ts";
import type { Runtime } from "./runtime.ts";

export const ATTENTION = "attention";
const CLEARED_KEPT_MS = 30 * 24 * 3_600_000;

const noteId = (id: string): string => `${ATTENTION}:${id}`;

export function viewFlag({ id, createdAt, value }: Note): FlagView {
  return { id: id.slice(noteId("").length), created_at: new Date(createdAt).toISOString(), ...(value as Flag) };
}

/** Raising an id again does nothing, also after it has been dismissed. */
export function raiseFlag({ store, now, log }: Runtime, id: string, flag: Flag): Promise<void> {
  return retryingConflicts(async () => {
    if (await store.get("notes", noteId(id))) return;
    await store.commit([
      { kind: "notes", record: { ...successor(noteId(id), undefined, now()), group: ATTENTION, value: flag } },
    ]);
    log.error({ flag: id, ...flag }, "something needs the merchant's attention");
  });
}

/** For a state that lasts until `resolveFlag`. Once it has been dismissed, only other words raise it again. */
export function raiseStandingFlag(
  { store, now, log }: Pick<Runtime, "store" | "now" | "log">,
  id: string,
  flag: Flag,
): Promise<void> {
  return retryingConflicts(async () => {
    const note = await store.get("notes", noteId(id));
    if ((note?.value as Flag | undefined)?.content === flag.content) return;
    await store.commit([
      { kind: "notes", record: { ...successor(noteId(id), note, now()), group: ATTENTION, value: flag } },
    ]);
    log.error({ flag: id, ...flag }, "something needs the merchant's attention");
  });
}

/** Leaves no trace of the flag, so that the same trouble can raise it again. */
export function resolveFlag({ store }: Pick<Runtime, "store">, id: string): Promise<void> {
  return retryingConflicts(async () => {
    const note = await store.get("notes", noteId(id));
    if (note) await store.commit([{ kind: "notes", record: revise(note, {}), remove: true }]);
  });
}

/** For what a stranger decides how often it happens. It never fails the call. */
export function raiseDailyFlag(runtime: Runtime, cause: string, flag: Flag): Promise<void> {
  const id = `${cause}_${utcDay(runtime.now())}`;
  return raiseFlag(runtime, id, { ...flag, content: `${flag.content} This is flagged once a day.` }).catch(
    (err: unknown) => runtime.log.error({ flag: id, err }, "a flag could not be raised"),
  );
}

/** False if there is no such flag. */
export function clearFlag({ store, now }: Runtime, id: string): Promise<boolean> {
  return retryingConflicts(async () => {
    const note = await store.get("notes", noteId(id));
    if (note?.group !== ATTENTION) return false;
    await store.commit([
      { kind: "notes", record: revise(note, { group: undefined, purgeAt: now() + CLEARED_KEPT_MS }) },
    ]);
    return true;
  });
}
