// Every command but `serve`.
import type { Command } from "commander";
import { addBuyCommand } from "./buy.ts";
import { addCheckCommand } from "./check.ts";
import { addCheckShopCommand } from "./check-shop.ts";
import { addDataCommands } from "./data.ts";
import { addFeedCommand } from "./feed.ts";
import { addImportCommand } from "./import.ts";
import { init } from "./init.ts";
import { addOrderCommands } from "./orders.ts";
import { addProfileCommand } from "./profile.ts";
import { addSchemaCommand } from "./schema.ts";
import { addStockCommands } from "./stock.ts";
import { addTextsCommand } from "./texts.ts";
import { addToolsCommand } from "./tools.ts";
import { addUpkeepCommands } from "./upkeep.ts";

export function addCommands(program: Command): void {
  program
    .command("init")
    .description("write a configuration that serves as it is")
    .argument("<dir>", "the folder for tillgate.yaml")
    .option("--catalog <file>", "your product export, which is copied into the folder (default: a small sample)")
    .option("--currency <code>", "the currency of its prices", "USD")
    .action(init);

  addSchemaCommand(program);
  addTextsCommand(program);
  addImportCommand(program);
  addFeedCommand(program);
  addOrderCommands(program);
  addStockCommands(program);
  addUpkeepCommands(program);
  addDataCommands(program);
  addToolsCommand(program);
  addBuyCommand(program);
  addProfileCommand(program);
  addCheckCommand(program);
  addCheckShopCommand(program);
}
