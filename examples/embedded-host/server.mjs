// A platform that shows a business's checkout in its own page: node server.mjs [BUSINESS_URL] [--port N]
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
// In your own project, these are "@tillgate/client" and import.meta.resolve("@tillgate/client/embedded").
import { connect, generateKey, platformProfiles } from "../../packages/client/dist/index.js";

const EMBEDDED = "../../packages/client/dist/embedded.js";

const FILES = new Map([
  ["/", ["index.html", "text/html"]],
  ["/host.css", ["host.css", "text/css"]],
  ["/host.js", ["host.js", "text/javascript"]],
  ["/embedded.js", [EMBEDDED, "text/javascript"]],
]);

const { values, positionals } = parseArgs({
  options: { port: { type: "string", default: "8788" } },
  allowPositionals: true,
});
const business = new URL(positionals[0] ?? "http://127.0.0.1:8787");

const server = createServer();
await once(server.listen(Number(values.port), "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

// A business knows a platform by its profile. A real platform keeps its key, and serves the profile over HTTPS.
const key = await generateKey();
const profile = platformProfiles({ url: `${origin}/${key.kid}.json`, keys: [key] });
let shop;

// A real platform looks a checkout up in the session of the buyer who asks.
const checkouts = new Map();
const onOwn = (act) => (query) => {
  const checkout = checkouts.get(query.get("id"));
  if (checkout) return act(checkout);
  const forgotten = "This host no longer knows that checkout. If you paid, the business has emailed you.";
  throw Object.assign(new Error(forgotten), { isUnknown: true });
};

async function startCheckout(query) {
  shop ??= await connect(business, { profile, key });
  const checkout = await shop.createCheckout({
    line_items: [{ item: { id: query.get("item") }, quantity: 1 }],
    buyer: { email: "buyer@example.com", first_name: "Test", last_name: "Buyer" },
  });
  checkouts.set(checkout.id, checkout);
  return checkout;
}

const ACTIONS = new Map([
  ["/start", startCheckout],
  ["/token", onOwn((checkout) => shop.hostToken(checkout))],
  ["/confirm", onOwn(({ id }) => shop.getCheckout(id))],
]);

async function answer({ method, url, headers }) {
  const { pathname, searchParams } = new URL(url, origin);
  const json = (status, body) => [status, "application/json", JSON.stringify(body)];
  if (FILES.has(pathname)) {
    const [file, type] = FILES.get(pathname);
    return [200, type, await readFile(new URL(file, import.meta.url))];
  }
  const published = profile.find((each) => each.url === origin + pathname);
  if (published) return json(200, published.document);
  if (method !== "POST" || !ACTIONS.has(pathname)) return json(404, { message: "Not found." });
  if (headers.origin !== `http://${headers.host}`) return json(403, { message: "Only this host's page may ask." });
  return json(200, await ACTIONS.get(pathname)(searchParams));
}

server.on("request", async (request, response) => {
  const failed = ({ message, isUnknown }) => [isUnknown ? 404 : 502, "application/json", JSON.stringify({ message })];
  const [status, type, body] = await answer(request).catch(failed);
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    // A business may serve its pages from another origin than its API.
    "content-security-policy": `default-src 'self'; img-src data:; frame-src https: ${business.origin}; frame-ancestors 'none'`,
  });
  response.end(body);
});
console.log(origin);
