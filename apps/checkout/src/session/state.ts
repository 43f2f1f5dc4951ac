// What a page knows of its cart or checkout, and how each answer of the gateway changes that.
import type { Basket, View } from "../boot.ts";
import { describeChanges } from "./changes.ts";
import { type Entries, entriesIn, lostAfter, suggestedNames } from "./entries.ts";
import { hasMessage, methodsOf, totalOf } from "./reading.ts";
import { type Edit, requestFor, typing, type UpdateRequest } from "./requests.ts";
import { askAgain, type UnsoldLine, unsoldIn } from "./unsold.ts";

export interface SessionState {
  view: View<Basket>;
  /** The terms that the buyer last agreed to. Until they confirm how `view` differs, they cannot go on. */
  agreed: Basket;
  /** It has changed in a way that `agreed` may not show. */
  hasTotalChanged?: boolean;
  /** Each field's text, key for key. The gateway has it trimmed. */
  typed: Entries;
  /** By control, in the order in which they were made. */
  unsaved: Record<string, Edit>;
  /** What the form held before someone else changed it. */
  lost: Entries;
  unsold: UnsoldLine[];
  /** How it stood before its last line was removed. */
  emptied?: { basket: Basket; request: UpdateRequest };
  /** By control: why its change is not saved. */
  problems: Record<string, string>;
  /** Why the last step, such as paying, has failed. */
  problem?: string;
  /** The link has stopped working. */
  gone?: boolean;
}

/** Whose change an answer shows. An agent is one that uses the page's tools. */
export type Author = "buyer" | "agent" | "other";

export const changesIn = ({ agreed, view }: SessionState): string[] => describeChanges(agreed, view.resource);

export const needsReview = (state: SessionState): boolean => !!state.hasTotalChanged || changesIn(state).length > 0;

function withEntries(basket: Basket, keys: string[], entries: Entries): Basket {
  const copy = structuredClone({ buyer: {}, ...basket });
  for (const key of keys) typing(basket, key, entries[key] ?? "").apply(copy as UpdateRequest);
  return copy;
}

/** What the buyer types while a change awaits their word is not listed with it. They may have typed on since it was sent. */
function agreedWithTyped({ agreed, view, typed, unsaved }: SessionState, after: Basket): Basket {
  const [was, had, has] = [entriesIn(agreed), entriesIn(view.resource), entriesIn(after)];
  const isTyped = (key: string): boolean => key in unsaved || typed[key]?.trim() === (has[key] ?? "");
  const isOwn = (key: string): boolean => was[key] === had[key] && had[key] !== has[key] && isTyped(key);
  return withEntries(agreed, Object.keys(typed).filter(isOwn), has);
}

/** A text that is unsaved here may have arrived, if its answer was lost or cut off by a reload. */
function differsOnlyInTexts({ view: { resource }, unsaved, typed }: SessionState, after: Basket): boolean {
  const has = entriesIn(after);
  const names = Object.entries(suggestedNames(resource, typed)).flatMap(([key, name]) =>
    has[key] === name ? key : [],
  );
  const texts = Object.keys(unsaved).filter((key) => unsaved[key]?.isText);
  return describeChanges(withEntries(resource, [...names, ...texts], has), after).length === 0;
}

/** The buyer chose it at the price beside it, which is none of the agreed terms yet. */
function hasChosenOptionRisen({ view, unsaved }: SessionState, after: Basket): boolean {
  const pricesIn = (basket: Basket): number[] =>
    methodsOf(basket)
      .flatMap(({ groups = [] }) => groups)
      .flatMap(({ id, options }) => options.filter((option) => option.id === unsaved[`option.${id}`]?.value))
      .map(totalOf);
  const shown = pricesIn(view.resource);
  return pricesIn(after).some((price, index) => price > (shown[index] ?? price));
}

/** An agent may fill in the form. What is bought, and anything that costs more, is for the buyer to confirm. */
function isAgreed(author: Author, state: SessionState, after: Basket): boolean {
  if (author !== "agent") return author === "buyer" || differsOnlyInTexts(state, after);
  const before = state.view.resource;
  const [had, has] = [before, after].map(({ currency, line_items }) =>
    JSON.stringify([currency, line_items.map(({ item, quantity }) => [item.id, item.price, quantity])]),
  );
  return had === has && totalOf(after) <= totalOf(before);
}

function agreedAfter(author: Author, state: SessionState, after: Basket): Basket {
  if (!isAgreed(author, state, after)) return state.agreed;
  return needsReview(state) ? agreedWithTyped(state, after) : after;
}

function emptiedAfter(state: SessionState, view: View<Basket>, sent?: UpdateRequest): SessionState["emptied"] {
  const basket = state.view.resource;
  if (view.resource.line_items.length > 0) return undefined;
  if (basket.line_items.length === 0) return state.emptied;
  const before = requestFor(basket);
  askAgain(before, state.unsold);
  if (!view.unsold?.some(({ id }) => basket.line_items.some((line) => line.id === id)))
    return { basket, request: { ...(sent ?? before), line_items: before.line_items } };
  // A line that was withdrawn stays away. One without a price in a new currency comes back with the old address.
  return view.resource.currency === basket.currency ? undefined : { basket, request: before };
}

export function afterAnswer(
  state: SessionState,
  view: View<Basket>,
  author: Author,
  sent?: UpdateRequest,
): SessionState {
  const [before, after] = [state.view.resource, view.resource];
  return {
    ...state,
    view,
    agreed: agreedAfter(author, state, after),
    hasTotalChanged:
      state.hasTotalChanged ||
      hasMessage(after, "total_changed") ||
      (author === "other" && hasChosenOptionRisen(state, after)),
    lost: lostAfter(state, author === "buyer" ? after : before, after),
    unsold: unsoldIn(view, before, state.unsold),
    emptied: emptiedAfter(state, view, sent),
  };
}
