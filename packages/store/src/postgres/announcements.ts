// Tells the other replicas which records have been committed, through LISTEN and NOTIFY.
import { createHash, randomUUID } from "node:crypto";
import type { Kind, Watcher } from "@tillgate/operations";
import { sql } from "kysely";
import type { PostgresDatabase } from "./open.ts";
import { currentSchema } from "./schema.ts";
import { storable } from "./text.ts";

/** A completion commits its checkout several times within this. */
const GATHER_MS = 20;
const RETRY_MS = 1000;
/** Past this, the server has been away for long, and the listeners with it. */
const MOST_KEPT = 10_000;

/**
 * `watcher` hears of every replica's commits but this one's, which are told to the function that is returned. That comes
 * after a commit: the server lets only one transaction with a NOTIFY commit at a time, so those cannot share an fsync.
 */
export async function joinReplicas(database: PostgresDatabase, watcher: Watcher): Promise<Watcher> {
  const self = randomUUID();
  // A channel spans the database, and its name may have 63 bytes.
  const schema = createHash("sha256").update(await currentSchema(database));
  const channel = `tillgate_${schema.digest("hex").slice(0, 32)}`;
  await database.listen(channel, (payload) => {
    const [, sender, kind, id] = /^(\S+) (\S+) (.*)$/s.exec(payload) ?? [];
    if (id !== undefined && sender !== self) watcher(kind as Kind, id);
  });

  const untold = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let isClosing = false;

  function tellLater(payloads: string[], delayMs: number): void {
    for (const payload of payloads) if (untold.size < MOST_KEPT) untold.add(payload);
    if (!isClosing) timer ??= setTimeout(tell, delayMs);
  }

  async function tell(): Promise<void> {
    const payloads = [...untold];
    untold.clear();
    clearTimeout(timer);
    timer = undefined;
    if (payloads.length === 0) return;
    await sql`select count(pg_notify(${channel}, payload)) from unnest(${payloads}::text[]) as payload`
      .execute(database)
      .catch(() => tellLater(payloads, RETRY_MS));
  }

  database.beforeClosing(() => {
    isClosing = true;
    return tell();
  });
  // One payload that the server refuses would keep the others from being told.
  return (kind, id) => tellLater([`${self} ${kind} ${storable(id).slice(0, 2000)}`], GATHER_MS);
}
