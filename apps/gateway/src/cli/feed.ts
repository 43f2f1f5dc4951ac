// `tillgate feed`.
import { feedChunks, GOOGLE, type MarketChoice, OPENAI } from "@tillgate/feeds";
import { Argument, type Command } from "commander";
import { businessOf } from "../config/business.ts";
import { feedOf } from "../config/feeds.ts";
import { loadConfig } from "../config/load.ts";
import { textsOf } from "../config/texts.ts";
import { openDatabase } from "../database.ts";
import { SetupError } from "../setup-error.ts";
import { openCatalog } from "./feed-catalog.ts";
import { FeedReport } from "./feed-report.ts";
import { writeWhole } from "./whole-file.ts";

const FORMATS = { google: GOOGLE, openai: OPENAI };

interface FeedFlags extends MarketChoice {
  config: string;
  data?: string;
  out?: string;
  language?: string;
}

/** A shop's fault is worded for platforms, and its cause tells the merchant more. */
function failure(error: NodeJS.ErrnoException, out = "The feed"): Error {
  if (error.syscall) return new SetupError(`${out} cannot be written (${error.code}).`);
  if (error instanceof TypeError || error instanceof RangeError) return error;
  const cause = error.cause instanceof Error ? ` (${error.cause.message})` : "";
  return new SetupError(`${error.message}${cause} No feed was written.`);
}

async function writeFeed(name: keyof typeof FORMATS, flags: FeedFlags): Promise<void> {
  const config = loadConfig(flags.config, process.env);
  const texts = textsOf(config);
  if (flags.language !== undefined && texts.match(flags.language) === undefined) {
    throw new SetupError(`"${flags.language}" is not one of the shop's languages.`);
  }
  const feed = feedOf(config, businessOf(config), flags, texts.in(flags.language).language);
  const dataDirectory = flags.data ?? config.resolve("data");
  const database = await openDatabase(dataDirectory, process.env);
  try {
    const catalog = await openCatalog(config, texts, database, dataDirectory);
    const report = new FeedReport();
    await writeWhole(feedChunks(FORMATS[name], catalog, feed, report), flags.out).catch((error) => {
      throw failure(error, flags.out);
    });
    report.finish(FORMATS[name].name);
  } finally {
    await database.destroy();
  }
}

export function addFeedCommand(program: Command): void {
  program
    .command("feed")
    .description("write a product feed, and list the items that would be rejected")
    .addArgument(new Argument("<service>", "google for RSS, openai for JSON Lines").choices(Object.keys(FORMATS)))
    .option("--out <file>", "where to write it, compressed if the name ends in .gz (default: stdout)")
    .option("--country <code>", "whom it is for, which decides currency and tax (default: feeds.country)")
    .option("--currency <code>", "the market, by its currency")
    .option("--language <tag>", "for a shop that translates its products (default: business.language)")
    .option("--config <file>", "the configuration", "tillgate.yaml")
    .option("--data <dir>", 'where all state is kept (default: "data" beside the configuration)')
    .action(writeFeed);
}
