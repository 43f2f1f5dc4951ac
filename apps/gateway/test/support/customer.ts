// A customer who has linked their account, without the sign-in that the identity tests go through.
import { join } from "node:path";
import { collection, customerWith, issueCode, lookUpToken, redeemToken } from "@tillgate/operations";
import { ORDER_READ } from "@tillgate/protocol";
import { loadConfig } from "../../src/config/load.ts";
import { policyOf } from "../../src/config/policy.ts";

const redirectUri = "http://127.0.0.1/callback";

/** The settings of a shop whose customers can link with these platforms. They are public, so a token proves none. */
export const linkingWith = (...agents) => ({
  customers: {},
  platforms: agents.map(({ url }, index) => ({
    profile: url,
    oauth: { client_id: `platform-${index}`, redirect_uris: [redirectUri], public: true },
  })),
});

/** What the identity capability's own functions take in place of a runtime. */
export function recordsOf(shop) {
  const { now } = shop;
  const { platforms } = policyOf(loadConfig(join(shop.folder, "tillgate.yaml"), {}));
  return { now, platforms, collection: (name, keptMs) => collection(shop.parts.store, now, name, keptMs) };
}

/** Give the result to `connect` or to one call: it has the `headers` that name the customer. */
export async function linkCustomer(shop, agent, email, scopes = [ORDER_READ]) {
  const records = recordsOf(shop);
  const platform = records.platforms.find(({ profileUrl }) => profileUrl === agent.url);
  if (!platform) throw new Error("Only a registered platform can be linked with.");
  const customer = await customerWith(records, email);
  const code = await issueCode(records, { customer, platform, scopes, redirectUri, challenge: "" });
  const { accessToken } = await redeemToken(records, await lookUpToken(records, "code", code), scopes);
  return { headers: { authorization: `Bearer ${accessToken}` } };
}
