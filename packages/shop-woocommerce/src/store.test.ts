// The hosts that a store is found on, played by a stand-in for `fetch`.
import { inspect } from "node:util";
import { WrongSetting } from "@tillgate/shop-remote";
import { afterEach, expect, it, vi } from "vitest";
import { rejectionIn } from "./api.ts";
import { wooCommerceSettings } from "./settings.ts";
import { openStore } from "./store.ts";

const HOME = "https://shop.example/store";
const SETTINGS = { type: "woocommerce", url: HOME, key: "ck_key", secret: "cs_secret" };

const page = (status, text = "<html></html>", headers = {}) => new Response(text, { status, headers });
const refusal = (status, code, message = "", headers = {}) => Response.json({ code, message }, { status, headers });
const options = (values) => Object.entries(values).map(([name, value]) => ({ id: `woocommerce_${name}`, value }));

const USUAL = {
  "/": { name: "Shop", home: HOME, namespaces: ["wc/v3", "wc/store/v1"] },
  "/wc/v3/system_status": { environment: { version: "11.0.1", language: "de_DE_formal" } },
  "/wc/v3/settings/general": options({ currency: "EUR", price_num_decimals: "2" }),
  "/wc/v3/settings/account": options({ enable_guest_checkout: "yes" }),
};

/** `host` answers in the store's place, or returns nothing. */
function open(host = (_request) => undefined, { settings = {}, ...context } = {}) {
  const requests = [];
  const warnings = [];
  vi.stubGlobal("fetch", async (target, { headers, method }) => {
    const url = new URL(target);
    const route = url.searchParams.get("rest_route") ?? url.pathname.replace("/store/wp-json", "");
    const request = { url, route, headers, method };
    requests.push(request);
    const answer = (await host(request)) ?? USUAL[route] ?? [];
    return answer instanceof Response ? answer : Response.json(answer);
  });
  const log = { warn: (_, message) => warnings.push(message) };
  const surroundings = { currency: "EUR", markets: [], timeoutMs: 20_000, now: Date.now, log, ...context };
  return {
    requests,
    warnings,
    store: openStore(wooCommerceSettings.parse({ ...SETTINGS, ...settings }), surroundings),
  };
}

const at = (start, answer) => (request) => (request.route.startsWith(start) ? answer() : undefined);

afterEach(() => vi.unstubAllGlobals());

it("sends the key in a header over https, and only to the REST API", async () => {
  const { store, requests, warnings } = open();
  expect(await (await store).settings()).toMatchObject({ currency: "EUR", language: "de-DE" });
  const keyed = requests.filter(({ headers }) => headers.authorization === `Basic ${btoa("ck_key:cs_secret")}`);
  expect(requests.filter((each) => !keyed.includes(each)).map(({ route }) => route)).toEqual([
    "/",
    "/wc/store/v1/products",
  ]);
  expect([warnings, requests.some(({ url }) => /ck_|cs_/.test(url.href))]).toEqual([[], false]);
});

it("never sends the secret over http", async () => {
  const { store, requests } = open(undefined, { settings: { url: "http://shop.example/store" } });
  await store;
  expect(requests.filter(({ url, headers }) => headers.authorization || url.href.includes("cs_"))).toEqual([]);
});

it("signs each try anew where the host drops the header", async () => {
  let failures = 1;
  const { store, requests } = open(({ route, url }) => {
    if (route.startsWith("/wc/v3") && !url.searchParams.has("oauth_signature")) return refusal(401, "cannot_view");
    return route === "/wc/v3/orders" && failures-- > 0 ? page(502) : undefined;
  });
  await (await store).rest.get("/orders");
  const tries = requests.filter(({ route }) => route === "/wc/v3/orders");
  expect(new Set(tries.map(({ url }) => url.searchParams.get("oauth_nonce"))).size).toBe(2);
});

it("follows a change to plain permalinks, with the path that WooCommerce looks for", async () => {
  let isPlain = false;
  const { store, requests } = open(({ url }) => (isPlain && url.pathname.includes("wp-json") ? page(404) : undefined));
  const { rest } = await store;
  isPlain = true;
  await expect(rest.get("/orders")).rejects.toMatchObject({ code: "unavailable" });
  await rest.get("/orders", { include: [1, 2] });
  expect(requests.at(-1).url.href).toBe(
    `${HOME}/index.php?rest_route=/wc/v3/orders&_path=wp-json/wc/v3/orders&include=1%2C2`,
  );
});

