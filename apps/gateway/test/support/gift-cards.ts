// Gift cards: issuing them, paying with them, and holding their ledger against the orders.
import { randomUUID } from "node:crypto";
import { sum } from "@tillgate/protocol";
import { expect } from "vitest";

export const WITH_GIFT_CARDS = { gift_cards: {} };

export const issue = async (shop, amount, more = {}) =>
  (await shop.admin("/gift-cards", { amount, ...more }, { "idempotency-key": randomUUID() })).json;

export const cardNow = async (shop, { id }) => (await shop.admin(`/gift-cards/${id}?limit=200`)).json;

const instrument = (handler_id, type, token, amount) => ({
  id: randomUUID(),
  handler_id,
  type,
  credential: { type: "token", token },
  amount,
});

export const gift = ({ code }, amount = undefined) => instrument("gift_card", "gift_card", code, amount);
export const card = (token = "success_token", amount = undefined, handler = "sandbox") =>
  instrument(handler, "card", token, amount);
export const paying = (...instruments) => ({ payment: { instruments } });

async function everyEntry(shop, path, member) {
  const entries = [];
  for (let cursor = ""; cursor !== undefined; ) {
    const { json } = await shop.admin(`${path}?limit=200${cursor && `&cursor=${cursor}`}`);
    entries.push(...json[member]);
    cursor = json.cursor;
  }
  return entries;
}

/** For a shop with nothing under way. It needs only `shop.admin`. */
export async function auditGiftCards(shop) {
  const payments = (await everyEntry(shop, "/orders", "orders")).flatMap((order) => order.payments);
  for (const { id, amount, balance, held } of await everyEntry(shop, "/gift-cards", "gift_cards")) {
    const entries = (await everyEntry(shop, `/gift-cards/${id}`, "entries")).reverse();
    let running = 0;
    for (const [index, entry] of entries.entries()) {
      running += entry.amount;
      expect(entry, id).toMatchObject({ number: index + 1, balance: running });
      expect(running, id).toBeGreaterThanOrEqual(0);
    }
    const own = payments.filter(({ gift_card }) => gift_card?.id === id);
    const spent = sum(own.map((payment) => payment.amount - payment.gift_card.refunded));
    expect({ balance, held, running }, id).toEqual({ balance: amount - spent, held: 0, running: amount - spent });
  }
}
