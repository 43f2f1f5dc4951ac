// Searches and questions. They tell, and change nothing.
import { completeCheckout, createCheckout } from "@tillgate/protocol";
import type { Clause } from "./clauses.ts";
import { find, list, pointedAt } from "./finding.ts";
import { parseItem } from "./items.ts";
import { lacking } from "./language.ts";
import { optionsOf } from "./shipping.ts";
import { spelled } from "./tokens.ts";
import { methodOf, type Visit } from "./visit.ts";
import { describeProduct } from "./wording.ts";

/** Every question about the shop comes here. False if the shop has published no answer. */
export async function answerFromShop(visit: Visit, question: string): Promise<boolean> {
  const passage = await visit.message.lookUp(question);
  if (!passage) return false;
  delete visit.runner.resources.catalog;
  visit.said.push([passage.text, passage.url].filter(Boolean).join("\n"));
  return true;
}

export function help(visit: Visit): void {
  const text = visit.wording.say("assistant.help", { actions: `${createCheckout.name}, ${completeCheckout.name}` });
  if (!visit.said.includes(text)) visit.said.push(text);
}

export async function search(visit: Visit, clause: Clause): Promise<void> {
  const { language } = visit;
  const tokens = clause.parts.flat();
  const item = parseItem(tokens, language);
  if (tokens.length > 0 && (!item.thing || item.place !== undefined) && !item.rank)
    return answerQuestion(visit, clause);
  // The catalog reads the rest as it was said, with its prices and sizes.
  const start = tokens.findIndex(({ raw }) => raw === item.thing.split(" ")[0]);
  const found = await find(
    visit,
    item.rank || item.isDefinite ? item.thing : spelled(tokens.slice(Math.max(start, 0))),
  );
  // "Do you have a returns policy?" has the form of a search.
  if (found.isApproximate && (await answerFromShop(visit, clause.text))) return;
  if (found.products.length > 0) return list(visit, found);
  visit.say("assistant.nothing_found");
  if (clause.kind === "bare" || clause.isAsked) help(visit);
}

export async function answerQuestion(visit: Visit, { parts, text }: Clause): Promise<void> {
  const { language, dialogue, runner, wording } = visit;
  const tokens = parts.flat();
  const { place, rank, thing, isDefinite } = parseItem(tokens, language);
  const isPlaced = place !== undefined || rank !== undefined;
  const isAboutShipping =
    language.shipping.isIn(tokens) ||
    language.fastest.isIn(tokens) ||
    (isPlaced && visit.before.numbered === "shipping");
  const hasOptions = isAboutShipping && runner.ids.size > 0 && optionsOf(methodOf(await visit.checkout())).length > 0;
  if (hasOptions) visit.shows.add("checkout").add("options");
  if ((!isPlaced && (await answerFromShop(visit, text))) || hasOptions) return;

  const found = isPlaced || !thing ? [] : (await find(visit, thing, { probing: true })).products;
  const mentioned = found.filter(
    ({ title }) => lacking(title, thing, language).length < lacking(title, "", language).length,
  );
  const isPointing = mentioned.length === 0 && (isPlaced || (isDefinite && dialogue.listing?.choices.length === 1));
  const pointed =
    isPointing && dialogue.listing ? await pointedAt(visit, dialogue.listing, { thing: "", place, rank }) : [];
  const products = [...new Set([...mentioned, ...pointed.flatMap(({ product }) => product ?? [])])].slice(0, 3);
  const [first] = products;
  if (!first) return help(visit);
  visit.say("assistant.catalog_says");
  for (const product of products)
    visit.said.push(`${describeProduct(product, wording)}. ${product.description.plain}`.trim());
  if (!isPointing)
    dialogue.listing = { query: thing, choices: products.map(({ id, title }) => ({ id, label: title })) };
  dialogue.focus = products.length === 1 ? { on: "product", id: first.id } : { on: "listing" };
}
