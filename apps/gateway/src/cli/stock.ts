// `tillgate stock`. People write an item that is sold by measure in its unit, and the API counts steps of it.
import type { StockView } from "@tillgate/admin-api";
import { formatQuantity, parseQuantity } from "@tillgate/protocol";
import type { Command } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { columnsOption } from "./columns.ts";
import { type Row, shellWord, table } from "./output.ts";
import { loadStockFile } from "./stock-file.ts";

type Counts = { items: StockView[]; cursor?: string };

function rowOf({ id, title, quantity_unit, shared_id, on_hand, owed, held, for_sale }: StockView): Row {
  const figures = [on_hand, owed, held, for_sale].map((figure) =>
    figure === undefined ? "-" : formatQuantity(figure, quantity_unit),
  );
  const remark = on_hand === undefined ? "not counted" : shared_id && `shares the count of ${shared_id}`;
  return [id, ...figures, title, remark];
}

export const countLines = (items: StockView[]): string[] =>
  table([["Item", "On hand", "Owed", "Held", "For sale", "Title"], ...items.map(rowOf)]);

function printCounts(flags: AdminFlags, counts: Counts): void {
  const rows = countLines(counts.items);
  print(flags, counts, counts.cursor ? [...rows, `More: --cursor ${shellWord(counts.cursor)}`] : rows);
}

async function countsOf(flags: AdminFlags, ids: string[], page: Record<string, string> = {}): Promise<Counts> {
  const query = new URLSearchParams([...Object.entries(page), ...ids.map((id): [string, string] => ["id", id])]);
  const counts = await callAdmin<Counts>(flags, `/stock?${query}`);
  const unknown = ids.find((id) => !counts.items.some((item) => item.id === id || item.shared_id === id));
  if (unknown !== undefined && !counts.cursor && !page.cursor) throw new SetupError(`There is no item "${unknown}".`);
  return counts;
}

function stepsOf(written: string, id: string, unit: StockView["quantity_unit"], isSigned: boolean): number {
  const [, sign, digits = written] = (isSigned && /^([+-])(.*)$/.exec(written)) || [];
  const steps = parseQuantity(digits, unit?.scale);
  if (steps === undefined) {
    const form = unit ? `a number in steps of ${formatQuantity(1, unit)}, without the unit` : "a whole number";
    throw new SetupError(`The quantity of "${id}" must be ${form}${isSigned ? "" : ", and 0 or more"}.`);
  }
  return sign === "-" ? -steps : steps;
}

type ChangeFlags = AdminFlags & { expected?: string };

async function change(how: "set" | "add", id: string, written: string, flags: ChangeFlags): Promise<void> {
  const unit = (await countsOf(flags, [id])).items[0]?.quantity_unit;
  const expected = flags.expected === undefined ? undefined : stepsOf(flags.expected, id, unit, true);
  const entry = { id, [how]: stepsOf(written, id, unit, how === "add"), expected };
  printCounts(flags, await callAdmin(flags, "/stock", { items: [entry] }));
}

export function addStockCommands(program: Command): void {
  const stock = program.command("stock").description("show and change the running gateway's stock");
  const subcommand = (name: string, description: string, isDefault = false): Command =>
    withAdminOptions(stock.command(name, { isDefault }).description(description));

  subcommand("show [ids...]", "show what is on hand, owed, held and for sale", true)
    .option("--limit <number>", "how many to show", "50")
    .option("--cursor <cursor>", "continue an earlier list")
    .action(async (ids: string[], { limit, cursor, ...flags }: AdminFlags & { limit: string; cursor?: string }) =>
      printCounts(flags, await countsOf(flags, ids, { limit, ...(cursor && { cursor }) })),
    );
  subcommand("set <id> <quantity>", "give an item a new figure, which means what the product file's does")
    .option("--expected <quantity>", "change nothing unless this is still the figure")
    .action((id: string, quantity: string, flags: ChangeFlags) => change("set", id, quantity, flags));
  subcommand("add <id> <quantity>", "add what came in, or with a minus take away what left").action(
    (id: string, quantity: string, flags: AdminFlags) => change("add", id, quantity, flags),
  );
  subcommand("load <file>", "set every figure of a stock file, such as one with the columns id and stock")
    .option("--dry-run", "say what would be set, and change nothing")
    .addOption(columnsOption())
    .action(loadStockFile);
}
