// The searches that found nothing.
import type { EmptySearch } from "@tillgate/admin-api";
import type { SearchAnswer, SearchRequest } from "@tillgate/protocol";
import { type CallReport, proofOf } from "../../kernel/insight/report.ts";
import type { Store } from "../../ports/store.ts";
import { DailyNotes } from "./daily-notes.ts";
import { keptQuery } from "./impersonal.ts";
import { mostFrequentFirst, type Row, type RowRules, Rows } from "./rows.ts";

/** Before today. It is short because no rule can tell a person's name from a product's. */
const KEPT_DAYS = 29;
const LISTED = 100;

interface SearchRow extends Row {
  query?: string;
  filtered: boolean;
}

const A_DAY: RowRules<SearchRow> = {
  room: { none: 50, signed: 100, registered: 200 },
  keyOf: ({ query, filtered, proof }) => (query === undefined ? "" : `${proof} ${filtered} ${query}`),
  unnamed: ({ count, at }) => ({ proof: "none", filtered: false, count, at }),
};

export class EmptySearches extends DailyNotes<SearchRow[], Rows<SearchRow>> {
  constructor(store: Store) {
    const name = "insight:empty-searches";
    super(store, { prefix: name, group: name, keptDays: KEPT_DAYS, empty: () => new Rows(A_DAY) });
  }

  count(report: CallReport, at: number): void {
    const { operation, outcome } = report;
    if (operation !== "search_catalog" || outcome?.status !== "success" || report.probing) return;
    const { products, pagination } = outcome.body as SearchAnswer;
    if (products.length > 0 || pagination?.has_next_page) return;
    const asked = report.input as SearchRequest;
    if (!asked.query?.trim() || asked.pagination?.cursor) return;
    const query = keptQuery(asked.query);
    const filtered = query !== undefined && Object.keys(asked.filters ?? {}).length > 0;
    this.dayOf(at).count({ query, filtered, proof: proofOf(report), count: 1, at });
  }

  /** The most frequent first. The last has no query, and counts all the rest. */
  async list(firstDay: string, now: number): Promise<EmptySearch[]> {
    const all = (await this.since(firstDay, now)).flatMap(([, rows]) => rows);
    const together = (rows: SearchRow[], room: number): SearchRow[] =>
      new Rows({ ...A_DAY, room: { none: room, signed: 0, registered: 0 } }).add(rows).stored();
    const ranked = together(
      all.map((row) => ({ ...row, proof: "none" })),
      all.length,
    ).sort(mostFrequentFirst);
    return together(ranked, LISTED)
      .sort((a, b) => Number(a.query === undefined) - Number(b.query === undefined))
      .map(({ query, filtered, count, at }) => ({ query, filtered, count, last_at: new Date(at).toISOString() }));
  }
}
