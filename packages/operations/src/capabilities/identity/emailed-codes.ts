// Signing in with a code that is sent by email. It works only in the browser that asked for it.
// No account is looked at until the code is right, so nothing before can tell whether there is one.
import { randomInt } from "node:crypto";
import type { Wording } from "@tillgate/texts";
import { flagUsedUp } from "../../kernel/budgets/flags.ts";
import { EVERYONE, mailboxOf, type Spenders } from "../../kernel/budgets/spenders.ts";
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { digestOf, newId } from "../../kernel/ids.ts";
import { problemOf } from "../../kernel/outbox/delivery.ts";
import { plainEmail } from "../../kernel/plain-email.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { takeFrom } from "../../kernel/take.ts";
import { AddressRefused } from "../../ports/mailer.ts";
import type { Note } from "../../ports/records/record.ts";
import type { Customer } from "../../ports/sale.ts";
import { attachSubject, customerWith, type Subject } from "./customers.ts";

const DIGITS = 8;
const CODE_MINUTES = 10;
const MOST_GUESSES = 5;
/** A second request this soon is a double click, and the browser has dropped the answer to the first. */
const REPEAT_MS = 10_000;
/** Past its end, the page still offers to send another to the same address. */
const KEPT_MS = 3_600_000;

interface SentCode {
  mailId: string;
  email: string;
  /** With the browser's secret in it, so that a copy of the database is no help in trying every code. */
  digest: string;
  sentAt: number;
  guesses: number;
  usedAt?: number;
  /** Who becomes this customer too, once the code is right. */
  subject?: Subject;
}

export interface CodeRequest extends Pick<SentCode, "email" | "subject"> {
  browser: string;
  spenders: Spenders;
  wording: Wording;
}

export type Sending = "sent" | "address_refused" | "mail_failed";

export interface AwaitedCode extends Pick<SentCode, "email" | "subject"> {
  state: "new" | "wrong" | "ended";
}

const CODES = `${PERSONAL}sign-in-codes`;

/** Where the mailer keeps a copy, the record stays too, since nothing else leads erasure to that. */
const codesIn = ({ collection, mailer }: Runtime): Collection<SentCode | undefined> =>
  collection(CODES, mailer?.forget ? undefined : KEPT_MS);

/** The emails of the codes that are among these notes. */
export const codeMailIdsIn = (notes: readonly Note[]): string[] =>
  notes.filter(({ id }) => id.startsWith(`${CODES}:`)).map(({ value }) => (value as SentCode).mailId);

const isOpen = ({ now }: Runtime, { guesses, sentAt, usedAt }: SentCode): boolean =>
  guesses < MOST_GUESSES && now() < (usedAt === undefined ? sentAt + CODE_MINUTES * 60_000 : usedAt + REPEAT_MS);

async function spendBudgets(runtime: Runtime, { spenders, email }: CodeRequest): Promise<void> {
  const { budgets } = runtime;
  await budgets.sign_in_codes_per_hour.spend(spenders);
  await budgets.sign_in_codes_per_recipient.spend([mailboxOf(email)]);
  const refusal = await budgets.sign_in_codes_in_all.charge(EVERYONE);
  if (!refusal) return;
  const content = "So many sign-in codes were asked for within an hour that customers were turned away.";
  await flagUsedUp(runtime, "sign_in_codes_in_all", { type: "too_many_emails", content });
  throw refusal;
}

/** Throws the refusal of a budget. The email does not go through the outbox, which would store the code. */
export async function sendCode(runtime: Runtime, request: CodeRequest): Promise<Sending> {
  const { mailer, business, now, log } = runtime;
  const { browser, email, subject, wording } = request;
  if (!mailer) return "mail_failed";
  const codes = codesIn(runtime);
  const isOnItsWay = (sent: SentCode | undefined): boolean =>
    sent?.email === email && sent.guesses === 0 && sent.usedAt === undefined && now() < sent.sentAt + REPEAT_MS;
  const earlier = await codes.read(browser);
  if (isOnItsWay(earlier)) return "sent";
  await spendBudgets(runtime, request);

  const code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, "0");
  const fresh = { mailId: newId("code"), email, digest: digestOf(browser, code), sentAt: now(), guesses: 0, subject };
  if ((await codes.update(browser, (sent) => (isOnItsWay(sent) ? sent : fresh))) !== fresh) return "sent";
  const values = { shop: business.name, minutes: CODE_MINUTES };
  const paragraphs = [[wording.say("account.mail.intro", values)], [code], [wording.say("account.mail.care", values)]];
  try {
    await mailer.send(fresh.mailId, plainEmail(email, wording.say("account.mail.subject", values), paragraphs));
  } catch (err) {
    await takeFrom(runtime, codes, browser);
    if (err instanceof AddressRefused) return "address_refused";
    log.error({ problem: problemOf(err as Error) }, "a sign-in code could not be sent");
    // The server's trouble must not lock the customer out once it is over.
    await runtime.budgets.sign_in_codes_per_recipient.giveBack([mailboxOf(email)], 1);
    return "mail_failed";
  }
  if (earlier) await mailer.forget?.(earlier.mailId);
  return "sent";
}

export async function awaitedCode(runtime: Runtime, browser: string): Promise<AwaitedCode | undefined> {
  const sent = await codesIn(runtime).read(browser);
  if (!sent) return undefined;
  const state = !isOpen(runtime, sent) ? "ended" : sent.guesses > 0 ? "wrong" : "new";
  return { email: sent.email, subject: sent.subject, state };
}

export async function enterCode(runtime: Runtime, browser: string, typed: string): Promise<Customer | undefined> {
  // A Japanese keyboard types wide digits, and a pasted code may bring spaces.
  const digest = digestOf(browser, typed.slice(0, 100).normalize("NFKC").replace(/\D/g, ""));
  const codes = codesIn(runtime);
  // Judged on the revision that counts it, so guesses that come together cannot pass the limit.
  const sent = await codes.update(browser, (known) => {
    if (!known || !isOpen(runtime, known)) return known;
    return known.digest === digest ? { usedAt: runtime.now(), ...known } : { ...known, guesses: known.guesses + 1 };
  });
  if (sent?.digest !== digest || !isOpen(runtime, sent)) return undefined;
  const customer = await customerWith(runtime, sent.email);
  if (sent.subject) await attachSubject(runtime, sent.subject, customer);
  await runtime.mailer?.forget?.(sent.mailId);
  return customer;
}
