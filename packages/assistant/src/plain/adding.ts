// Works out which items a phrase means, and adds them. It asks rather than guesses.
import {
  addToCheckout,
  formatAmount,
  type Message,
  type ProductAnswer,
  type SearchAnswer,
  searchCatalog,
} from "@tillgate/protocol";
import type { Errand } from "../errand.ts";
import { withChoices } from "../toolkits/builtin.ts";
import { describes, parseWish, placeIn, stemsOf, type Wish } from "./requests.ts";
import { contentsOf, describeCheckout } from "./wording.ts";

const CHOICES_SHOWN = 8;
const WISHES_AT_ONCE = 10;

interface Choice {
  id: string;
  label: string;
}

/** A question that the caller has yet to answer, and what they asked for beside it. */
export interface PendingChoice {
  quantity: number;
  choices: Choice[];
  rest: Wish[];
}

export interface PlainReply {
  text: string;
  pending?: PendingChoice;
}

export interface Found {
  products: ProductAnswer[];
  /** No product has every word. */
  isApproximate: boolean;
}

export async function find(errand: Errand, query: string): Promise<Found> {
  if (!errand.isInstalled(searchCatalog)) return { products: [], isApproximate: true };
  const { body } = await errand.run(searchCatalog, { query });
  const { products = [], messages = [] } = body as Partial<SearchAnswer>;
  return { products, isApproximate: products.length === 0 || messages.some(({ code }) => code === "partial_match") };
}

/** The items whose own names have the words, or else all that the search found. */
function choicesIn({ products }: Found, thing: string): Choice[] {
  const items = products.flatMap(({ title, variants }) =>
    variants.map(({ id, options = [], price }) => {
      const name = [title, ...options.map(({ label }) => label)].join(", ");
      return { id, name, label: `${name} (${formatAmount(price.amount, price.currency)})` };
    }),
  );
  const named = items.filter(({ name }) => describes(thing, name));
  const exact = named.filter(({ name }) => stemsOf(name).length === stemsOf(thing).length);
  const best = [exact, named, items].find((some) => some.length > 0) ?? [];
  return best.map(({ id, label }) => ({ id, label }));
}

async function addItem(errand: Errand, { id, label }: Choice, quantity: number): Promise<string> {
  const { status, body } = await errand.run(addToCheckout, { product_id: id, quantity });
  const refusal = ((body.messages ?? []) as Message[]).find(
    ({ path }) => path === "$.line_items" || path === "$.status",
  );
  if (status === "error" || body.id === undefined) return contentsOf(body);
  return refusal ? `${label} was not added.` : `Added ${quantity} × ${label}.`;
}

async function addEach(errand: Errand, wishes: Wish[], said: string[]): Promise<PlainReply> {
  for (const [index, { thing, quantity = 1 }] of wishes.entries()) {
    const found = await find(errand, thing);
    const choices = choicesIn(found, thing);
    const [only] = choices;
    if (!only) said.push(`I found nothing like "${thing}".`);
    else if (quantity === 0) said.push(`No "${thing}" was added.`);
    else if (choices.length === 1 && !found.isApproximate) said.push(await addItem(errand, only, quantity));
    else {
      const shown = choices.slice(0, CHOICES_SHOWN);
      const question = found.isApproximate ? `Nothing is exactly "${thing}". Is it one of these?` : "Which one?";
      const text = [
        ...said,
        withChoices(
          question,
          shown.map(({ label }) => label),
        ),
      ].join(" ");
      return { text, pending: { quantity, choices: shown, rest: wishes.slice(index + 1) } };
    }
  }
  const { checkout } = errand.resources;
  if (checkout?.id === undefined) return { text: said.join(" ") };
  // The search was only a means to the checkout.
  delete errand.resources.catalog;
  return { text: [...said, describeCheckout(checkout)].join(" ") };
}

export async function add(errand: Errand, phrase: string): Promise<PlainReply> {
  const whole = parseWish(phrase);
  const parts = phrase.split(/,? and |, /).map(parseWish);
  // "Salt and pepper mill" is one thing, if the shop has it.
  const isOne = parts.length === 1 || !(await find(errand, whole.thing)).isApproximate;
  if (!isOne && parts.length > WISHES_AT_ONCE) return { text: `Name at most ${WISHES_AT_ONCE} things in one message.` };
  return addEach(errand, isOne ? [whole] : parts, []);
}

/** Undefined if the text picks none of the choices, and so is a new request. */
export async function choose(
  errand: Errand,
  { choices, quantity, rest }: PendingChoice,
  text: string,
): Promise<PlainReply | undefined> {
  const words = text.replace(/^\s*the\s+|\s+(one|ones|please)\b/gi, " ");
  const described = choices.filter(({ label }) => describes(words, label.replace(/ \([^(]*\)$/, "")));
  const isYes = choices.length === 1 && /^\W*(yes|yeah|ok|okay|sure)\b/i.test(text);
  const place = isYes ? 0 : placeIn(text);
  const chosen =
    (place === undefined ? undefined : choices[place]) ?? (described.length === 1 ? described[0] : undefined);
  return chosen && addEach(errand, rest, [await addItem(errand, chosen, quantity)]);
}
