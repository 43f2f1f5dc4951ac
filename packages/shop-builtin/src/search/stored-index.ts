// Keeps a generation's index as one row, so that it is built once, by the import, and a gateway only has to load it.
import { isPostgres, type Migration } from "@tillgate/store";
import { sql } from "kysely";
import { liveGeneration } from "../catalog/live.ts";
import { numbered } from "../catalog/rows.ts";
import { storedProducts } from "../catalog/stored.ts";
import type { ShopDatabase, Tables } from "../tables.ts";
import { IndexBuilder } from "./indexing.ts";
import { type IndexData, WordIndex } from "./word-index.ts";

const bytesOf = (list: Uint8Array | Uint32Array): Buffer => Buffer.from(list.buffer, list.byteOffset, list.byteLength);

/** From a copy, since the driver's bytes need not be aligned. */
const numbersOf = (bytes: Buffer): Uint32Array => new Uint32Array(new Uint8Array(bytes).buffer);

export async function saveIndex(database: ShopDatabase, generation: number, data: IndexData): Promise<void> {
  await database
    .insertInto("shop_indexes")
    .values({
      generation,
      words: data.words.join(" "),
      starts: bytesOf(data.starts),
      postings: bytesOf(data.postings),
      title_lengths: bytesOf(data.titleLengths),
    })
    .execute();
}

export async function loadIndex(database: ShopDatabase, generation: number): Promise<WordIndex> {
  const row = await database
    .selectFrom("shop_indexes")
    .selectAll()
    .where("generation", "=", generation)
    .executeTakeFirstOrThrow();
  return new WordIndex({
    words: row.words === "" ? [] : row.words.split(" "),
    starts: numbersOf(row.starts),
    postings: numbersOf(row.postings),
    titleLengths: row.title_lengths,
  });
}

/** Formats 1 and 2 had a full-text table for each generation. */
export const replaceFullTextTables: Migration = async (database) => {
  const bytes = isPostgres(database) ? "bytea" : "blob";
  await database.schema
    .createTable("shop_indexes")
    .addColumn("generation", "integer", (column) => column.primaryKey())
    .addColumn("words", "text", (column) => column.notNull())
    .addColumn("starts", bytes, (column) => column.notNull())
    .addColumn("postings", bytes, (column) => column.notNull())
    .addColumn("title_lengths", bytes, (column) => column.notNull())
    .execute();
  const tables = database.withTables<Tables>() as ShopDatabase;
  for (const { generation } of await tables.selectFrom("shop_generations").selectAll().execute()) {
    await sql`drop table if exists ${sql.table(`shop_search_${generation}`)}`.execute(database);
  }
  const live = await liveGeneration(tables);
  if (live === 0) return;
  const builder = new IndexBuilder();
  for (const { product } of numbered(await storedProducts(tables, live))) builder.add(product);
  await saveIndex(tables, live, builder.finish());
};
