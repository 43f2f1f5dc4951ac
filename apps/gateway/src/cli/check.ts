// `tillgate check`: examines any UCP business before a platform does.

import { setTimeout as sleep } from "node:timers/promises";
import {
  CHECK_IDS,
  type Examination,
  examine,
  type Finding,
  type Report,
  reportOf,
  SETTINGS_CHECK_IDS,
} from "@tillgate/check";
import { RELEASES } from "@tillgate/protocol";
import { type Command, InvalidArgumentError, Option } from "commander";
import { SetupError } from "../setup-error.ts";
import { VERSION } from "../version.ts";
import { reportLines } from "./check-report.ts";
import { DEFAULT_FILE, settingsBeside, settingsIn } from "./check-settings.ts";
import { type IdentityFlags, openIdentity, webUrl, withIdentityOptions } from "./platform.ts";

const MAX_TIMEOUT_SECONDS = 600;
const MAX_WAIT_SECONDS = 86_400;
/** A window of one minute, met up to three times. */
const DEFAULT_WAIT_SECONDS = 180;

const ALL_IDS = [...CHECK_IDS, ...SETTINGS_CHECK_IDS];

interface CheckFlags extends IdentityFlags {
  config?: string;
  item?: string;
  token?: string;
  handler?: string;
  challengeToken?: string;
  discountCode?: string;
  loyaltyClaim?: string;
  clientId?: string;
  clientSecret?: string;
  tokenUrl?: string;
  webhookPort?: number;
  release?: string;
  only?: string[];
  timeout: number;
  maxWait: number;
  json?: boolean;
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_TIMEOUT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be above 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
}

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

function pause(seconds: number): Promise<void> {
  console.error(`The business limits the rate of calls. Waiting ${seconds} s, as it asks.`);
  return sleep(seconds * 1000);
}

function checksNamed(text: string): string[] {
  return text.split(",").flatMap((name) => {
    const ids = ALL_IDS.filter((id) => id === name || id.startsWith(`${name}.`));
    if (ids.length > 0) return ids;
    const areas = new Set(ALL_IDS.map((id) => id.split(".")[0]));
    throw new InvalidArgumentError(`Each must be a check's id, or one of the areas ${[...areas].join(", ")}.`);
  });
}

/** JSON escapes only the first block of control characters, and a terminal obeys others too. */
function inert(json: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json.replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped);
}

function oauthIn({ clientId, clientSecret, tokenUrl }: CheckFlags): Examination["oauth"] {
  if (clientId && clientSecret) return { clientId, clientSecret, tokenUrl };
  if (clientId || tokenUrl) throw new SetupError("OAuth needs both --client-id and --client-secret.");
  return undefined;
}

const wanted = (findings: Finding[], { only = ALL_IDS }: CheckFlags): Finding[] =>
  findings.filter(({ check }) => only.includes(check));

async function examineBusiness(url: URL, flags: CheckFlags): Promise<Report> {
  const oauth = oauthIn(flags);
  const found = await settingsBeside(flags.config, flags.only);
  const settings = { ...found, findings: wanted(found.findings, flags) };
  const identity = await openIdentity(url, flags);
  const timeoutMs = Math.ceil(flags.timeout * 1000);
  const waiting = { maxSeconds: flags.maxWait, pause };
  try {
    return await examine(url, { ...flags, identity, oauth, settings, version: VERSION, timeoutMs, waiting });
  } finally {
    await identity.close();
  }
}

async function check(url: URL | undefined, flags: CheckFlags): Promise<void> {
  const report = url
    ? await examineBusiness(url, flags)
    : reportOf(wanted((await settingsIn(flags.config ?? DEFAULT_FILE, flags.only)).findings, flags));
  console.log(flags.json ? inert(JSON.stringify(report, null, 2)) : reportLines(report).join("\n"));
  if (!report.ok) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  const versions = RELEASES.map(({ version }) => version);
  const command = program
    .command("check")
    .description("examine any UCP business, and say what to change")
    .argument("[url]", "the business, such as https://shop.example; without it, only the configuration is read", webUrl)
    .option(
      "--config <file>",
      `its configuration, to check its products, tax, shipping and email (default: ${DEFAULT_FILE}, if it is its own)`,
    )
    .option("--item <id>", "what to put in checkouts (default: one from the catalog)")
    .option("--token <token>", "a payment token; with it, one real order is placed")
    .option("--handler <id>", "the payment handler of that token (default: the first)")
    .option("--challenge-token <token>", "a payment token for which the bank asks for the buyer")
    .option("--discount-code <code>", "a discount code that applies to a single unit of the item")
    .option("--loyalty-claim <claim>", "the eligibility claim of the business's loyalty program")
    .option("--client-id <id>", "the id of an OAuth client that the business gave you")
    .addOption(new Option("--client-secret <secret>", "that client's secret").env("TILLGATE_CLIENT_SECRET"))
    .option(
      "--token-url <url>",
      "where that client gets its tokens (default: /oauth/token)",
      (text) => webUrl(text).href,
    )
    .option("--webhook-port <port>", "where on 127.0.0.1 the webhooks for --profile arrive", wholeNumber(1, 65_535))
    .addOption(new Option("--release <version>", "call only this release").choices(versions))
    .option("--only <checks>", "run only these checks or areas, such as keys,errors.version", checksNamed)
    .option("--timeout <seconds>", "how long to wait for each answer", seconds, 10)
    .option(
      "--max-wait <seconds>",
      "how long to wait for rate limits, in all",
      wholeNumber(0, MAX_WAIT_SECONDS),
      DEFAULT_WAIT_SECONDS,
    )
    .option("--json", "print only the report, as JSON");
  withIdentityOptions(command).action(check);
}
