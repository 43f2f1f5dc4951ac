// Answers a message without a model, clause by clause.
import { Fault } from "@tillgate/protocol";
import { withChoices } from "../toolkits/builtin.ts";
import { addEach, choose, confirming, ITEMS_AT_ONCE } from "./adding.ts";
import { answerBare, mayBeSearch } from "./bare.ts";
import { change } from "./changing.ts";
import type { Clause } from "./clauses.ts";
import { amend, applyDetails } from "./details.ts";
import type { Dialogue, PendingChoice } from "./dialogue.ts";
import {
  hearAddress,
  hearCode,
  hearEmail,
  hearHouseNumber,
  hearName,
  hearPhone,
  hearWhereabouts,
  note,
  noteAddress,
} from "./hearing.ts";
import { parseItem } from "./items.ts";
import { removeEach, removeUnwanted } from "./lines.ts";
import { withoutLimit } from "./price-limit.ts";
import { answerQuestion, help } from "./questions.ts";
import type { Kind } from "./reading.ts";
import { search, searchAgain } from "./searching.ts";
import { optionNamed, optionsOf } from "./shipping.ts";
import { summarize } from "./summary.ts";
import { tokensOf } from "./tokens.ts";
import { isOpen, methodOf, type PlainMessage, Visit } from "./visit.ts";
import { answerWish } from "./wishes.ts";

/** Each may take a search and a change. */
const PARTS_AT_ONCE = 20;

export interface PlainReply {
  text: string;
  /** Where to pay. It follows the text. */
  link?: string;
  pending?: PendingChoice;
  dialogue?: Dialogue;
}

async function agree(visit: Visit, { kind }: Clause): Promise<void> {
  const { pending, before } = visit;
  if (pending) return void (pending.choices.length === 1 && (await choose(visit, { thing: "" })));
  if (kind === "yes" && (before.numbered === "offer" || before.numbered === "products"))
    return addEach(visit, [{ thing: "" }]);
  if (visit.runner.ids.size > 0) visit.shows.add("checkout");
}

const DETAILS: readonly Kind[] = ["email", "address", "phone", "code", "shipping", "pickup"];

async function answerClause(visit: Visit, clause: Clause, all: readonly Clause[]): Promise<unknown> {
  const hasDetails = all.some(({ kind }) => DETAILS.includes(kind));
  const isAlone = all.every(({ kind }) => kind === clause.kind);
  const { language, pending, shows } = visit;
  const { kind, parts, value } = clause;
  switch (kind) {
    case "add":
    case "take":
    case "request":
    case "want":
      return answerWish(visit, clause, hasDetails);
    case "find":
    case "everything":
      return search(visit, clause);
    case "bare":
    case "introduction":
      if (await answerBare(visit, clause, hasDetails)) return;
      return (isAlone || (await mayBeSearch(visit, clause))) && search(visit, clause);
    case "question":
      return answerQuestion(visit, clause);
    case "remove":
      return removeEach(visit, parts);
    case "change":
      return change(visit, parts.flat());
    case "clear":
      visit.pending = undefined;
      return isOpen(await visit.checkout()) ? amend(visit, { line_items: [] }) : shows.add("checkout");
    case "yes":
    case "ok":
      return agree(visit, clause);
    case "no":
      visit.say("assistant.unchanged");
      visit.dialogue.isWished = undefined;
      return addEach(visit, pending?.rest ?? []);
    case "negated":
      return (await removeUnwanted(visit, clause)) || visit.say("assistant.unchanged");
    case "aside":
      return visit.runner.ids.size > 0 && !pending ? shows.add("checkout") : help(visit);
    case "card":
      visit.say("assistant.no_cards");
      return visit.runner.ids.size > 0 ? shows.add("checkout").add("link") : help(visit);
    case "show":
      return shows.add("checkout");
    case "pay":
      visit.dialogue.isCheckingOut = true;
      // A question that the buyer has passed over must not stand between them and the link.
      if (pending === visit.message.memory.pending && visit.runner.ids.size > 0) visit.pending = undefined;
      return shows.add("checkout").add("link");
    case "email":
      return hearEmail(visit, clause);
    case "name":
      return hearName(visit, clause);
    case "phone":
      return hearPhone(visit, clause);
    case "code":
      return hearCode(visit, clause);
    case "dropCodes":
      return note(visit, { codes: [] });
    case "use": {
      const isOption = optionNamed(optionsOf(methodOf(await visit.checkout())), value, language);
      if (isOption) return note(visit, { shipping: value });
      return parts.flat().length === 1
        ? hearCode(visit, clause)
        : (await answerBare(visit, clause, true)) || help(visit);
    }
    case "shipping":
      return (
        (await choose(visit, parseItem(parts.flat(), language))) || note(visit, { shipping: value, pickup: undefined })
      );
    case "pickup":
      return note(visit, { pickup: value, shipping: undefined });
    case "address":
      return hearAddress(visit, clause);
    case "house":
      return hearHouseNumber(visit, clause);
    case "whereabouts":
      return (await hearWhereabouts(visit, clause)) || visit.say("assistant.unchanged");
    default:
      return value ? noteAddress(visit, { [kind]: value }) : help(visit);
  }
}

