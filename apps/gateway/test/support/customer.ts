// A customer who has linked their account, without the sign-in that the identity tests go through.
import { collection, customerWith, issueAccessToken } from "@tillgate/operations";
import { ORDER_READ } from "@tillgate/protocol";

/** The settings of a shop whose customers can link with these platforms. */
export const linkingWith = (...agents) => ({ customers: {}, platforms: agents.map(({ url }) => ({ profile: url })) });

/** Give the result to `connect` or to one call: it has the `headers` that name the customer. */
export async function linkCustomer(shop, agent, email, scopes = [ORDER_READ]) {
  const { now } = shop;
  const records = { now, collection: (name, keptMs) => collection(shop.parts.store, now, name, keptMs) };
  const customer = await customerWith(records, email);
  const token = await issueAccessToken(records, { customer, scopes, platform: agent.url, isConfidential: false });
  return { headers: { authorization: `Bearer ${token}` } };
}
