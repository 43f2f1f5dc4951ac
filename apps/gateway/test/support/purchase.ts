// The pieces of a purchase.
import { connect } from "./clients.ts";
import { startPlatform } from "./platform.ts";
import { startShop } from "./shop.ts";

export const BUYER = { email: "buyer@example.com", first_name: "Test", last_name: "Buyer" };

export const ADDRESS = {
  street_address: "12 Harbor Road",
  address_locality: "Monterey",
  address_region: "CA",
  postal_code: "93940",
  address_country: "US",
};

export const TRACKING = { carrier: "UPS", tracking_number: "1Z999", tracking_url: "https://carrier.example/1Z999" };

export const line = (id, quantity = 1) => ({ item: { id }, quantity });

export const shipTo = (address, method = {}) => ({
  methods: [{ type: "shipping", destinations: [address], ...method }],
});

/** Everything that a checkout needs. For one lamp that is 3500 + 400 shipping + 350 tax = 4250. */
export const fullRequest = (...lines) => ({
  line_items: lines.length > 0 ? lines : [line("lamp")],
  buyer: BUYER,
  fulfillment: shipTo(ADDRESS),
});

export const payment = (token = "success_token", handler_id = "sandbox") => ({
  payment: { instruments: [{ id: "card", handler_id, type: "card", credential: { type: "token", token } }] },
});

export const totals = (resource) => Object.fromEntries(resource.totals.map(({ type, amount }) => [type, amount]));

export const problems = ({ messages = [] }) => messages.map(({ code, path }) => [code, path].filter(Boolean).join(" "));

/** A shop, a platform, and that platform's client. */
export async function setUp(transport = "rest", { settings = {}, agent: identity = {}, ...shopOptions } = {}) {
  const [shop, platform] = await Promise.all([startShop(settings, shopOptions), startPlatform()]);
  const agent = await platform.agent(identity);
  const client = await connect(shop, transport, agent);
  const create = (body = fullRequest()) => client.ask("create_checkout", { body });
  const complete = ({ id }, token = undefined) => client.ask("complete_checkout", { id, body: payment(token) });
  const read = ({ id }) => client.ask("get_checkout", { id });
  return { shop, platform, agent, client, create, complete, read };
}

export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
