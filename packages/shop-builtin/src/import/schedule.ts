// Keeps the catalog up to date from its URL while the gateway runs, and flags it while it is not.
import {
  collection,
  type Logger,
  type NoticeSettings,
  raiseStandingFlag,
  repeat,
  resolveFlag,
  type Store,
  withinTime,
} from "@tillgate/operations";
import { ProductFileError } from "@tillgate/product-files";
import { type Database, migrate } from "@tillgate/store";
import { MIGRATIONS } from "../migrations.ts";
import type { ShopDatabase, Tables } from "../tables.ts";
import { followCatalog } from "./follow.ts";
import { liveOrigin } from "./origin.ts";
import { itemsIn, refresh, type Seen } from "./refresh.ts";
import type { Source } from "./source.ts";

const FLAG = "catalog_not_updated";
const DEFAULT_REFRESH_MS = 15 * 60_000;
const DUE_PAUSE_MS = 1000;
/** How long a start that has a catalog waits for a newer one. After that, the download goes on beside the calls. */
const START_PATIENCE_MS = 3000;
const NOTES_LOGGED = 10;

export interface UrlOptions {
  database: Database;
  store: Store;
  source: Source;
  refreshMs?: number;
  notices?: NoticeSettings;
  now(): number;
  log: Logger;
}

export interface UrlFollower {
  /** Why the start's own download was not taken. */
  warnings: string[];
  close(): Promise<void>;
}

/** The latest download of any replica. */
interface Attempt {
  startedAt: number;
  hasFailed?: boolean;
}

export const clearCatalogFlag = (store: Store): Promise<void> => resolveFlag({ store }, FLAG);

/** Once it resolves, there is a catalog to sell from. */
export async function followUrl(options: UrlOptions): Promise<UrlFollower> {
  const { database, store, source, refreshMs = DEFAULT_REFRESH_MS, now, log } = options;
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  const attempts = collection<Attempt>(store, now, "catalog_downloads");
  const closing = new AbortController();
  const { signal } = closing;
  let last: Seen | undefined;

  /** Of the replicas that find a download due, the one whose commit comes first makes it. */
  async function claim(isAtStart: boolean): Promise<boolean> {
    const own = { startedAt: now() };
    const isDue = ({ startedAt, hasFailed }: Attempt): boolean =>
      own.startedAt - startedAt >= (hasFailed ? Math.min(refreshMs, DEFAULT_REFRESH_MS) : refreshMs);
    return (
      (await attempts.update("latest", (latest) => (isAtStart || !latest || isDue(latest) ? own : latest))) === own
    );
  }

  /** Says what went wrong, if anything. */
  async function attempt(): Promise<string[]> {
    try {
      const { seen, file } = await refresh(tables, source, last, signal);
      last = seen;
      if (file) {
        const fields = { items: itemsIn(file), skipped: file.skipped.length, notes: file.notes.slice(0, NOTES_LOGGED) };
        log.info(fields, "the catalog was updated from its URL");
      }
      await clearCatalogFlag(store);
      return [];
    } catch (err) {
      if (signal.aborted) return [];
      if (!(err instanceof ProductFileError)) log.error({ err }, "the catalog could not be updated");
      const cause = err instanceof ProductFileError ? err.message : "The gateway's log has the error.";
      const content = `shop.catalog was not updated, so the shop sells at its earlier prices and stock. ${cause}`;
      await attempts.update("latest", (latest) => ({ startedAt: latest?.startedAt ?? now(), hasFailed: true }));
      await raiseStandingFlag(options, FLAG, { type: FLAG, content });
      return [content];
    }
  }

  const isFirst = (await liveOrigin(tables))?.currency !== source.currency;
  if (isFirst) await followCatalog(tables, source).then(() => clearCatalogFlag(store));
  await claim(true);
  const starting = isFirst ? Promise.resolve([]) : attempt();
  const warnings = await withinTime(starting, START_PATIENCE_MS).catch(() => []);
  const started = starting.catch((err: unknown) => log.error({ err }, "background work failed"));
  const whenDue = async (): Promise<unknown> => (await claim(false)) && attempt();
  const ended = started.then(() => repeat(whenDue, DUE_PAUSE_MS, signal, log).ended);
  return {
    warnings,
    close() {
      closing.abort();
      return ended;
    },
  };
}
