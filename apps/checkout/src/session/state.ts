// What a page knows of its cart or checkout, and how each answer of the gateway changes that.
import type { Basket, View } from "../boot.ts";
import { describeChanges } from "./changes.ts";
import { type Entries, lostAfter } from "./entries.ts";
import { hasMessage, totalOf } from "./reading.ts";
import { type Edit, requestFor, type UpdateRequest } from "./requests.ts";
import { type UnsoldLine, unsoldIn } from "./unsold.ts";

export interface SessionState {
  view: View<Basket>;
  /** The terms that the buyer last agreed to. Until they confirm how `view` differs, they cannot go on. */
  agreed: Basket;
  /** The gateway has said so, and the page may not know the total before. */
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

/** An agent may fill in the form. What is bought, and anything that costs more, is for the buyer to confirm. */
function isAgreed(author: Author, before: Basket, after: Basket): boolean {
  if (author !== "agent") return author === "buyer";
  const [had, has] = [before, after].map(({ currency, line_items }) =>
    JSON.stringify([currency, line_items.map(({ item, quantity }) => [item.id, item.price, quantity])]),
  );
  return had === has && totalOf(after) <= totalOf(before);
}

function emptiedAfter(state: SessionState, view: View<Basket>, sent?: UpdateRequest): SessionState["emptied"] {
  const basket = state.view.resource;
  if (view.resource.line_items.length > 0 || view.unsold) return undefined;
  if (basket.line_items.length === 0) return state.emptied;
  const before = requestFor(basket);
  return { basket, request: { ...(sent ?? before), line_items: before.line_items } };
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
    agreed: isAgreed(author, before, after) && !needsReview(state) ? after : state.agreed,
    hasTotalChanged: state.hasTotalChanged || hasMessage(after, "total_changed"),
    lost: lostAfter(state, author === "buyer" ? after : before, after),
    unsold: unsoldIn(view, before, state.unsold),
    emptied: emptiedAfter(state, view, sent),
  };
}