/** What the operations refuse is the buyer's to put right, and the rest of the message is still done. */
async function unlessRefused(visit: Visit, step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof Fault && error.path !== undefined && error.status === 400)) throw error;
    visit.say("assistant.not_taken", { kind: "other" });
  }
}

async function answerAll(visit: Visit, clauses: Clause[]): Promise<void> {
  const { dialogue, before, shows } = visit;
  // "Anything under $10" is a new search, and "under $10" narrows the last.
  if (clauses.length === 0 && visit.limit) return searchAgain(visit, !visit.language.filler.at(tokensOf(visit.limit)));
  if (clauses.length === 0 && visit.runner.ids.size > 0) shows.add("checkout");
  for (const clause of clauses) await unlessRefused(visit, () => answerClause(visit, clause, clauses));
  // Who says "I want a mug", is shown the one mug, and then gives their address has said yes.
  const isWished = dialogue.isWished && dialogue.focus === before.focus && before.numbered === "offer";
  if (isWished && dialogue.details !== before.details && !clauses.some(({ kind }) => kind === "negated"))
    await addEach(visit, [{ thing: dialogue.listing?.thing ?? "" }]);
  const { details = {} } = dialogue;
  const isNew = dialogue.details !== before.details;
  if (!isNew && !shows.has("checkout") && dialogue.country === before.country) return;
  dialogue.details = undefined;
  const held = await applyDetails(visit, details);
  dialogue.details = held && Object.keys(held).length > 0 ? held : undefined;
  // The values are not repeated: a reply without a checkout could not be found again when its buyer is erased.
  if (isNew && held) visit.say("assistant.noted");
  if (isNew && isOpen(await visit.checkout())) shows.add("checkout");
}

export async function answerPlainly(message: PlainMessage): Promise<PlainReply> {
  const visit = new Visit(message);
  const { clauses, limit } = withoutLimit(message.text, visit.language, message.service.business.currency);
  visit.limit = limit;
  if (clauses.flatMap(({ parts }) => parts).length > PARTS_AT_ONCE)
    visit.say("assistant.too_many", { most: ITEMS_AT_ONCE });
  else await unlessRefused(visit, () => answerAll(visit, clauses));
  const { pending, dialogue, wording } = visit;
  const link = visit.shows.has("checkout") ? await summarize(visit) : undefined;
  if (pending && pending === message.memory.pending) {
    const question = wording.say(pending.choices.length === 1 ? confirming(pending) : "assistant.which", {
      item: pending.replaces?.title ?? "",
    });
    visit.said.push(
      withChoices(
        question,
        pending.choices.map(({ label }) => label),
      ),
    );
  }
  if (visit.said.length === 0) help(visit);
  // A question in between leaves the one about the address open.
  if (!visit.shows.has("checkout") && !dialogue.numbered) dialogue.asked ??= visit.before.asked;
  if (visit.isAside && dialogue.focus === visit.before.focus) dialogue.numbered ??= visit.before.numbered;
  // So does a detail leave the list of ways to ship.
  const isListOpen = visit.before.numbered === "shipping" && dialogue.focus === visit.before.focus && !pending;
  if (isListOpen) dialogue.numbered ??= "shipping";
  return { text: visit.said.join("\n"), link, pending, dialogue };
}
