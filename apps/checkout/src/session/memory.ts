// What a tab keeps of a cart or checkout, across a reload and from a cart to its checkout.
import type { Basket, View } from "../boot.ts";
import { requestFor, typing } from "./requests.ts";
import { afterAnswer, needsReview, type SessionState } from "./state.ts";

type Kept = Omit<SessionState, "unsaved" | "problems" | "problem" | "gone"> & { unsavedTexts: string[] };

/** A browser may deny storage to a page in a frame. That page then starts anew at each load. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const keyOf = (id: string): string => `tillgate:1:${id}`;

function take(id: string): SessionState | undefined {
  return withStorage((storage) => {
    const kept: Kept | null = JSON.parse(storage.getItem(keyOf(id)) ?? "null");
    storage.removeItem(keyOf(id));
    if (!kept) return undefined;
    const { unsavedTexts, ...state } = kept;
    const unsaved = Object.fromEntries(
      unsavedTexts.map((key) => [key, typing(state.view.resource, key, state.typed[key] ?? "")]),
    );
    return { ...state, unsaved, problems: {} };
  });
}

/** Nothing is kept once it has been bought or has ended. */
export function remember({ unsaved, problems, problem, gone, view, ...state }: SessionState): void {
  const { resource } = view;
  const isOver = gone || resource.status === "completed" || resource.status === "canceled";
  const unsavedTexts = Object.keys(unsaved).filter((key) => unsaved[key]?.isText);
  const kept: Kept = { ...state, view: { resource }, unsavedTexts };
  const key = keyOf(resource.id);
  withStorage((storage) => (isOver ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(kept))));
}

const choicesIn = (basket: Basket): string => {
  const { line_items, discounts } = requestFor(basket);
  return JSON.stringify([line_items, discounts?.codes ?? []]);
};

/** The buyer has agreed to the cart's lines, prices and discounts. What only a checkout has stays as it was agreed. */
function agreedIn(cart: Basket, earlier: Basket | undefined, checkout: Basket): Basket {
  const isComparable = cart.currency === checkout.currency;
  // By code, since the cart's titles may be in the platform's language.
  const isGranted = cart.discounts?.applied.every(({ code, amount }) =>
    checkout.discounts?.applied.some((now) => now.code === code && now.amount >= amount),
  );
  // The checkout's address can bring a currency or a tax of its own, and with it other prices than the cart's.
  const lines = (isComparable ? cart : checkout).line_items.map((line) => {
    const [was, now] = [earlier, checkout].map((each) => each?.line_items.find(({ item }) => item.id === line.item.id));
    return was && (!isComparable || was.item.price === now?.item.price) ? { ...line, item: was.item } : line;
  });
  return {
    ...(earlier ?? checkout),
    line_items: lines,
    discounts: (isComparable && isGranted === false ? cart : checkout).discounts,
    totals: checkout.totals,
  };
}

/** What has changed since the tab last showed it is someone else's change. */
export function recall(view: View<Basket>): SessionState {
  const { resource, cart_id } = view;
  const own = take(resource.id);
  const state = own ?? { view, agreed: resource, typed: {}, unsaved: {}, lost: {}, unsold: [], problems: {} };
  const cart = cart_id ? take(cart_id)?.agreed : undefined;
  if (!cart || (own && choicesIn(cart) === choicesIn(own.view.resource))) return afterAnswer(state, view, "other");

  const agreed = needsReview(state) ? state.agreed : agreedIn(cart, own?.agreed, resource);
  // A code that the buyer has removed in the cart is not lost.
  const seen = { ...state.view.resource, discounts: cart.discounts };
  return afterAnswer({ ...state, agreed, view: { resource: seen } }, view, "other");
}