it.each([
  ["a site that is not WordPress", at("/", () => page(200)), /^shop\.url: .* WordPress site/],
  ["another API", at("/", () => ({ hello: 1 })), /^shop\.url: .* not the home page of a WordPress/],
  ["no WooCommerce", at("/", () => ({ ...USUAL["/"], namespaces: ["wp/v2"] })), /^shop\.url: .* Activate WooCommerce/],
  [
    "a redirect",
    at("/", () => page(301, "", { location: "https://www.shop.example/index.php?rest_route=/" })),
    /^shop\.url: .* redirects to https:\/\/www\.shop\.example\. /,
  ],
  ["a firewall", at("/wc/v3", () => page(403)), /^shop\.url: .* firewall/],
  ["a site's password", at("/", () => page(401)), /^shop\.url: .* password/],
  ["a PHP notice", at("/wc/v3", () => page(200, "<b>Warning</b>: x []")), /^shop\.url: .* display_errors/],
  ["a closed REST API", at("/", () => refusal(401, "rest_login_required")), /^shop\.url: .*rest_login_required/],
  ["a closed Store API", at("/wc/store", () => refusal(401, "rest_disabled")), /^shop\.url: .* Store API/],
  ["a wrong key", at("/wc/v3", () => refusal(401, "error", "Consumer key is invalid.")), /^shop\.key.* key is invalid/],
  ["a customer's key", at("/wc/v3", () => refusal(403, "woocommerce_rest_cannot_view")), /^shop\.key: .* shop manager/],
  ["a read-only key", at("/wc/v3/orders", () => refusal(401, "error")), /^shop\.key: .* Read\/Write/],
  [
    "another currency",
    at("/wc/v3/settings/general", () => options({ currency: "CHF" })),
    /^business\.currency: .* CHF/,
  ],
  [
    "an old version",
    at("/wc/v3/system_status", () => ({ environment: { version: "9.9.5", language: "en_US" } })),
    /^shop\.url: .* 9\.9\.5\. Update/,
  ],
])("does not start with %s", async (_, host, advice) => {
  const error = await open(host).store.catch((thrown) => thrown);
  expect([error instanceof WrongSetting, error.message]).toEqual([true, expect.stringMatching(advice)]);
});

it("does not start with a market in another currency", async () => {
  await expect(open(undefined, { markets: [{ currency: "CHF" }] }).store).rejects.toThrow(/^markets: .* CHF/);
});

it.each([
  ["is down", at("/", () => page(503, "", { "retry-after": "60" })), /not answering/],
  ["is coming soon", at("/wc-admin", () => ({ woocommerce_coming_soon: "yes" })), /Site visibility/],
  ["takes no guests", at("/wc/v3/settings/account", () => []), /guest checkout/],
])("starts with a warning if the store %s", async (_, host, warning) => {
  const { store, warnings } = open(host);
  await store;
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

it("gives the store's verdict as plain text, and keeps it and the key out of the log", async () => {
  const sentence = "<b>ann@buyer.example</b> can&#8217;t use &quot;TEN&quot;.";
  const { store } = open(at("/wc/v3/coupons", () => refusal(400, "coupon_error", sentence)));
  const error = await (await store).rest.get("/coupons").catch((thrown) => thrown);
  expect(rejectionIn(error)).toMatchObject({ code: "coupon_error", sentence: 'ann@buyer.example can’t use "TEN".' });
  expect(inspect(error, { depth: 9 })).not.toMatch(/ann@|ck_|cs_/);
});

it("takes the Store API's rate limit for no verdict on a cart", async () => {
  const { store } = open(
    at("/wc/store/v1/cart", () => refusal(400, "rate_limit_exceeded", "", { "ratelimit-retry-after": "9" })),
  );
  const error = await (await store).store.post("/cart/add-item").catch((thrown) => thrown);
  expect([error.code, error.retryAfter, rejectionIn(error)]).toEqual(["unavailable", 9, undefined]);
});

it("lets a flood of searches neither fill the store nor wait without end", async () => {
  let [running, most] = [0, 0];
  const { store } = open(async ({ route }) => {
    if (route !== "/wc/v3/products") return;
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
  });
  const { catalog } = await store;
  const results = await Promise.allSettled(
    Array.from({ length: 40 }, () => catalog.search({ filters: {}, limit: 10 })),
  );
  expect([most, results.filter(({ reason }) => reason?.code === "unavailable").length]).toEqual([2, 8]);
  expect(await catalog.search({ filters: {}, limit: 10 })).toEqual({ products: [] });
});

it("ends a search that finds nothing after a few pages, with a cursor", async () => {
  const drafts = ({ url }) =>
    Array.from({ length: Number(url.searchParams.get("per_page")) }, () => ({ status: "draft" }));
  const { store } = open((request) => (request.route === "/wc/v3/products" ? drafts(request) : undefined));
  expect(await (await store).catalog.search({ filters: {}, limit: 10 })).toEqual({ products: [], next: "400" });
});

it.each([
  [{ url: "https://ann:secret@shop.example" }, /without a password/],
  [{ key: "cs_secret" }, /begins with ck_/],
  [{ item_ids: "gla_" }, /\{id\} or \{sku\}/],
])("refuses the setting %j", (wrong, message) => {
  expect(wooCommerceSettings.safeParse({ ...SETTINGS, ...wrong }).error.issues[0].message).toMatch(message);
});
