// Every command but `serve`.
import type { Command } from "commander";
import { addBuyCommand } from "./buy.ts";
import { addCheckCommand } from "./check.ts";
import { addCheckShopCommand } from "./check-shop.ts";
import { addDataCommands } from "./data.ts";
import { addExportCommand } from "./export.ts";
import { addFeedCommand } from "./feed.ts";
import { addGiftCardCommands } from "./gift-cards.ts";
import { addImportCommand } from "./import.ts";
import { addInitCommand } from "./init.ts";
import { addInvoiceCommands } from "./invoices.ts";
import { addLostSalesCommand } from "./lost-sales.ts";
import { addOrderCommands } from "./orders.ts";
import { addProductsCommand } from "./products.ts";
import { addProfileCommand } from "./profile.ts";
import { addSchemaCommand } from "./schema.ts";
import { addStaffCommands } from "./staff.ts";
import { addStockCommands } from "./stock.ts";
import { addTextsCommand } from "./texts.ts";
import { addToolsCommand } from "./tools.ts";
import { addUpkeepCommands } from "./upkeep.ts";

export function addCommands(program: Command): void {
  addInitCommand(program);
  addSchemaCommand(program);
  addTextsCommand(program);
  addImportCommand(program);
  addFeedCommand(program);
  addOrderCommands(program);
  addInvoiceCommands(program);
  addExportCommand(program);
  addProductsCommand(program);
  addStockCommands(program);
  addGiftCardCommands(program);
  addLostSalesCommand(program);
  addUpkeepCommands(program);
  addStaffCommands(program);
  addDataCommands(program);
  addToolsCommand(program);
  addBuyCommand(program);
  addProfileCommand(program);
  addCheckCommand(program);
  addCheckShopCommand(program);
}
