// What the gateway cannot resolve by itself, kept in front of the merchant until it is resolved or dismissed.
import type { Flag, FlagView } from "@tillgate/admin-api";
import type { Delivery } from "../ports/records/delivery.ts";
import type { Note } from "../ports/records/record.ts";
import { utcDay } from "./days.ts";
import { flagNotices } from "./outbox/flag-notices.ts";
import { queued, withinNoticeBudget } from "./outbox/merchant.ts";
import { retryingConflicts, revise, successor } from "./revisions.ts";
import type { Runtime } from "./runtime.ts";

export const ATTENTION = "attention";
const CLEARED_KEPT_MS = 30 * 24 * 3_600_000;

const noteId = (id: string): string => `${ATTENTION}:${id}`;

export function viewFlag({ id, createdAt, value }: Note): FlagView {
  return { id: id.slice(noteId("").length), created_at: new Date(createdAt).toISOString(), ...(value as Flag) };
}

type Flagging = Pick<Runtime, "store" | "now" | "log" | "notices">;

/** The flag and its notices are one commit, so of several replicas only one tells of it. */
async function commitFlag(
  { store, now, log }: Flagging,
  id: string,
  flag: Flag,
  previous: Note | undefined,
  notices: Delivery[],
): Promise<void> {
  const record = { ...successor(noteId(id), previous, now()), group: ATTENTION, value: flag };
  await store.commit([{ kind: "notes", record }, ...queued(notices)]);
  log.error({ flag: id, ...flag }, "something needs the merchant's attention");
}

/** Raising an id again does nothing, also after it has been dismissed. */
export function raiseFlag(runtime: Runtime, id: string, flag: Flag): Promise<void> {
  return retryingConflicts(async () => {
    if (await runtime.store.get("notes", noteId(id))) return;
    const notices = await withinNoticeBudget(runtime, flag.type, await flagNotices(runtime, id, flag));
    await commitFlag(runtime, id, flag, undefined, notices);
  });
}

/** For a state that lasts until `resolveFlag`. Once it has been dismissed, only other words raise it again. */
export function raiseStandingFlag(runtime: Flagging, id: string, flag: Flag): Promise<void> {
  return retryingConflicts(async () => {
    const note = await runtime.store.get("notes", noteId(id));
    if ((note?.value as Flag | undefined)?.content === flag.content) return;
    await commitFlag(runtime, id, flag, note, await flagNotices(runtime, id, flag));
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
