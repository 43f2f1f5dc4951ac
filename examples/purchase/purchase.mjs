// Buys a trowel from the example shop: node purchase.mjs [URL] [rest|mcp|a2a]
import { once } from "node:events";
import { createServer } from "node:http";
import { connect, generateKey, platformProfiles, TRANSPORTS, toUpdate } from "@tillgate/client";

const [url = "http://127.0.0.1:8787", transport] = process.argv.slice(2);

// A business knows a platform by its profile. A real platform keeps its key, and serves the profile over HTTPS.
const host = createServer();
await once(host.listen(0, "127.0.0.1").unref(), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
const key = await generateKey();
const profile = platformProfiles({ url: `http://127.0.0.1:${port}/${key.kid}.json`, keys: [key] });
host.on("request", (request, response) => {
  const found = profile.find((each) => new URL(each.url).pathname === request.url);
  response.writeHead(found ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(found?.document));
});

const transports = TRANSPORTS.filter((name) => name === (transport ?? name));
const shop = await connect(url, { profile, key, transports });

const address = {
  street_address: "1 Test Street",
  address_locality: "Albany",
  address_region: "NY",
  postal_code: "12207",
  address_country: "US",
};
let checkout = await shop.createCheckout({
  line_items: [{ item: { id: "trowel" }, quantity: 1 }],
  buyer: { email: "buyer@example.com" },
  fulfillment: { methods: [{ type: "shipping", destinations: [address] }] },
});

// An update replaces the whole checkout, so it starts from what is there.
checkout = await shop.updateCheckout(checkout.id, { ...toUpdate(checkout), discounts: { codes: ["SPRING"] } });

const credential = { type: "token", token: "success_token" };
checkout = await shop.completeCheckout(checkout.id, {
  payment: { instruments: [{ id: "card", handler_id: "sandbox", type: "card", selected: true, credential }] },
});
await shop.close();

// A decline or a missing detail is not thrown: the checkout's messages say what it needs.
if (checkout.status === "completed" && checkout.order) {
  console.log(`Order ${checkout.order.id} is placed: ${checkout.order.permalink_url}`);
} else {
  console.error(`The checkout is ${checkout.status}.`, checkout.messages);
  process.exitCode = 1;
}
