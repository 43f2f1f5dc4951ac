// What each purchase sets out to do.
import { ADDRESS, line, shipTo } from "../support/purchase.ts";
import { dice } from "./dice.ts";
import { codeFor } from "./goods.ts";
import { GIFT_CARDS, MEMBERS, SEED } from "./size.ts";

export const DECLINED = "pm_card_chargeDeclined";

const ZURICH = { street_address: "Seeweg 1", address_locality: "Zürich", postal_code: "8001", address_country: "CH" };

/** Taken in turn and not by chance, so that a short run has each. The codes are neighbours, so that they compete. */
const TURNS = [
  ...["plain", "invoice", "plain", "challenge", "plain", "market", "plain", "split", "plain", "measure", "plain"],
  ...["code", "code", "code", "plain", "invoice", "plain", "challenge", "plain", "download", "plain", "canceled"],
  ...["plain", "market", "plain"],
];

/** What each kind changes in the checkout. */
function checkoutFor(kind, number, lines, { below }) {
  if (kind === "market") return { fulfillment: shipTo(ZURICH) };
  if (kind === "measure") return { line_items: [...lines, line("rope", 1 + below(2500))] };
  if (kind === "download") return { line_items: [line("font")], fulfillment: undefined };
  if (kind === "code") return { discounts: { codes: [codeFor(number)] } };
  if (kind === "invoice") return { payment: { selected_term_id: "invoice" } };
  if (kind !== "split") return {};
  const methods = [
    { type: "shipping", line_item_ids: ["sent"], destinations: [ADDRESS] },
    { type: "pickup", line_item_ids: ["fetched"], selected_destination_id: "store" },
  ];
  return {
    line_items: [
      { id: "sent", ...lines[0] },
      { id: "fetched", ...line("lamp") },
    ],
    fulfillment: { methods },
  };
}

export function planPurchase(number) {
  const rolls = dice(SEED, `plan ${number}`);
  const { chance, below, pick } = rolls;
  const kind = TURNS[number % TURNS.length];
  const email = `buyer-${number}@example.com`;
  const lines = [line(pick(["lamp", "bulb"]), 1 + below(3)), ...(chance(0.06) ? [line("print")] : [])];
  const isChallenged = kind === "challenge" || kind === "canceled";
  const card = isChallenged ? "pm_card_threeDSecure2Required" : pick(["pm_card_visa", "pm_card_pendingRefund"]);
  const takesGifts = kind !== "invoice" && kind !== "market";
  return {
    number,
    kind,
    email,
    checkout: {
      line_items: lines,
      buyer: { email },
      fulfillment: shipTo(ADDRESS),
      ...checkoutFor(kind, number, lines, rolls),
    },
    cards: kind === "invoice" ? [undefined] : [...(chance(0.05) ? [DECLINED] : []), card],
    isChallenged,
    runsTwice: chance(0.15),
    /** After one try to complete. Only the recovery worker can finish these. A challenge would wait ten minutes. */
    walksAway: !isChallenged && chance(0.1),
    isRefunded: chance(0.2),
    /** A download names no address, so a member's saved one would choose its currency. */
    member: kind === "invoice" || (kind !== "download" && chance(0.35)) ? below(MEMBERS) : undefined,
    /** One pays a fixed share, and the other as much as it has. */
    deepCard: takesGifts && chance(0.3) ? below(GIFT_CARDS) : undefined,
    shallowCard: takesGifts && chance(0.25) ? below(GIFT_CARDS) : undefined,
  };
}
