// A shop with a loyalty program, and a member who has linked their account.
import { connect } from "./clients.ts";
import { linkCustomer, linkingWith } from "./customer.ts";
import { startPlatform } from "./platform.ts";
import { BUYER, fullRequest, payment } from "./purchase.ts";
import { startShop } from "./shop.ts";

export const CLAIM = "example.shop.club";
export const CLAIMING = { context: { eligibility: [CLAIM] } };

export const PROGRAM = {
  claim: CLAIM,
  name: "Lamp Club",
  points: { name: "Sparks", code: "SPK", per: "1.00" },
  tiers: [
    { id: "brass", name: "Brass", discount_percent: "10", benefits: ["10% off"] },
    { id: "gold", name: "Gold", threshold: "100", discount_percent: "20", multiplier: "1.5" },
  ],
};

/** `start` takes the settings, and gives the gateway. */
export async function setUpClub(settings = {}, start = startShop) {
  const agent = await (await startPlatform()).agent();
  const shop = await start({ loyalty: PROGRAM, ...linkingWith(agent), ...settings });
  const [stranger, linked] = [await connect(shop, "rest", agent), await linkCustomer(shop, agent, BUYER.email)];
  const member = await connect(shop, "rest", agent, linked);
  async function buy(body = fullRequest(), client = member) {
    const { id } = await client.ask("create_checkout", { body });
    return client.ask("complete_checkout", { id, body: payment() });
  }
  const account = async (email = BUYER.email) => (await shop.admin(`/members/${email}`)).json;
  return { shop, agent, stranger, linked, member, buy, account };
}

export const forecastIn = ({ loyalty }) => loyalty?.[CLAIM].rewards[0].earning_forecast?.amount;
