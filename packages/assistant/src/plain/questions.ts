// Questions about the shop and its products. They tell, and change nothing.
import { completeCheckout, createCheckout, type ProductAnswer } from "@tillgate/protocol";
import type { Clause } from "./clauses.ts";
import { find, pointedAt, productOf, productsOf } from "./finding.ts";
import { parseItem } from "./items.ts";
import { lacking } from "./language.ts";
import { optionsOf } from "./shipping.ts";
import { methodOf, type Visit } from "./visit.ts";
import { describeProduct } from "./wording.ts";

const LONGEST_DESCRIPTION = 400;

/** Every question about the shop comes here. False if the shop has published no answer. */
export async function answerFromShop(visit: Visit, question: string): Promise<boolean> {
  const passage = await visit.message.lookUp(question);
  if (!passage) return false;
  delete visit.runner.resources.catalog;
  visit.isAside = true;
  visit.said.push([passage.text, passage.url].filter(Boolean).join("\n"));
  return true;
}

export function help(visit: Visit): void {
  const text = visit.wording.say("assistant.help", { actions: `${createCheckout.name}, ${completeCheckout.name}` });
  if (!visit.said.includes(text)) visit.said.push(text);
}

/** The product that "it" is. */
export async function inFocus(visit: Visit): Promise<ProductAnswer | undefined> {
  const { focus, listing } = visit.dialogue;
  if (focus && focus.on !== "listing" && !visit.pending) return productOf(visit, focus.id);
  const [only, ...others] = listing ? productsOf(await pointedAt(visit, listing, { thing: "" })) : [];
  return others.length === 0 ? only : undefined;
}

export function describe(visit: Visit, product: ProductAnswer): void {
  const { plain } = product.description;
  const text =
    plain.length > LONGEST_DESCRIPTION ? `${plain.slice(0, plain.lastIndexOf(" ", LONGEST_DESCRIPTION))} …` : plain;
  const options = (product.options ?? []).map(
    ({ name, values }) => `${name}: ${values.map(({ label }) => label).join(", ")}`,
  );
  visit.said.push([`${describeProduct(product, visit.wording)}. ${text}`.trim(), ...options].join("\n"));
}

export async function answerQuestion(visit: Visit, { parts, text }: Clause): Promise<void> {
  const { language, dialogue, runner } = visit;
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
  const subject =
    mentioned.length === 0 && !isPlaced && (isDefinite || language.options.isIn(tokens)) && (await inFocus(visit));
  if (subject) {
    visit.isAside = true;
    visit.say("assistant.catalog_says");
    return describe(visit, subject);
  }
  const pointed =
    isPlaced && dialogue.listing ? await pointedAt(visit, dialogue.listing, { thing: "", place, rank }) : [];
  const products = [...mentioned, ...productsOf(pointed)].slice(0, 3);
  const [first] = products;
  if (!first) return language.options.isIn(tokens) ? visit.say("assistant.which_item") : help(visit);
  visit.say("assistant.catalog_says");
  for (const product of products) describe(visit, product);
  if (!isPlaced) dialogue.listing = { query: thing, choices: products.map(({ id, title }) => ({ id, label: title })) };
  dialogue.focus = products.length === 1 ? { on: "product", id: first.id } : { on: "listing" };
}
