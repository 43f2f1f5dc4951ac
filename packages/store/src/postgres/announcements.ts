// Tells the other replicas which records a commit wrote, through LISTEN and NOTIFY.
import { createHash, randomUUID } from "node:crypto";
import type { Kind, Watcher, Write } from "@tillgate/operations";
import { type QueryExecutorProvider, sql } from "kysely";
import type { PostgresDatabase } from "./open.ts";
import { currentSchema } from "./schema.ts";

/** Call it inside the commit's transaction. The server then sends the news if, and only if, that commits. */
export type Announce = (transaction: QueryExecutorProvider, writes: readonly Write[]) => Promise<void>;

/** `watcher` hears of every replica's commits but this one's. */
export async function joinReplicas(database: PostgresDatabase, watcher: Watcher): Promise<Announce> {
  const self = randomUUID();
  // A channel spans the database, and its name may have 63 bytes.
  const schema = createHash("sha256").update(await currentSchema(database));
  const channel = `tillgate_${schema.digest("hex").slice(0, 32)}`;
  await database.listen(channel, (payload) => {
    const [, sender, kind, id] = /^(\S+) (\S+) (.*)$/s.exec(payload) ?? [];
    if (id !== undefined && sender !== self) watcher(kind as Kind, id);
  });
  return async (transaction, writes) => {
    if (writes.length === 0) return;
    const calls = writes.map(({ kind, record }) => sql`pg_notify(${channel}, ${`${self} ${kind} ${record.id}`})`);
    await sql`select ${sql.join(calls)}`.execute(transaction);
  };
}
