// How commands reach the running gateway's admin API.
import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import { type FaultBody, forPeople } from "@tillgate/protocol";
import type { Command } from "commander";
import { knownAdminToken, readIfThere, urlFile } from "../admin/token.ts";
import { SetupError } from "../setup-error.ts";
import { type Row, table } from "./output.ts";

export interface AdminFlags {
  config: string;
  data?: string;
  url?: string;
  json?: boolean;
}

export function withAdminOptions(command: Command): Command {
  return command
    .option("--config <file>", "the gateway's configuration", "tillgate.yaml")
    .option("--data <dir>", 'its data folder, which says where it runs (default: "data" beside the configuration)')
    .option("--url <url>", "a gateway elsewhere, whose admin or staff token is in TILLGATE_ADMIN_TOKEN")
    .option("--json", "print the gateway's answer as JSON");
}

const jsonOf = (response: Response): Promise<unknown> => response.json().catch(() => undefined);

/** A call with a `body` is a POST. `read` takes a successful answer, and gives nothing if it is not Tillgate's. */
export async function callAdmin<Answer>(
  flags: AdminFlags,
  path: string,
  body?: object,
  { read = jsonOf, ifUnanswered = "See whether it took effect before you try again." } = {},
): Promise<Answer> {
  const data = flags.data ?? join(dirname(flags.config), "data");
  const url = flags.url ?? readIfThere(urlFile(data));
  if (!url)
    throw new SetupError(`No gateway has run with the data folder ${data}. Pass its --config, --data or --url.`);
  // The data folder's token is never sent to another gateway than its own.
  const token = flags.url ? process.env.TILLGATE_ADMIN_TOKEN : knownAdminToken(process.env, data);
  if (!token) throw new SetupError("Set TILLGATE_ADMIN_TOKEN to the gateway's admin token, or to a staff token.");

  const advice = body ? ` ${ifUnanswered}` : "";
  const response = await fetch(`${url.replace(/\/+$/, "")}/admin${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": randomUUID() },
    body: JSON.stringify(body),
    redirect: "error",
  }).catch(() => {
    throw new SetupError(`The gateway at ${url} did not answer. Is it running?${advice}`);
  });
  const answer = await (response.ok ? read : jsonOf)(response);
  if (response.ok && answer) return answer as Answer;
  // Behind a proxy, a lost answer is the proxy's own error page.
  const {
    content = `${url} answered HTTP ${response.status}, and not as Tillgate does.${advice}`,
  }: Partial<FaultBody> = answer ?? {};
  throw new SetupError(forPeople(content));
}

export function print(flags: AdminFlags, answer: unknown, lines: string[]): void {
  console.log(flags.json ? JSON.stringify(answer, null, 2) : lines.join("\n"));
}

/** Adds the parent's default command, which prints one page of a route's `member`. `filterOf` reads the options that the caller adds. */
export function addListing<Entry>(
  parent: Command,
  name: string,
  description: string,
  path: string,
  member: string,
  rowOf: (entry: Entry) => Row,
  filterOf: (flags: Record<string, string | undefined>) => Record<string, string | undefined> = () => ({}),
): Command {
  return withAdminOptions(parent.command(name, { isDefault: true }).description(description))
    .option("--limit <number>", "how many to show", "50")
    .option("--cursor <cursor>", "continue an earlier list")
    .action(async (flags: AdminFlags & { limit: string; cursor?: string }, command: Command) => {
      const query = new URLSearchParams({ limit: flags.limit, ...(flags.cursor && { cursor: flags.cursor }) });
      for (const [key, value] of Object.entries(filterOf(command.opts())))
        if (value !== undefined) query.set(key, value);
      const page = await callAdmin<Record<string, Entry[]> & { cursor?: string }>(flags, `${path}?${query}`);
      const rows = table(page[member]?.map(rowOf) ?? []);
      print(
        flags,
        page,
        rows.length === 0
          ? [`No ${member.replaceAll("_", " ")}.`]
          : [...rows, ...(page.cursor ? [`More: --cursor ${page.cursor}`] : [])],
      );
    });
}
