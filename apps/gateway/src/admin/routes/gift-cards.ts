// The merchant's own gift cards.
import { type AdminRoute, bodyOf, json, keyOf, listing, Paging, queryOf } from "./route.ts";

const list = listing("gift_cards", Paging, ({ giftCards }, page) => giftCards.list(page));

export const GIFT_CARD_ROUTES: AdminRoute[] = [
  json("GET", "/gift-cards", "view", list),
  json("POST", "/gift-cards", "manage", ({ backOffice, exchange }) =>
    backOffice.giftCards.issue(bodyOf(exchange), keyOf(exchange)),
  ),
  json("GET", "/gift-cards/outstanding", "view", async ({ backOffice }) => ({
    outstanding: await backOffice.giftCards.outstanding(),
  })),
  // A POST, so that the code is in no URL.
  json("POST", "/gift-cards/find", "view", ({ backOffice, exchange }) => backOffice.giftCards.find(bodyOf(exchange))),
  json("GET", "/gift-cards/:id", "view", ({ backOffice, exchange }, id) =>
    backOffice.giftCards.show(id, queryOf(Paging, exchange)),
  ),
  json("POST", "/gift-cards/:id/disable", "manage", ({ backOffice }, id) => backOffice.giftCards.disable(id)),
];
