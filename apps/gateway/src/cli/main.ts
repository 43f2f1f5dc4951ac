#!/usr/bin/env node
// The `tillgate` command.
import { Command, InvalidArgumentError } from "commander";
import { VERSION } from "../version.ts";
import { plain } from "./output.ts";

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

const program = new Command("tillgate")
  .description("Lets AI agents and shopping platforms buy from your shop, through the Universal Commerce Protocol.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see the options.");

program
  .command("serve")
  .description("serve a shop over REST, MCP and A2A")
  .option("--config <file>", "the configuration", "tillgate.yaml")
  .option("--data <dir>", 'where all state is kept (default: "data" beside the configuration)')
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .option("--port <number>", "the port to listen on", port, 8787)
  .option("--public-url <url>", "where callers reach the gateway (default: host and port)")
  .action(async (flags) => (await import("./serve.ts")).serve(flags));

// A gateway should start quickly, and the other commands bring the client and the checks with them.
if (process.argv[2] !== "serve") (await import("./commands.ts")).addCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  // A stack helps only with a mistake in the program, which these kinds are.
  const isBug = error instanceof TypeError || error instanceof RangeError || !(error instanceof Error);
  console.error(isBug ? error : `tillgate: ${error.message.split("\n").map(plain).join("\n")}`);
  process.exitCode = 1;
}
