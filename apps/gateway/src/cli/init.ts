// `tillgate init`.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { SetupError } from "../setup-error.ts";
import { columnsOption } from "./columns.ts";
import { type ProductFileFlags, productFileShop } from "./init-product-file.ts";
import { type WooCommerceFlags, wooCommerceShop } from "./init-woocommerce.ts";
import { shellWord } from "./output.ts";
import { schemaText } from "./schema.ts";
import { SCHEMA_FILE } from "./templates.ts";

type InitFlags = ProductFileFlags & Partial<WooCommerceFlags>;

export async function init(directory: string, flags: InitFlags): Promise<void> {
  const configFile = join(directory, "tillgate.yaml");
  if (existsSync(configFile)) throw new SetupError(`${configFile} exists already. Nothing was changed.`);
  const { woocommerce, key, secret } = flags;
  if (woocommerce === undefined && (key ?? secret) !== undefined)
    throw new SetupError("--key and --secret belong to --woocommerce. Nothing was changed.");
  const shop =
    woocommerce === undefined
      ? await productFileShop(directory, flags)
      : await wooCommerceShop({ woocommerce, key, secret });

  mkdirSync(directory, { recursive: true });
  for (const [file, content] of [...shop.files, [join(directory, SCHEMA_FILE), schemaText()] as const])
    if (!existsSync(file)) writeFileSync(file, content);
  writeFileSync(configFile, shop.config);
  shop.report(configFile);
  console.log(`Next: tillgate serve --config ${shellWord(configFile)}`);
}

export function addInitCommand(program: Command): void {
  const store = new Option("--woocommerce <url>", "sell from the WooCommerce store with this home page");
  program
    .command("init")
    .description("write a configuration that serves as it is")
    .argument("<dir>", "the folder for tillgate.yaml")
    .option("--catalog <file>", "your product export, which is copied into the folder, or its URL (default: a sample)")
    .option("--currency <code>", "the currency of its prices", "USD")
    .addOption(columnsOption())
    .addOption(store.conflicts(["catalog", "currency", "columns"]))
    .option("--key <key>", "the store's consumer key (default: WOOCOMMERCE_KEY)")
    .option("--secret <secret>", "its consumer secret (default: WOOCOMMERCE_SECRET)")
    .action(init);
}
