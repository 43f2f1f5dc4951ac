#!/usr/bin/env node
// The `tillgate` command.
import { Command, InvalidArgumentError } from "commander";
import { VERSION } from "../version.ts";
import { addBuyCommand } from "./buy.ts";
import { addCheckCommand } from "./check.ts";
import { addCheckShopCommand } from "./check-shop.ts";
import { addDataCommands } from "./data.ts";
import { addImportCommand } from "./import.ts";
import { init } from "./init.ts";
import { addOrderCommands } from "./orders.ts";
import { plain } from "./output.ts";
import { addProfileCommand } from "./profile.ts";
import { addSchemaCommand } from "./schema.ts";
import { serve } from "./serve.ts";
import { addToolsCommand } from "./tools.ts";
import { addUpkeepCommands } from "./upkeep.ts";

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
  .action(serve);

program
  .command("init")
  .description("write a configuration that serves as it is")
  .argument("<dir>", "the folder for tillgate.yaml")
  .option("--catalog <file>", "your product export, which is copied into the folder (default: a small sample)")
  .option("--currency <code>", "the currency of its prices", "USD")
  .action(init);

addSchemaCommand(program);
addImportCommand(program);
addOrderCommands(program);
addUpkeepCommands(program);
addDataCommands(program);
addToolsCommand(program);
addBuyCommand(program);
addProfileCommand(program);
addCheckCommand(program);
addCheckShopCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // A stack helps only with a mistake in the program, which these kinds are.
  const isBug = error instanceof TypeError || error instanceof RangeError || !(error instanceof Error);
  console.error(isBug ? error : `tillgate: ${error.message.split("\n").map(plain).join("\n")}`);
  process.exitCode = 1;
}
