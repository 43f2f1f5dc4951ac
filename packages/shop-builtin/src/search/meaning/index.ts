// Search by meaning: its work in the background, and what the catalog asks of it.
import { setMaxListeners } from "node:events";
import { type Loop, repeat, resolveFlag, withinTime } from "@tillgate/operations";
import type { Database } from "@tillgate/store";
import type { ShopDatabase, Tables } from "../../tables.ts";
import { EndpointError, embedder } from "./endpoint.ts";
import { FLAG, Health, type Surroundings, warningOf } from "./health.ts";
import { indexer } from "./indexer.ts";
import type { Nearest } from "./merge.ts";
import { finder } from "./queries.ts";
import type { EmbeddingsSettings } from "./settings.ts";
import { sweepVectors } from "./stored.ts";

const STEP_PAUSE_MS = 1000;
/** How long a start waits to hear of a wrong setting. After that, the flag tells of it. */
const START_PATIENCE_MS = 1000;

export interface MeaningOptions extends Surroundings {
  database: Database;
  /** Without them, what an earlier run has left is cleared away. */
  settings: EmbeddingsSettings | undefined;
}

export interface Meaning {
  nearest?: Nearest;
  /** Once the shop's tables are there. Gives the warnings. */
  start(): Promise<string[]>;
  close(): Promise<void>;
}

function turnedOff(tables: ShopDatabase, around: Surroundings, closing: AbortController): Meaning {
  let ended: Promise<void> | undefined;
  return {
    async start() {
      await resolveFlag(around, FLAG);
      ended = sweepVectors(tables, () => false, around.now(), closing.signal).catch((err: unknown) =>
        around.log.error({ err }, "background work failed"),
      );
      return [];
    },
    async close() {
      closing.abort();
      await ended;
    },
  };
}

export function searchByMeaning({ database, settings, ...around }: MeaningOptions): Meaning {
  const tables = database.withTables<Tables>() as ShopDatabase;
  const closing = new AbortController();
  if (!settings) return turnedOff(tables, around, closing);
  const { signal } = closing;
  // Each call under way listens.
  setMaxListeners(0, signal);
  const health = new Health(embedder(settings, signal), around);
  const index = indexer(tables, settings, health, around, signal);
  const find = finder(settings, health, around, signal);
  let loop: Loop | undefined;
  let onChecked: (warnings: string[]) => void = () => {};

  async function work(): Promise<void> {
    if (health.isPaused) return;
    try {
      const dimensions = health.dimensions ?? (await health.probe());
      onChecked([]);
      if (await index.step(dimensions)) loop?.wake();
      await health.clearFlag();
    } catch (error) {
      if (!(error instanceof EndpointError)) throw error;
      if (signal.aborted) return;
      onChecked([warningOf(error)]);
      health.fail(error);
      await health.flagIfLasting(error);
    }
  }

  return {
    async nearest(query, generation) {
      const { products } = index;
      const isCurrent = products?.generation === generation;
      if (!isCurrent || health.dimensions === undefined) loop?.wake();
      return isCurrent ? find(query, products) : [];
    },
    start() {
      const checked = new Promise<string[]>((resolve) => {
        onChecked = resolve;
      });
      loop = repeat(work, STEP_PAUSE_MS, signal, around.log);
      return withinTime(checked, START_PATIENCE_MS).catch(() => []);
    },
    async close() {
      closing.abort();
      await loop?.ended;
      // If the database is away, the lease runs out.
      await index.leave().catch(() => {});
    },
  };
}
