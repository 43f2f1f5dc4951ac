// What the merchant should know of a file that was read: what it gives away, and the columns that were passed over.
import { quoted } from "./error.ts";
import { fold } from "./headers.ts";
import type { Note, Variant } from "./product.ts";
import type { Source } from "./source.ts";

export function noteIfFree(
  source: Source,
  line: number,
  { id, price, sale, prices }: Pick<Variant, "id" | "sale" | "prices"> & { price?: number },
): void {
  const note = (when: string): void => {
    source.notes.push({ line, reason: `${quoted(id)} is priced 0${when}, so it is given away` });
  };
  if (price === 0) note("");
  else if (sale?.price === 0) note(" during its sale");
  for (const currency in prices) if (prices[currency]?.price === 0) note(` in ${currency}`);
}

/** A column that is not read, and whose meaning is known. */
export interface KnownColumn {
  /** Of the folded header. */
  header: RegExp;
  /** The values that change nothing. Without it, those that say no. */
  usual?: RegExp;
  outcome: string;
}

export interface UnreadColumns {
  /** The folded headers that have no bearing on price, tax, stock or what may be sold. */
  harmless?: RegExp;
  known?: readonly KnownColumn[];
}

const SAYS_NO = /^(?:0(?:[.,]0*)?|false|no|none|off|a:0:\{\}|\[\]|\{\})$/i;

/** Where plug-ins and apps keep their data. A shop has hundreds of these, so only telling names are noted. */
const CUSTOM_FIELD = /^meta ?:|metafields?\b/i;
const TELLING_WORD =
  /pric(e|ing)|discount|wholesale|surcharge|deposit|subscription|bundle|add_?ons?|pre_?-?order|backorder|stock|inventory|quantit|restrict|purchas|exempt|(?<![a-z])(tax(es|able)?|vat|gst|fees?|qty|moq|min(imum)?|max(imum)?|step|tiers?|roles?|b2b|sale|countr(y|ies)|group_of|tm_meta|wapf)(?![a-z])/i;
/** Search-engine and layout settings, costs, and the low-stock alert. */
const IDLE_WORD = /yoast|seo|rank_math|elementor|cost|purchase_(price|note)|low_?stock|origin|badge|label|countdown/i;

function isHarmless(name: string, { harmless }: UnreadColumns): boolean {
  if (CUSTOM_FIELD.test(name)) return !TELLING_WORD.test(name) || IDLE_WORD.test(name);
  return harmless?.test(fold(name)) ?? false;
}

interface Watched extends Omit<KnownColumn, "header"> {
  header: string;
  firstLine: number;
  rowCount: number;
}

/** Counts the rows that have a value in a column that is not read. No value is kept: it may be a secret. */
export class UnreadWatch {
  readonly #byIndex: (Watched | undefined)[] = [];
  readonly #rules: UnreadColumns;

  constructor(rules: UnreadColumns) {
    this.#rules = rules;
  }

  /** `name` is what the file's `header` stands for. */
  add(index: number, header: string, name: string): void {
    const known = this.#rules.known?.find((column) => column.header.test(fold(name)));
    if (!known && isHarmless(name, this.#rules)) return;
    // In a column that may be the stock, 0 says a great deal.
    const usual = known || CUSTOM_FIELD.test(name) ? (known?.usual ?? SAYS_NO) : undefined;
    const outcome = known?.outcome ?? "any price, tax, stock figure or limit in it is ignored";
    this.#byIndex[index] = { header, usual, outcome, firstLine: 0, rowCount: 0 };
  }

  see(line: number, cells: readonly string[]): void {
    const end = Math.min(cells.length, this.#byIndex.length);
    for (let index = 0; index < end; index++) {
      const [column, cell] = [this.#byIndex[index], cells[index]];
      if (!column || !cell?.trim() || column.usual?.test(cell)) continue;
      column.firstLine ||= line;
      column.rowCount++;
    }
  }

  notes(): Note[] {
    return this.#byIndex.flatMap((column) => {
      if (!column?.rowCount) return [];
      const { header, outcome, firstLine, rowCount } = column;
      const rows = rowCount > 1 ? ` (${rowCount} rows, from this one)` : "";
      return { line: firstLine, reason: `the column ${quoted(header)} is not read, so ${outcome}${rows}` };
    });
  }
}
