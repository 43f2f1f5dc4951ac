// The members and the gift cards that many purchases share, so that their ledgers are written from all sides at once.
import { createHash, randomUUID } from "node:crypto";
import { browserAt, VERIFIER } from "../linking/flow.ts";
import { linkingWith } from "../support/customer.ts";
import { issue } from "../support/gift-cards.ts";
import { INVOICES } from "../support/invoices.ts";
import { GIFT_CARDS, MEMBERS, PURCHASES } from "./size.ts";

/** Of a gift card that is told what to pay. */
export const SHARE = 500;
export const MULTIPLIERS = { brass: 1, gold: 1.5 };

/** Members change tiers on the way. Both have one discount, so that no total changes under a buyer. */
export const settingsFor = (agent) => ({
  ...linkingWith(agent),
  gift_cards: {},
  invoices: INVOICES,
  loyalty: {
    claim: "example.shop.club",
    name: "Club",
    points: { name: "Points", code: "PTS", per: { USD: "0.01", CHF: "0.01" } },
    tiers: [
      { id: "brass", name: "Brass", discount_percent: "7" },
      { id: "gold", name: "Gold", threshold: "10000", discount_percent: "7", multiplier: MULTIPLIERS.gold },
    ],
  },
});

async function link(shop, { client_id, redirect_uris: [redirect_uri] }, email) {
  const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
  const client = { client_id, redirect_uri };
  const query = new URLSearchParams({
    ...client,
    response_type: "code",
    state: randomUUID(),
    code_challenge,
    code_challenge_method: "S256",
  });
  const browser = browserAt(shop);
  const consent = await browser.signIn(await browser.go(`/oauth/authorize?${query}`), email);
  const code = (await consent.submit({ decision: "allow" })).left.searchParams.get("code");
  const body = new URLSearchParams({ ...client, grant_type: "authorization_code", code, code_verifier: VERIFIER });
  const { access_token } = await (await fetch(`${shop.url}/oauth/token`, { method: "POST", body })).json();
  await shop.admin("/approvals/grant", { email });
  return { email, token: access_token };
}

/** The `deep` cards never run out. The `shallow` ones do, and refunds fill them again. */
export async function enrol(shop, agent) {
  const [{ oauth }] = linkingWith(agent).platforms;
  const members = [];
  for (let number = 0; number < MEMBERS; number++)
    members.push(await link(shop, oauth, `member-${number}@example.com`));
  const issuing = (amount) => Promise.all(Array.from({ length: GIFT_CARDS }, () => issue(shop, amount)));
  return {
    agent,
    members,
    deep: await issuing(SHARE * PURCHASES),
    shallow: await issuing(Math.round((212 * PURCHASES) / GIFT_CARDS)),
  };
}
