// The search index: for each term, its orders in the order of time.
import { hash } from "node:crypto";
import type { OrderListing } from "@tillgate/operations";
import { type RawBuilder, sql } from "kysely";
import { isPostgres } from "../database.ts";
import { prepared } from "../prepared.ts";
import type { Entry, OrderTables, Posting } from "./tables.ts";

/** How far down each term's list a search looks to tell which is the rarest. */
const STRETCH = { first: 200, growth: 4, most: 12_800 };

/** 48 bits of a digest: short whatever the term, and no buyer's name is left as text in an index's inner pages. */
export const numberOfTerm = (term: string): number => Number.parseInt(hash("sha256", term).slice(0, 12), 16);

function posting(tables: OrderTables, which: RawBuilder<unknown>): RawBuilder<unknown> {
  const each = isPostgres(tables) ? sql`json_array_elements_text(terms::json)` : sql`json_each(terms)`;
  return sql`insert into order_terms (term, created_at, id)
    select cast(value as bigint), created_at, order_entries.id from order_entries, ${each}
    where ${which} order by 1, 2 on conflict do nothing`;
}

/** `which` is a condition on `order_entries`. */
export async function postTerms(tables: OrderTables, which: RawBuilder<unknown> = sql`true`): Promise<void> {
  await posting(tables, which).execute(tables);
}

export const postTermsOf = prepared((tables: OrderTables, id: string) => ({
  compile: () => posting(tables, sql`order_entries.id = ${id}`).compile(tables),
}));

/** Takes out the terms that the order no longer has. */
export async function withdrawTerms(tables: OrderTables, before: Entry, after: Entry | undefined): Promise<void> {
  const kept = new Set<number>(JSON.parse(after?.terms ?? "[]"));
  const gone = (JSON.parse(before.terms) as number[]).filter((term) => !kept.has(term));
  if (gone.length === 0) return;
  await tables
    .deleteFrom("order_terms")
    .where("term", "in", gone)
    .where("created_at", "=", before.created_at)
    .where("id", "=", before.id)
    .execute();
}

type Place = Omit<Posting, "term">;

/** The rarer a term is among the orders `within`, the further back a stretch of its list reaches. Without an `end`, that is all of it. */
async function rarestOf(
  tables: OrderTables,
  terms: readonly number[],
  within: RawBuilder<unknown>,
  stretch: number,
): Promise<{ term?: number; end?: Place }> {
  if (terms.length < 2) return { term: terms[0] };
  let rarest: { term?: number; end?: Place } = {};
  for (const term of terms) {
    const { rows } = await sql<Place>`select created_at, id from order_terms where term = ${term} and ${within}
      order by created_at desc, id desc limit 1 offset ${stretch}`.execute(tables);
    const [end] = rows;
    if (!end) return { term };
    if (!rarest.end || end.created_at < rarest.end.created_at) rarest = { term, end };
  }
  return rarest;
}

/**
 * Walks the rarest term's list from its newest order, and looks each order up in the other lists. It chooses anew after
 * each stretch, since a term such as "to ship" is common among the newest orders and absent from the rest.
 */
export async function bodiesWith(
  tables: OrderTables,
  terms: readonly string[],
  { after, since = 0, limit }: OrderListing,
): Promise<string[]> {
  const numbers = terms.map(numberOfTerm);
  const bodies: string[] = [];
  let start: Place | undefined = after && { created_at: after.createdAt, id: after.id };
  for (let stretch = STRETCH.first; ; stretch = Math.min(stretch * STRETCH.growth, STRETCH.most)) {
    const isOlder = start ? sql`(created_at, id) < (${start.created_at}, ${start.id})` : sql`true`;
    const isWanted = sql`created_at >= ${since}`;
    const { term, end } = await rarestOf(tables, numbers, sql`${isOlder} and ${isWanted}`, stretch);
    if (term === undefined) return [];
    // With `exists`, PostgreSQL may choose a join that reads a common term's whole list.
    const lookups = numbers
      .filter((other) => other !== term)
      .map(
        (other) => sql`and (select true from order_terms other
          where other.term = ${other} and other.created_at = walked.created_at and other.id = walked.id)`,
      );
    const { rows } = await sql<{ body: string | null }>`
      select (select body from orders where orders.id = walked.id) as body from order_terms walked
      where term = ${term} and ${isOlder} and ${end ? sql`(created_at, id) >= (${end.created_at}, ${end.id})` : isWanted}
      ${sql.join(lookups, sql` `)}
      order by created_at desc, id desc limit ${limit - bodies.length}`.execute(tables);
    // A removed order keeps its terms while it is in the backlog.
    bodies.push(...rows.flatMap(({ body }) => body ?? []));
    if (!end || bodies.length >= limit) return bodies;
    start = end;
  }
}
