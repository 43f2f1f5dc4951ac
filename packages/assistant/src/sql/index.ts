// The merchant's SQL tools: which engine a URL means, and the limits that all engines share.
import { unescape as percentDecode } from "node:querystring";
import { ToolError } from "@tillgate/tools";
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";
import type { Engine, Statement } from "./engine.ts";
import { mysql } from "./mysql.ts";
import { postgres } from "./postgres.ts";
import { present, type SqlResult } from "./result.ts";
import { sqlite } from "./sqlite.ts";

export interface SqlSettings {
  /** A `postgres://`, `postgresql://`, `mysql://` or `mariadb://` URL, or the absolute path of a SQLite file. */
  url: string;
  maxRows: number;
  timeoutMs: number;
}

/** Each takes a connection or a process. */
const CONCURRENT_CALLS = 8;
/** `maxRows` is for data: a low one must not hide tables or columns. */
const SCHEMA_ROWS = 2000;

/** SQLite and PostgreSQL would take a NUL for the end of the text. */
const SqlText = z
  .string()
  .min(1)
  .refine((text) => !text.includes("\0"), "must not hold NUL");

function engineFor(url: string): Engine {
  if (/^postgres(ql)?:\/\//i.test(url)) return postgres;
  return /^(mysql|mariadb):\/\//i.test(url) ? mysql : sqlite;
}

function describeFailure(error: unknown, url: string): string {
  // A refused connection to a host with several addresses has only a code.
  const { message, code } = error as NodeJS.ErrnoException;
  const passwords = [/^\w+:\/\/[^:/]*:(.+)@/.exec(url)?.[1], /[?&]password=([^&]+)/.exec(url)?.[1]];
  return passwords
    .flatMap((password) => (password ? [password, percentDecode(password)] : []))
    .reduce((text, password) => text.replaceAll(password, "***"), message || `The database failed: ${code}`);
}

export function sqlTools({ url, maxRows, timeoutMs }: SqlSettings): {
  tools: AnyAssistantTool[];
  close(): Promise<void>;
} {
  const engine = engineFor(url);
  const running = new Map<AbortController, Promise<unknown>>();
  let isClosed = false;

  async function run(statement: Statement, rows: number, caller: AbortSignal): Promise<SqlResult> {
    caller.throwIfAborted();
    if (isClosed) throw new ToolError("TOOL_DISABLED", "The gateway is stopping.");
    if (running.size >= CONCURRENT_CALLS)
      throw new ToolError("FORBIDDEN", `${CONCURRENT_CALLS} queries are running. Try again when one has ended.`);
    const controller = new AbortController();
    const { signal } = controller;
    const late = new ToolError("TIMEOUT", `The database did not answer in ${timeoutMs} ms.`, { timeoutMs });
    const timer = setTimeout(() => controller.abort(late), timeoutMs);
    const cancel = (): void => controller.abort(caller.reason);
    caller.addEventListener("abort", cancel);
    try {
      const reading = engine.read({ ...statement, url, rowLimit: rows + 1, timeoutMs, signal });
      running.set(controller, reading);
      return present(await reading, rows);
    } catch (error) {
      throw signal.aborted ? signal.reason : new ToolError("EXECUTION_FAILED", describeFailure(error, url));
    } finally {
      clearTimeout(timer);
      caller.removeEventListener("abort", cancel);
      running.delete(controller);
    }
  }

  const shared = {
    category: "sql",
    access: "merchant",
    // The database may hold anything.
    staffRole: "manage",
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    // `run` keeps the time, which may be longer than the registry's.
    timeoutMs: Infinity,
  } as const;

  const tools = [
    tool({
      ...shared,
      name: "list_tables",
      displayName: "List tables",
      description: `Lists the tables and views of the merchant's ${engine.dialect} database.`,
      parameters: z.strictObject({}),
      execute: (_, { signal }) => run({ sql: engine.tables, values: [] }, SCHEMA_ROWS, signal),
    }),
    tool({
      ...shared,
      name: "describe_table",
      displayName: "Describe a table",
      description: "Lists the columns of a table or view, with their types, defaults and the primary key.",
      parameters: z.strictObject({ table: SqlText.max(300).describe("A name as list_tables gives it") }),
      async execute({ table }, { signal }) {
        const result = await run(engine.columnsOf(table), SCHEMA_ROWS, signal);
        if (result.rows.length === 0) throw new ToolError("EXECUTION_FAILED", `There is no table "${table}" to read.`);
        return result;
      },
    }),
    tool({
      ...shared,
      name: "query",
      displayName: "Query the database",
      description:
        `Runs one read-only SELECT in ${engine.dialect}'s dialect, and returns at most ${maxRows} rows. ` +
        "If rows are missing, `truncated` says why. Decimals and very large integers come as strings.",
      parameters: z.strictObject({ sql: SqlText.max(20_000) }),
      execute: ({ sql }, { signal }) => run({ sql, values: [] }, maxRows, signal),
    }),
  ];

  return {
    tools,
    async close() {
      isClosed = true;
      const stopping = new ToolError("EXECUTION_FAILED", "The gateway is stopping.");
      for (const controller of running.keys()) controller.abort(stopping);
      await Promise.allSettled(running.values());
    },
  };
}
