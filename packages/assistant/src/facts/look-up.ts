// Answers a question without a model: from the merchant's pages, and from the settings where those do not.
import { type Context, countryCode, countryName, findRegion, type Link } from "@tillgate/protocol";
import { bestPassage, type KnowledgeBase, type Passage } from "../knowledge/index.ts";
import type { FactSources, Facts } from "./fact.ts";
import { folded, type Question, readQuestion, wordsIn } from "./question.ts";
import { factsOn } from "./topics.ts";

export interface Finding extends Facts {
  /** That of a passage. Facts have theirs in the text. */
  url?: string;
}

export type LookUp = (question: string) => Promise<Finding | undefined>;

export interface Reader {
  context?: Context;
  acceptLanguage?: string;
}

function fromPassage({ text, url, title, linkType: type = "faq" }: Passage): Finding {
  return { text, url, links: url ? [{ type, title, url }] : [] };
}

/** A page on shipping does not answer for a place that it never names. */
function leavesOpen({ title, text }: Passage, { topics, places, language }: Question): boolean {
  const page = folded(`${title} ${text}`);
  const names = places.map(
    ({ country, region }) => findRegion(country, region ?? "")?.name ?? countryName(country, language),
  );
  const isOnShipping = topics.includes("shipping") || topics.includes("delivery_time");
  return isOnShipping && names.some((name) => !page.includes(folded(name)));
}

/** Links of the merchant's own types, such as `size_guide`, that the question names. */
function pagesNamed(links: readonly Link[], text: string): Link[] {
  const asked = ` ${wordsIn(folded(text)).join(" ")} `;
  // A word such as "about" or "home" turns up in any question.
  const isTelling = (type: string): boolean => /_|^(faq|warranty)$/.test(type);
  return links.filter(({ type }) => isTelling(type) && asked.includes(` ${wordsIn(folded(type)).join(" ")} `));
}

/** Without `sources`, the settings are not for this caller. */
export function lookingUp(
  bases: readonly KnowledgeBase[],
  sources: FactSources | undefined,
  { context, acceptLanguage }: Reader,
): LookUp {
  return async (text) => {
    const passage = bestPassage(bases, text);
    const own = passage && fromPassage(passage);
    if (!sources) return own;
    const question = readQuestion(text);
    if (passage && !(question && leavesOpen(passage, question))) return own;

    const country = !question?.looksAbroad && countryCode(context?.address_country ?? "");
    const places = question?.places.length ? question.places : country ? [{ country }] : [];
    const wording = sources.texts.in(context?.language, acceptLanguage, question?.language);
    const pages = pagesNamed(sources.business.links, text);
    const facts = await factsOn(question?.topics ?? [], { ...sources, wording, places, text }, pages);
    if (!own || !facts) return own ?? facts;
    return { text: `${own.text}\n\n${facts.text}`, url: own.url, links: [...own.links, ...facts.links] };
  };
}
