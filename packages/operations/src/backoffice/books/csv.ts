// Rows as a spreadsheet reads them: text stays text, and numbers stay numbers.
import { oneLine, toDecimal } from "@tillgate/protocol";
import { stringify } from "csv-stringify/sync";

/** By delimiter. Where people write 12,50, Excel expects semicolons. */
const DIALECTS = {
  comma: { delimiter: ",", point: ".", formulas: /(?:^|;)[\s"]*(?=[-=+@－＝＋＠])/g },
  semicolon: { delimiter: ";", point: ",", formulas: /(?:^|,)[\s"]*(?=[-=+@－＝＋＠])/g },
};
type Dialect = keyof typeof DIALECTS;

/** Without it, Excel does not read the file as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** A string is text, whatever it looks like. */
export type Cell = string | { decimal: string } | undefined;

export const money = (amount: number | undefined, currency: string): Cell =>
  amount === undefined ? undefined : { decimal: toDecimal(amount, currency) };

/**
 * The library's `escape_formulas` looks only at a cell's first character. A spreadsheet that expects the other delimiter
 * ignores the quotes and starts a cell there too, or at a line's end.
 */
export function csvOf(rows: Cell[][], dialect: Dialect): string {
  const { delimiter, point, formulas } = DIALECTS[dialect];
  const written = (cell: Cell = ""): string =>
    typeof cell === "string" ? oneLine(cell).replace(formulas, "$&'") : cell.decimal.replace(".", point);
  return stringify(
    rows.map((row) => row.map((cell) => written(cell))),
    { delimiter, record_delimiter: "windows" },
  );
}
