// Works out which items a phrase means, and adds them. It asks rather than guesses.
import { addToCheckout, removeFromCheckout } from "@tillgate/protocol";
import type { TextKey } from "@tillgate/texts";
import { withChoices } from "../toolkits/builtin.ts";
import type { Choice, Listing } from "./dialogue.ts";
import {
  type Candidate,
  described,
  find,
  findWithin,
  named,
  pointedAt,
  productsOf,
  ranked,
  siblingsOf,
} from "./finding.ts";
import { type Amount, parseItem, placeIn, type RequestedItem, stepsIn } from "./items.ts";
import { describes } from "./language.ts";
import { linesMeant } from "./lines.ts";
import type { Token } from "./tokens.ts";
import type { Visit } from "./visit.ts";
import { contentsOf, counted, describeOptions, describeProduct } from "./wording.ts";

const CHOICES_SHOWN = 8;
export const ITEMS_AT_ONCE = 10;

type Wanted = Amount & Pick<RequestedItem, "replaces">;

export async function addItem(
  visit: Visit,
  { id, label, unit }: Choice,
  { replaces, ...amount }: Wanted,
): Promise<void> {
  const { runner, wording, dialogue } = visit;
  const sold = runner.asCounted(unit);
  const quantity = stepsIn(amount, sold);
  if (!quantity) return visit.say("assistant.not_that_amount", { item: label });
  if (replaces?.id === id) return visit.say("assistant.unchanged");
  const answer = await visit.run(addToCheckout, { product_id: id, quantity });
  // The search was only a means to the checkout.
  if (dialogue.numbered === undefined) delete runner.resources.catalog;
  if (answer.id === undefined) return void visit.said.push(contentsOf(answer));
  visit.shows.add("checkout");
  const refusal = answer.messages?.find(({ path }) => path === "$.line_items" || path === "$.status");
  if (refusal) return void visit.said.push(`${wording.say("assistant.not_added", { item: label })} ${refusal.content}`);
  visit.say("assistant.added", { item: counted(quantity, label, sold, wording) });
  dialogue.focus = { on: "line", id };
  dialogue.isWished = undefined;
  if (!replaces) return;
  await visit.run(removeFromCheckout, { product_id: replaces.id });
  visit.say("assistant.removed", { item: replaces.title });
}

interface Meant extends Omit<Listing, "choices"> {
  candidates: Candidate[];
  /** The question to ask even of an only candidate. */
  doubt?: TextKey;
}

export const confirming = ({ replaces }: Pick<RequestedItem, "replaces">): TextKey =>
  replaces ? "assistant.confirm_replacing" : "assistant.confirm";

/** Variants of one product are found again by its title and the options that they share. */
function listingOf({ candidates, query, thing }: Meant): Omit<Listing, "choices"> {
  const [first] = candidates;
  if (!first?.query) return { query, thing };
  const shared = (first.variant?.options ?? []).filter(({ name, label }) =>
    candidates.every(({ variant }) => variant?.options?.some((each) => each.name === name && each.label === label)),
  );
  return { query: first.query, thing: [first.query, ...shared.map(({ label }) => label)].join(" ") };
}

/** Variants, or their products where they are too many. */
function ask(visit: Visit, meant: Meant, item: RequestedItem, rest: RequestedItem[]): void {
  const { wording } = visit;
  const { candidates, doubt } = meant;
  const listing = listingOf(meant);
  const products = productsOf(candidates);
  const isByProduct = candidates.length > CHOICES_SHOWN && products.length > 1;
  const all = isByProduct
    ? products.map((product) => ({ id: product.id, label: describeProduct(product, wording) }))
    : candidates.map(({ id, label, unit }) => ({ id, label, unit }));
  const choices = all.slice(0, CHOICES_SHOWN);
  const labels = choices.map(({ label }) => label);
  visit.said.push(
    withChoices(
      wording.say(doubt ?? "assistant.which", { thing: item.thing, item: item.replaces?.title ?? "" }),
      labels,
    ),
  );
  const options = describeOptions(candidates.flatMap(({ variant }) => variant ?? []));
  if (!isByProduct && all.length > choices.length) visit.say("assistant.more_choices", { options });
  const { quantity, unit, replaces } = item;
  visit.pending = { ...listing, choices, quantity, unit, replaces, rest };
  visit.dialogue.listing = { ...listing, choices };
}

/** What "it", "the second one" or "the blue one" is among the things last shown. */
async function fromListing(visit: Visit, item: RequestedItem): Promise<Meant | undefined> {
  const { listing, focus } = visit.dialogue;
  const isPlaced = item.place !== undefined || item.rank !== undefined;
  if (!listing || visit.limit || (!isPlaced && !item.thing && focus?.on === "line")) return undefined;
  // "One blue and one white" names only options, of an only product.
  const mustBeOption = !isPlaced && item.thing && !item.isDefinite;
  if (mustBeOption && listing.choices.length > 1) return undefined;
  const inFocus = !isPlaced && focus?.on === "product" ? listing.choices.filter(({ id }) => id === focus.id) : [];
  const choices = inFocus.length > 0 ? inFocus : listing.choices;
  const candidates = await pointedAt(visit, { ...listing, choices }, { ...item, figure: undefined });
  if (candidates.length === 0 && item.thing) return undefined;
  const isOption = ({ variant }: Candidate): boolean =>
    describes(item.thing, variant?.options?.map(({ label }) => label).join(" ") ?? "", visit.language);
  if (mustBeOption && !candidates.some(isOption)) return undefined;
  return { candidates, query: listing.query, thing: `${listing.thing ?? ""} ${item.thing}` };
}

