// Keeps the vectors of the live catalog, and fetches those that are missing.
import { collection, newId } from "@tillgate/operations";
import { liveGeneration } from "../../catalog/live.ts";
import type { ShopDatabase } from "../../tables.ts";
import { EndpointError } from "./endpoint.ts";
import type { Health, Surroundings } from "./health.ts";
import { learn, type Missing, type ProductVectors, readProducts } from "./products.ts";
import type { EmbeddingsSettings } from "./settings.ts";
import { storedVectors, storeVectors, sweepVectors } from "./stored.ts";
import { nearestTo, type Vector } from "./vectors.ts";

/** OpenAI takes 2,048 texts and 300,000 tokens. A model on a CPU must get through them in time. */
const TEXTS_AT_ONCE = 32;
const BATCH_TIMEOUT_MS = 120_000;
const LEASE_MS = BATCH_TIMEOUT_MS + 30_000;
/** How often unused vectors are removed and refused texts are tried again, if no import comes first. */
const REREAD_MS = 6 * 3_600_000;

export interface Indexer {
  /** Undefined until the stored vectors have been read. */
  readonly products: ProductVectors | undefined;
  /** Does a little of the work, and says whether more can be done at once. Throws an `EndpointError`. */
  step(dimensions: number): Promise<boolean>;
  /** Lets another replica go on at once. */
  leave(): Promise<void>;
}

export function indexer(
  database: ShopDatabase,
  settings: EmbeddingsSettings,
  health: Health,
  { store, now, log }: Surroundings,
  closing: AbortSignal,
): Indexer {
  const leases = collection<{ holder: string; until: number }>(store, now, "embedding_leases");
  const holder = newId("gateway");
  let isHolding = false;
  let products: ProductVectors | undefined;
  let readAt = 0;
  let reportedGeneration: number | undefined;

  /** One replica pays, and the others read what it stores. */
  async function takeLease(): Promise<boolean> {
    const own = { holder, until: now() + LEASE_MS };
    const lease = await leases.update(settings.name, (held) =>
      held && held.holder !== holder && held.until > now() ? held : own,
    );
    isHolding = lease === own;
    return isHolding;
  }

  async function leave(): Promise<void> {
    if (isHolding)
      await leases.update(settings.name, (held) => (held && held.holder !== holder ? held : { holder, until: 0 }));
    isHolding = false;
  }

  /** Halves a batch that is refused, so that one text does not keep the others out. */
  async function fetchBatch(into: ProductVectors, batch: Missing[]): Promise<void> {
    try {
      const texts = batch.map(({ text }) => text);
      const vectors = await health.embed(texts, BATCH_TIMEOUT_MS);
      const entries = batch.map(({ key }, index): [string, Vector] => [key, vectors[index] as Vector]);
      await storeVectors(database, entries);
      for (const entry of entries) learn(into, entry);
    } catch (error) {
      if (!(error instanceof EndpointError && error.mayBeTheText)) throw error;
      // If this fails too, it was not the texts.
      await health.probe();
      if (batch.length > 1) {
        await fetchBatch(into, batch.slice(0, batch.length >> 1));
        return fetchBatch(into, batch.slice(batch.length >> 1));
      }
      for (const { key, productId } of batch) {
        into.missing.delete(key);
        log.warn({ product: productId, status: error.status }, "the embeddings endpoint refuses a product's text");
      }
    }
  }

  async function loadStored(into: ProductVectors, keys: string[]): Promise<void> {
    for await (const entry of storedVectors(database, keys)) learn(into, entry);
  }

  async function current(dimensions: number): Promise<ProductVectors> {
    const generation = await liveGeneration(database);
    if (products?.generation === generation && products.dimensions === dimensions && now() - readAt < REREAD_MS)
      return products;
    const read = await readProducts(database, settings, { generation, dimensions }, products);
    await loadStored(read, [...read.missing.keys()]);
    [products, readAt] = [read, now()];
    await sweepVectors(database, (key) => read.known.has(key) || read.missing.has(key), now(), closing);
    return read;
  }

  /** Each model has its own level for texts that have nothing in common, so the merchant is told where this one's is. */
  async function report({ generation, known }: ProductVectors): Promise<void> {
    if (reportedGeneration === generation || !health.nonsense) return;
    reportedGeneration = generation;
    const [best] = await nearestTo(health.nonsense, [...known.values()], 0);
    const level = Math.ceil((best?.similarity ?? 0) * 100) / 100;
    log.info({ texts: known.size, nonsense_similarity: level }, "search by meaning is ready");
    if (level > settings.min_similarity)
      log.warn(
        {},
        `A query that means nothing finds products. Set shop.search.embeddings.min_similarity above ${level}.`,
      );
  }

  function nextBatch({ missing }: ProductVectors): Missing[] {
    const batch: Missing[] = [];
    for (const each of missing.values()) if (batch.push(each) === TEXTS_AT_ONCE) break;
    return batch;
  }

  return {
    get products() {
      return products;
    },
    leave,
    async step(dimensions) {
      const into = await current(dimensions);
      const batch = nextBatch(into);
      if (batch.length === 0) {
        await leave();
        await report(into);
        return false;
      }
      // Before the look into the table, so that all that the last holder stored is seen. Replicas go in one order.
      const mayFetch = await takeLease();
      const keys = batch.map(({ key }) => key);
      await loadStored(into, keys);
      if (keys.some((key) => into.known.has(key))) return true;
      if (mayFetch) await fetchBatch(into, batch);
      return mayFetch;
    },
  };
}
