// Words without a verb or a label mean what the last reply makes of them: a choice, a detail, or else a search.
import { countryCode, findRegion, hasName, type PostalAddress } from "@tillgate/protocol";
import { addEach, choose, ITEMS_AT_ONCE, itemsIn } from "./adding.ts";
import { isStreet } from "./address.ts";
import { change, changeLine } from "./changing.ts";
import type { Clause } from "./clauses.ts";
import { described, find, named, pointedAt } from "./finding.ts";
import { hearCode, hearName, hearPhone, note, noteAddress, readAddress } from "./hearing.ts";
import { parseItem, placeIn, type RequestedItem } from "./items.ts";
import { describes, type Language } from "./language.ts";
import { linesMeant, remove } from "./lines.ts";
import { optionNamed, optionsOf, placeNamed } from "./shipping.ts";
import { hasDigit, isName, type Token } from "./tokens.ts";
import { destinationOf, methodOf, type Visit } from "./visit.ts";

const LONGEST_CITY = 4;

async function isProduct(visit: Visit, { thing }: RequestedItem): Promise<boolean> {
  const { candidates } = await find(visit, thing, { probing: true });
  return named(candidates, thing, visit.language).length > 0;
}

/** "Huh" and "hold on" are no towns, though people write theirs in lower case too. */
function isChatter(tokens: readonly Token[], { cues, opening, negation, filler, a }: Language): boolean {
  const isSmall = (place: number): boolean => /^\p{Ll}/u.test(tokens[place]?.raw ?? "");
  const isWord = (place: number): boolean =>
    [cues, opening, negation, filler, a].some((each) => each.at(tokens, place));
  // "Frankfurt an der Oder" and "Stoke on Trent" have such words in their middle.
  return tokens[0]?.raw === "I" || [0, tokens.length - 1].some((place) => isSmall(place) && isWord(place));
}

/** The part of an address that the last reply asked for, or one that puts it right. */
async function asAddress(visit: Visit, clause: Clause, item: RequestedItem): Promise<PostalAddress | undefined> {
  const { asked, details } = visit.before;
  const tokens = clause.parts.flat();
  const given = await readAddress(visit, clause.value);
  const {
    street_address: street,
    postal_code: code,
    address_locality: city,
    address_region: region,
    extended_address: flat,
  } = given;
  if (street && code && city) return given;
  const begun = details?.address ?? (visit.runner.ids.size > 0 ? destinationOf(await visit.checkout()) : undefined);
  const isAsked = asked !== undefined && !["name", "phone", "code"].includes(asked);
  const isPart = isAsked && asked !== "address";
  const isCountry = clause.value.length > 1 && countryCode(clause.value) !== undefined && !region;
  const isLikely =
    (isStreet(tokens) && (isAsked || begun || city)) ||
    (code && (isPart || (isAsked && region) || (begun && (clause.isCorrection || region || !city)))) ||
    (begun && flat && !street && !city && tokens.length <= 3 && tokens.some(hasDigit)) ||
    (asked === "street_address" && street) ||
    ((region || isCountry) &&
      (isPart || clause.isCorrection || (isAsked && /^\p{Lu}/u.test(clause.value) && isCountry)));
  const isWritten = !tokens.some(hasDigit) && tokens.every(({ raw }) => /^\p{Lu}/u.test(raw));
  const isWord = isPart && !item.figure && tokens.length <= LONGEST_CITY && !isChatter(tokens, visit.language);
  if (!isLikely && (!isWord || (item.isDefinite && !/^\p{Lu}/u.test(clause.value)))) return undefined;
  // A shop may well sell a "Lima" or a "Portland jacket".
  if (!(isPart && isWritten) && item.thing && (await isProduct(visit, item))) return undefined;
  // "WA" is in two countries, and the postal code will tell which.
  const isState = /^[A-Z]{2}$/.test(clause.value) && !region && findRegion("US", clause.value);
  if (asked === "address_country" && isState && !isCountry) return { address_region: clause.value };
  if (asked === "address_country" && isCountry) return { address_country: countryCode(clause.value) };
  // "New York" and "Washington" are cities too.
  const isCity =
    asked === "address_locality" && tokens.length <= LONGEST_CITY && !tokens.some(hasDigit) && !city && !isCountry;
  if (isCity) return { address_locality: clause.value };
  if (isLikely) return given;
  if (asked === "address_region")
    return findRegion(begun?.address_country ?? "", clause.value) && { address_region: clause.value };
  return asked === "address_locality" ? given : undefined;
}

async function asFulfillment(visit: Visit, { value }: Clause, item: RequestedItem): Promise<boolean> {
  const { before, language, runner } = visit;
  if (
    visit.pending ||
    runner.ids.size === 0 ||
    (!item.thing && before.numbered !== "shipping" && before.numbered !== "pickup")
  )
    return false;
  const method = methodOf(await visit.checkout());
  if (before.numbered === "pickup" && placeNamed(method?.destinations ?? [], value, language))
    note(visit, { pickup: value });
  else if (!item.thing && placeIn(item, 2) === undefined && !item.rank) return false;
  else if (!item.thing || (optionNamed(optionsOf(method), item.thing, language) && !(await isProduct(visit, item))))
    note(visit, { shipping: value });
  else return false;
  return true;
}