async function fromSearch(visit: Visit, item: RequestedItem): Promise<Meant> {
  const { language } = visit;
  const { figure, rank, ordinal, mayBeName } = item;
  const thing = ordinal ? `${ordinal} ${item.thing}` : item.thing;
  const { candidates: all, isApproximate, query, reading } = await findWithin(visit, thing);
  if (visit.limit && reading) visit.said.push(reading);
  const fitting = [named, described].map((narrow) => narrow(all, thing, language)).find((some) => some.length > 0);
  // The number in "2 person tent" and "500 g jar" may be the title's own.
  const numbered = figure
    ? all.filter(({ product }) => describes(`${figure} ${thing}`, product?.title ?? "", language))
    : [];
  if (numbered.length > 0) {
    Object.assign(item, { quantity: undefined, unit: undefined });
    return { candidates: numbered, query, thing, doubt: "assistant.confirm" };
  }
  if (mayBeName && !fitting?.some(({ unit }) => unit)) {
    Object.assign(item, {
      thing: `${figure} ${thing}`,
      quantity: undefined,
      unit: undefined,
      figure: undefined,
      mayBeName: false,
    });
    return fromSearch(visit, item);
  }
  const doubt = isApproximate || !fitting ? "assistant.not_exactly" : undefined;
  return { candidates: ranked(fitting ?? all, rank), query, thing, doubt };
}

async function resolve(visit: Visit, item: RequestedItem): Promise<Meant> {
  const isAgain = item.place === undefined && !item.rank && (item.change || !item.thing);
  const isListed = !item.thing && visit.dialogue.focus?.on !== "line" && visit.dialogue.listing;
  const lines = isAgain && !isListed && !item.replaces ? await linesMeant(visit, item) : [];
  const candidates = lines.map(({ item: { id, title, quantity_unit: unit } }) => ({
    id,
    label: title,
    name: title,
    unit,
  }));
  if (candidates.length > 0) return { candidates };
  // "Another one in blue" is a variant of what was last added.
  const [line] =
    item.change && item.thing && visit.dialogue.focus?.on === "line" ? await linesMeant(visit, { thing: "" }) : [];
  const siblings = line && (await siblingsOf(visit, line, item.thing));
  if (siblings?.length) return { candidates: siblings };
  return (await fromListing(visit, item)) ?? (item.thing ? fromSearch(visit, item) : { candidates: [] });
}

/** Returns false if it has had to ask. */
export async function settle(
  visit: Visit,
  meant: Meant,
  item: RequestedItem,
  rest: RequestedItem[] = [],
): Promise<boolean> {
  const [only, ...others] = meant.candidates;
  const doubt = meant.doubt ?? (item.isTentative && others.length === 0 ? confirming(item) : undefined);
  if (!only) visit.say(item.thing ? "assistant.nothing_like" : "assistant.which_item", { thing: item.thing });
  else if (item.quantity === 0) visit.say("assistant.not_added", { item: only.name });
  else if (others.length === 0 && !doubt) await addItem(visit, only, item);
  else {
    ask(visit, { ...meant, doubt }, item, rest);
    return false;
  }
  return true;
}

export async function addEach(visit: Visit, items: RequestedItem[]): Promise<void> {
  visit.pending = undefined;
  for (const [index, item] of items.entries()) {
    if (!(await settle(visit, await resolve(visit, item), item, items.slice(index + 1)))) return;
  }
}

/** "Salt and pepper mill" and "a shirt, blue" are one thing each, if the shop has it. */
export async function itemsIn(visit: Visit, parts: Token[][]): Promise<RequestedItem[]> {
  const items: RequestedItem[] = [];
  for (const item of parts.map((part) => parseItem(part, visit.language))) {
    const last = items.at(-1);
    const thing = `${last?.thing} ${item.thing}`;
    const mayJoin = last?.thing && item.thing && item.quantity === undefined && !item.isDefinite;
    // "Number 3, two of them", where "1 and 2" are two things.
    const isCount = last && !last.figure && item.figure && !item.thing && item.place === undefined && !item.rank;
    if (isCount) Object.assign(last, { quantity: item.quantity, unit: item.unit, figure: item.figure });
    else if (
      mayJoin &&
      named((await find(visit, thing, { probing: true })).candidates, thing, visit.language).length > 0
    )
      last.thing = thing;
    else items.push(item);
  }
  return items;
}

/** False if the phrase picks none of the open question's choices, and so is a new request. */
export async function choose(visit: Visit, answer: RequestedItem, more: RequestedItem[] = []): Promise<boolean> {
  if (!visit.pending || visit.limit) return false;
  const { rest, quantity, unit, replaces, ...listing } = visit.pending;
  const candidates = await pointedAt(visit, listing, answer);
  if (candidates.length === 0) return false;
  // A number alone is a place in the list, and so is the "1" under an only choice.
  const isPlace =
    answer.place === undefined &&
    placeIn(answer, Math.max(listing.choices.length, answer.quantity === 1 ? 2 : 0)) !== undefined;
  const amount = answer.figure && !isPlace ? answer : { quantity, unit };
  const item = { thing: answer.thing, quantity: amount.quantity, unit: amount.unit, replaces };
  const meant = { candidates, query: listing.query, thing: `${listing.thing ?? ""} ${answer.thing}` };
  const others = [...rest, ...more];
  if (others.length > ITEMS_AT_ONCE) visit.say("assistant.too_many", { most: ITEMS_AT_ONCE });
  if (await settle(visit, meant, item, others.slice(0, ITEMS_AT_ONCE)))
    await addEach(visit, others.slice(0, ITEMS_AT_ONCE));
  return true;
}
