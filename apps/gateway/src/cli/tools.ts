// `tillgate tools`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Asker, MERCHANT, type Offering } from "@tillgate/assistant";
import { normalizeProfileUrl } from "@tillgate/operations";
import type { Command } from "commander";
import { pino } from "pino";
import { type Config, loadConfig } from "../config/load.ts";
import { startServer } from "../server.ts";
import { table } from "./output.ts";

function askersIn({ platforms }: Config): [string, Asker][] {
  return [
    ["A guest or an unproven platform", { clearance: "none" }],
    ["A signed platform", { clearance: "signed" }],
    ...platforms.map(({ profile }): [string, Asker] => [
      `The registered platform ${profile}`,
      { clearance: "registered", platform: normalizeProfileUrl(profile) },
    ]),
    ["The merchant, at /admin/mcp", MERCHANT],
  ];
}

/** Asks a gateway of its own, on scratch data, so that it needs none running and disturbs none that is. */
async function offeringsOf(config: Config): Promise<(Offering & Asker & { caller: string })[]> {
  const dataDirectory = mkdtempSync(join(tmpdir(), "tillgate-"));
  try {
    const log = pino({ level: "warn" }, process.stderr);
    const server = await startServer({ config, dataDirectory, host: "127.0.0.1", port: 0, environment: {}, log });
    const offerings = askersIn(config).map(async ([caller, asker]) => ({
      caller,
      ...asker,
      ...(await server.assistant.offeringFor(asker)),
    }));
    return await Promise.all(offerings).finally(server.close);
  } finally {
    rmSync(dataDirectory, { recursive: true, force: true });
  }
}

function describe({
  caller,
  clearance,
  model,
  tools,
  knowledge,
  skills,
}: Offering & Asker & { caller: string }): string {
  const rows = [
    ...tools.map(({ name, display_name }) => [name, display_name]),
    ...knowledge.map((name) => [name, "Knowledge base"]),
    ...skills.map((slug) => [slug, "Skill"]),
  ];
  const mode = clearance === "merchant" ? "" : model ? ", with the model" : ", without a model: plain requests only";
  return [caller + mode, ...table(rows).map((row) => `  ${row}`)].join("\n");
}

export function addToolsCommand(program: Command): void {
  program
    .command("tools")
    .description("list the assistant's tools, knowledge and skills for each kind of caller")
    .option("--config <file>", "the configuration", "tillgate.yaml")
    .option("--json", "print them as JSON")
    .action(async ({ config, json }: { config: string; json?: boolean }) => {
      const offerings = await offeringsOf(loadConfig(config, process.env));
      console.log(json ? JSON.stringify(offerings, null, 2) : offerings.map(describe).join("\n\n"));
    });
}