/** "One more", "another mug", "two of those" and "actually the blue one", of what is in the checkout. */
async function asChange(visit: Visit, { parts, isCorrection }: Clause, items: RequestedItem[]): Promise<boolean> {
  const { listing, focus } = visit.dialogue;
  const [item = { thing: "" }] = items;
  if (item.change) {
    // "More colors" and "less sugar" count nothing.
    const isAnother = item.change === "more" && item.thing && (await linesMeant(visit, item)).length > 0;
    if (item.quantity === undefined && !isAnother) return false;
    await (item.change === "more" ? addEach(visit, items) : remove(visit, item));
    return true;
  }
  const mayBePlace =
    listing && (placeIn(item, listing.choices.length) ?? Number.POSITIVE_INFINITY) < listing.choices.length;
  const isCount = item.figure && !item.thing && item.place === undefined && !item.rank && !mayBePlace;
  const isOther = isCorrection && (item.quantity !== undefined || item.isDefinite);
  if (focus?.on !== "line" || items.length > 1 || !(isCount || isOther)) return false;
  await change(visit, parts.flat());
  return true;
}

/** "2", "the cheaper one", "that one" and "the blue one". "Blue" alone points only at an option of an only product. */
async function asChoice(visit: Visit, items: RequestedItem[]): Promise<boolean> {
  const { listing, focus } = visit.dialogue;
  const [item = { thing: "" }, ...others] = items;
  if (!listing) return false;
  const placeOf = (each: RequestedItem): number | undefined => placeIn(each, listing.choices.length);
  if (item.place === undefined && placeOf(item) !== undefined) {
    // Once something has been added, a number may also be meant to count it.
    await addEach(
      visit,
      items.map((each) => ({ thing: each.thing, place: placeOf(each), isTentative: focus?.on === "line" })),
    );
    return true;
  }
  if (item.thing && item.place === undefined) {
    const mayBeOption = focus?.on !== "line" && listing.choices.length === 1 && !item.figure && !visit.limit;
    const pointed = item.isDefinite || mayBeOption ? await pointedAt(visit, listing, item) : [];
    if (!pointed.some(({ product }) => item.isDefinite || !describes(item.thing, product?.title ?? "", visit.language)))
      return false;
  } else if (item.place === undefined && !item.isDefinite && !item.rank && !item.figure) return false;
  await addEach(visit, [{ ...item, isDefinite: true }, ...others]);
  return true;
}

/** "2 mugs and a kettle". */
async function asOrder(visit: Visit, items: RequestedItem[]): Promise<boolean> {
  const [item] = items;
  if (!item?.thing || !items.some(({ figure, mayBeName }) => figure && !mayBeName) || !(await isProduct(visit, item)))
    return false;
  await addEach(visit, items);
  return true;
}

/** "In large", of what was last added. */
async function asVariant(visit: Visit, { isCorrection }: Clause, [item, ...others]: RequestedItem[]): Promise<boolean> {
  if (visit.dialogue.focus?.on !== "line" || !item?.thing || others.length > 0) return false;
  const [line] = await linesMeant(visit, { thing: "" });
  if (!line || describes(item.thing, line.item.title, visit.language)) return false;
  return changeLine(visit, line, { ...item, isTentative: !isCorrection }, false);
}

/** A name or a code that has no label must be no product. */
async function asDetail(visit: Visit, clause: Clause, hasDetails: boolean): Promise<boolean> {
  const { asked, isCheckingOut, details } = visit.before;
  const looksNamed = isName(clause.parts.flat());
  const isUnnamed = looksNamed && isCheckingOut && ![details?.buyer, (await visit.checkout())?.buyer].some(hasName);
  const isPerson = asked === "name" || (looksNamed && hasDetails) || isUnnamed;
  const isCode = visit.runner.ids.size > 0 && /^[A-Z][A-Z\d-]{3,}$/.test(clause.value);
  if (!(isPerson || isCode)) return false;
  // The search guesses, and takes "Mike" for "bike".
  const { candidates } = await find(visit, clause.value, { probing: true });
  if ([named, described].some((narrow) => narrow(candidates, clause.value, visit.language).length > 0)) return false;
  (isPerson ? hearName : hearCode)(visit, clause);
  return true;
}

/** In "looks great, add it", a search for "looks great" would change what "it" is. */
export async function mayBeSearch(visit: Visit, { parts }: Clause): Promise<boolean> {
  const item = parseItem(parts.flat(), visit.language);
  return item.figure !== undefined || isProduct(visit, item);
}

/** False if nothing is left but to search for them. `hasDetails` tells whether an email or the like is beside them. */
export async function answerBare(visit: Visit, clause: Clause, hasDetails: boolean): Promise<boolean> {
  const {
    language,
    before: { asked },
  } = visit;
  const tokens = clause.parts.flat();
  const whole = parseItem(tokens, language);
  const address = await asAddress(visit, clause, whole);
  const items = address || clause.parts.length > ITEMS_AT_ONCE ? [] : await itemsIn(visit, clause.parts);
  const [first = whole, ...others] = items;
  const isOneAnswer =
    others.every(({ quantity, isDefinite }) => quantity === undefined && !isDefinite) && others.length > 0;
  if (!address && (await (isOneAnswer ? choose(visit, whole) : choose(visit, first, others)))) return true;

  if (address) await noteAddress(visit, address);
  else if (asked === "code" && tokens.length === 1) hearCode(visit, clause);
  else if (asked === "phone" && tokens.some(hasDigit)) hearPhone(visit, clause);
  else {
    return (
      (await asFulfillment(visit, clause, whole)) ||
      (await asChange(visit, clause, items)) ||
      (await asChoice(visit, items)) ||
      (await asOrder(visit, items)) ||
      (await asVariant(visit, clause, items)) ||
      asDetail(visit, clause, hasDetails)
    );
  }
  return true;
}
