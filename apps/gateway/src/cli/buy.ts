// `tillgate buy`.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { TEST_ADDRESS, TEST_BUYER } from "@tillgate/check";
import { asSent, connect, isLoopback, TRANSPORTS, type TransportName } from "@tillgate/client";
import { Buyer, PostalAddress, RELEASES } from "@tillgate/protocol";
import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { SetupError } from "../setup-error.ts";
import { plain } from "./output.ts";
import { type IdentityFlags, openIdentity, webUrl, withIdentityOptions } from "./platform.ts";
import { type PurchaseOptions, purchase } from "./purchase.ts";

interface Flags extends IdentityFlags {
  item: string;
  quantity: number;
  transport?: TransportName[];
  release?: string;
  token?: string;
  handler?: string;
  buyer?: string;
  handoff?: boolean;
  yes?: boolean;
  json?: boolean;
}

const BuyerFile = z.strictObject({ buyer: Buyer.strict(), address: PostalAddress.strict().optional() });

function readBuyer(file: string): Pick<PurchaseOptions, "buyer" | "address"> {
  try {
    return BuyerFile.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new SetupError(`${file} must hold {"buyer": {...}, "address": {...}} with UCP's members. ${problem}`);
  }
}

function transports(text: string): TransportName[] {
  const { data } = z.array(z.enum(TRANSPORTS)).safeParse(text.toLowerCase().split(","));
  if (!data) throw new InvalidArgumentError(`It must be ${TRANSPORTS.join(", ")}, or several with commas between.`);
  return data;
}

function quantity(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

/** Away from loopback the money may be real, so nothing is assumed. */
function requireAll(url: URL, flags: Flags): void {
  const pays = !flags.handoff;
  const missing = [
    !flags.profile && "--profile",
    !flags.key && !flags.apiKey && "--key or --api-key",
    pays && !flags.buyer && "--buyer",
    pays && !flags.token && "--token",
    pays && !flags.yes && !process.stdin.isTTY && "--yes, or a terminal to confirm in",
  ].filter(Boolean);
  if (missing.length > 0)
    throw new SetupError(`${url.host} is not on loopback, so buying needs: ${missing.join("; ")}.`);
}

async function ask(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await terminal.question(`${plain(question)} [y/N] `)).trim());
  } finally {
    terminal.close();
  }
}

async function buy(url: URL, flags: Flags): Promise<void> {
  const local = isLoopback(url);
  if (!local) requireAll(url, flags);
  const options: PurchaseOptions = {
    ...(flags.buyer ? readBuyer(flags.buyer) : local && { buyer: TEST_BUYER, address: TEST_ADDRESS }),
    item: flags.item,
    quantity: flags.quantity,
    token: flags.token ?? "success_token",
    handler: flags.handler,
    handsOff: flags.handoff,
    say: (line) => flags.json || console.log(plain(line)),
    confirm: local || flags.yes ? async () => true : ask,
  };
  const identity = await openIdentity(url, flags);
  try {
    const shop = await connect(url, {
      profile: identity.profiles,
      key: identity.key,
      apiKey: identity.apiKey,
      transports: flags.transport,
      release: flags.release,
      onAttempt: ({ operation, transport, error }) =>
        options.say(`> ${operation} over ${transport}${error ? ` failed: ${error.message}` : ""}`),
    });
    const { checkout, problem } = await purchase(shop, options).finally(() => shop.close());
    if (flags.json) console.log(JSON.stringify(asSent(checkout), null, 2));
    if (problem) throw new SetupError(problem);
  } finally {
    await identity.close();
  }
}

export function addBuyCommand(program: Command): void {
  const command = program
    .command("buy")
    .description("buy one item from any UCP business, and show each step")
    .argument("<url>", "the business", webUrl)
    .requiredOption("--item <id>", "what to buy")
    .option("--quantity <number>", "how many", quantity, 1)
    .option("--transport <name>", "rest, mcp or a2a; several with commas, to fall back (default: all)", transports)
    .addOption(
      new Option("--release <version>", "by default the newest that both sides have").choices(
        RELEASES.map(({ version }) => version),
      ),
    )
    .option("--token <token>", "the payment token (default on loopback: success_token)")
    .option("--handler <id>", "the payment handler that the token is for (default: the first)")
    .option("--buyer <file>", "JSON with buyer and address (default on loopback: a test buyer)")
    .option("--handoff", "do not pay, and print the link at which the buyer does")
    .option("--yes", "pay without asking")
    .option("--json", "print only the final checkout");
  withIdentityOptions(command).action(buy);
}
