// `tillgate serve`.
import { setFlagsFromString } from "node:v8";
import { PATHS } from "@tillgate/operations";
import { filelessRemarks } from "@tillgate/shop-builtin";
import { pino } from "pino";
import { servesGuests } from "../config/exposure.ts";
import { type Config, loadConfig } from "../config/load.ts";
import { type RunningServer, startServer } from "../server.ts";
import { shellWord } from "./output.ts";
import { printRemarks } from "./remarks.ts";

/** Lines are written in batches, and flushed at exit. Beyond this, a reader that has stalled loses them. */
const LONGEST_LOG_BACKLOG = 16 * 1024 * 1024;

interface ServeFlags {
  config: string;
  data?: string;
  host: string;
  port: number;
  publicUrl?: string;
}

function callToTry(config: Config, { publicUrl, parts }: RunningServer): string {
  const sampleItemId = parts.shop.summary?.sampleItemId;
  if (!servesGuests(config) || config.access.checkout !== "none" || sampleItemId === undefined) {
    return `curl ${publicUrl}${PATHS.profile}`;
  }
  const body = shellWord(JSON.stringify({ line_items: [{ item: { id: sampleItemId }, quantity: 1 }] }));
  return `curl ${publicUrl}${PATHS.rest}/checkout-sessions -H 'Content-Type: application/json' -d ${body}`;
}

function banner(config: Config, server: RunningServer): string {
  const { publicUrl, local, parts } = server;

  return `Tillgate is serving ${config.business.name} at ${publicUrl}${local ? " (local mode)" : ""}
  ${config.shop.type === "builtin" ? `Items    ${parts.shop.summary?.variants}` : `Shop     ${config.shop.type} at ${new URL(config.shop.url).origin}`}
  Profile  ${publicUrl}${PATHS.profile}
  REST     ${publicUrl}${PATHS.rest}
  MCP      ${publicUrl}${PATHS.mcp}
  A2A      ${publicUrl}${PATHS.agentCard}
  Console  ${publicUrl}/console

Try:
  ${callToTry(config, server)}
`;
}

export async function serve({ config: file, data, ...address }: ServeFlags): Promise<void> {
  // Everything that the gateway writes is private, also in a data folder that others can list.
  process.umask(0o077);
  // Where memory is plentiful, V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const config = loadConfig(file, process.env);
  const log = pino(
    pino.destination({ fd: 2, sync: false, minLength: 4096, periodicFlush: 100, maxLength: LONGEST_LOG_BACKLOG }),
  );
  const server = await startServer({
    ...address,
    config,
    dataDirectory: data ?? config.resolve("data"),
    environment: process.env,
    log,
  });
  // Exits outright, because a call to a shop or a processor may still hang. Its work is resumed at the next start.
  const stop = (): Promise<void> => server.close().then(() => process.exit());
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  for (const warning of server.warnings) console.error(`Warning: ${warning}`);
  const { summary } = server.parts.shop;
  printRemarks(summary ?? {});
  if (summary) for (const remark of filelessRemarks(summary.traits)) console.log(remark);
  console.log(banner(config, server));
}
