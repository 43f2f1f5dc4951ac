// `tillgate export`.
import { BOOKS, BookQuery } from "@tillgate/operations";
import { Argument, type Command, Option } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { day, month } from "./days.ts";
import { writeWhole } from "./whole-file.ts";

interface Flags extends AdminFlags {
  month?: ReturnType<typeof month>;
  from?: string;
  to?: string;
  delimiter: string;
  out?: string;
}

/** The files name buyers. */
const OWNER_ONLY = 0o600;

const csvBodyOf = async ({ headers, body }: Response): Promise<unknown> =>
  headers.get("content-type")?.startsWith("text/csv") && body;

async function exportBook(book: string, flags: Flags): Promise<void> {
  const { from, to } = flags.month ?? flags;
  const { delimiter, out } = flags;
  if (!from || !to) throw new SetupError("Pass --month, or --from and --to.");
  if (flags.json && !out) throw new SetupError("The books are CSV. With --out, --json says what was written.");
  const path = `/export/${book}?${new URLSearchParams({ from, to, delimiter })}`;
  const body = await callAdmin<AsyncIterable<Uint8Array>>(flags, path, undefined, { read: csvBodyOf });
  await writeWhole(body, out, OWNER_ONLY).catch(({ syscall, code }: NodeJS.ErrnoException) => {
    if (syscall) throw new SetupError(`${out ?? "The export"} cannot be written (${code}).`);
    throw new SetupError("The export broke off, so nothing was written. See the gateway's log, and try again.");
  });
  if (out) print(flags, { book, from, to, file: out }, [`Wrote the ${book} of ${from} to ${to} to ${out}.`]);
}

export function addExportCommand(program: Command): void {
  withAdminOptions(
    program
      .command("export")
      .description("write a period's orders, lines, refunds or tax from the running gateway, as CSV")
      .addArgument(new Argument("<file>", "which of the books").choices(Object.keys(BOOKS)))
      .addOption(new Option("--month <month>", "such as 2026-03").argParser(month).conflicts(["from", "to"]))
      .option("--from <day>", "the first day, such as 2026-03-01, in the shop's time zone", day)
      .option("--to <day>", "the last day", day)
      .addOption(
        new Option("--delimiter <name>", "semicolon also writes 12,50, as Excel expects in much of Europe")
          .choices(BookQuery.shape.delimiter.unwrap().options)
          .default("comma"),
      )
      .option("--out <file>", "where to write it, compressed if the name ends in .gz (default: stdout)"),
  ).action(exportBook);
}
