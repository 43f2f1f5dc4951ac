import { asSent, connect, platformProfiles, toUpdate, webhookSender } from "@tillgate/client";
import { AP2_MANDATE, CHECKOUT, DISCOUNT, FULFILLMENT, RELEASES } from "@tillgate/protocol";
import { generateKey } from "@tillgate/signing";
import { describe, expect, test, vi } from "vitest";
import { TRANSPORTS } from "./support/clients.ts";
import { rewritten, startClientPlatform, startFrontedShop } from "./support/front.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { fullRequest, line, payment, TRACKING, totals } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

const VERSIONS = RELEASES.map(({ version }) => version);
const DISCOUNTS = { shop: { discounts: [{ code: "TEN", title: "Ten off", percent: "10" }] } };
const MARKETING = "dev.ucp.consent.marketing";

test.each(VERSIONS)(
  "one program buys in release %s over each transport, and reads the same answers",
  async (release) => {
    const [shop, platform] = await Promise.all([startShop(DISCOUNTS), startClientPlatform()]);
    for (const transport of TRANSPORTS) {
      const client = await platform.clientOf(shop, { release, transports: [transport], requireSignedCompletion: true });
      const request = fullRequest();
      const consent = { [MARKETING]: { granted: true, source: "platform" } };
      const created = await client.createCheckout({ ...request, buyer: { ...request.buyer, consent } });
      const update = { ...toUpdate(created), discounts: { codes: ["ten"] } };
      const checkout = await client.updateCheckout(created.id, update);

      expect(totals(checkout)).toEqual({
        subtotal: 3500,
        items_discount: -350,
        fulfillment: 400,
        tax: 315,
        total: 3865,
      });
      expect(checkout.buyer.consent[MARKETING]).toMatchObject({ granted: true, source: "platform" });
      const [method] = checkout.fulfillment.methods;
      expect(method.destinations[0].type).toBe("shipping_address");
      expect(method.groups[0].options[0].description).toEqual({ plain: "Five days" });
      expect(asSent(checkout).ucp.version).toBe(release);
      expectConforming("checkout", asSent(checkout));

      const { status, order } = await client.completeCheckout(checkout.id, payment());
      expect(status).toBe("completed");
      await shop.admin(`/orders/${order.id}/refund`, { amount: 100 }, { "idempotency-key": transport });
      expect(await client.getOrder(order.id)).toMatchObject({
        line_items: [{ quantity: { original: 1, total: 1, fulfilled: 0 } }],
        adjustments: [{ totals: [{ type: "total", amount: -100 }] }],
      });
      await expect(client.getCheckout("nothing")).rejects.toMatchObject({
        kind: "outcome",
        code: "not_found",
        transport,
      });
      expect((await client.cancelCheckout((await client.createCheckout(request)).id)).status).toBe("canceled");
    }
  },
);

test("the catalog and carts work over each transport", async () => {
  const [shop, platform] = await Promise.all([startShop(), startClientPlatform()]);
  for (const transport of TRANSPORTS) {
    const client = await platform.clientOf(shop, { transports: [transport] });
    const { products } = await client.searchCatalog({ query: "brass" });
    const [{ id }] = products[0].variants;
    expect((await client.lookupCatalog({ ids: [id] })).products).toHaveLength(1);
    expect((await client.getProduct({ id })).product.title).toBe("Desk lamp");
    const cart = await client.createCart({ line_items: [line(id)] });
    await client.updateCart(cart.id, { ...toUpdate(cart), line_items: [line(id, 2)] });
    expect(totals(await client.getCart(cart.id)).total).toBe(7000);
    await client.cancelCart(cart.id);
    await expect(client.getCart(cart.id)).rejects.toMatchObject({ code: "not_found" });
  }
});

describe("discovery", () => {
  const inProfiles = (change) => async (request, forward) =>
    request.path.startsWith("/.well-known/ucp") ? rewritten(await forward(), ({ ucp }) => void change(ucp)) : forward();

  test("takes the newest release that both sides have", async () => {
    const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
    const releaseWith = async (options) => (await platform.clientOf(shop, options)).agreement.release;
    expect(await releaseWith({})).toBe("2026-08-25");
    expect(await releaseWith({ profile: platform.profiles[2].url })).toBe("2026-01-23");

    front.rule = inProfiles(
      (ucp) => ucp.supported_versions && Object.assign(ucp, { version: "2027-01-01", services: 7 }),
    );
    expect(await releaseWith({ profile: platform.profiles[0].url })).toBe("2026-04-08");
    await expect(releaseWith({ release: "2026-08-25" })).rejects.toMatchObject({
      kind: "incompatible",
      code: "version_unsupported",
    });
  });

  test("sends nothing for a capability or a transport that the two sides do not share", async () => {
    const [{ shop, front }, platform] = await Promise.all([
      startFrontedShop(),
      startClientPlatform({ capabilities: [CHECKOUT] }),
    ]);
    const client = await platform.clientOf(shop);
    expect(Object.keys(client.agreement.capabilities)).toEqual([CHECKOUT]);
    await expect(client.searchCatalog({ query: "" })).rejects.toMatchObject({ code: "capabilities_incompatible" });
    await expect(client.getCheckout("..")).rejects.toThrow("not an id");
    expect(front.requests.filter(({ transport }) => transport)).toEqual([]);

    front.rule = inProfiles((ucp) => ucp.services["dev.ucp.shopping"].splice(1));
    await expect(platform.clientOf(shop, { transports: ["a2a"] })).rejects.toThrow("offers rest in 2026-08-25");
  });

  test("drops what is defined outside its name's domain, with all that depends on it", async () => {
    const [{ shop, front }, platform] = await Promise.all([startFrontedShop(DISCOUNTS), startClientPlatform()]);
    const schema = "https://other.example/schema.json";
    front.rule = inProfiles(({ capabilities, payment_handlers }) => {
      capabilities[CHECKOUT][0].schema = schema;
      payment_handlers["dev.tillgate.sandbox"][0].schema = schema;
    });
    const client = await platform.clientOf(shop);
    expect([CHECKOUT, FULFILLMENT, DISCOUNT].map((name) => client.supports(name))).toEqual([false, false, true]);
    expect(client.agreement.excluded.map(({ name }) => name)).toEqual([CHECKOUT, "dev.tillgate.sandbox"]);
    await expect(client.completeCheckout("any", payment())).rejects.toMatchObject({ code: "handler_excluded" });

    front.rule = inProfiles(({ capabilities }) => Object.assign(capabilities[CHECKOUT][0], { spec: schema }));
    const supported = VERSIONS.map(async (release) => (await platform.clientOf(shop, { release })).supports(CHECKOUT));
    expect(await Promise.all(supported)).toEqual([true, false, false]);
  });

  test("refuses a profile that is redirected, too large or malformed", async () => {
    const { shop, front } = await startFrontedShop();
    for (const [answer, code] of [
      [{ status: 302, headers: { location: `${shop.url}/.well-known/ucp` } }, "profile_unreachable"],
      [{ status: 200, body: " ".repeat(256 * 1024 + 1) }, "invalid_answer"],
      [{ status: 200, body: "<html>" }, "profile_malformed"],
    ]) {
      front.rule = () => answer;
      await expect(connect(shop.publicUrl)).rejects.toMatchObject({ code });
    }
  });

  test("a business elsewhere must use https, also in the endpoints that it names", async () => {
    const shop = await startShop(OPEN_ACCESS);
    // No request leaves loopback: this stands in for the network.
    const fetched = vi.fn((url, init) => fetch(shop.url + new URL(url).pathname, init));
    await expect(connect("http://shop.example", { fetch: fetched })).rejects.toMatchObject({ code: "forbidden_url" });
    const client = await connect("https://shop.example", { fetch: fetched, retries: 0, transports: ["rest"] });
    await expect(client.createCheckout(fullRequest())).rejects.toMatchObject({
      code: "forbidden_url",
      uncertain: false,
    });
    expect(fetched).toHaveBeenCalledOnce();
  });
});

describe("the platform's profiles", () => {
  test("follow each release's schema, and hold no private member", async () => {
    const key = await generateKey();
    const url = "https://platform.example/ucp.json";
    const profiles = platformProfiles({ url, keys: [key], webhookUrl: "https://platform.example/hook" });
    expect(profiles.map((profile) => profile.url)).toEqual([
      url,
      "https://platform.example/ucp-2026-04-08.json",
      "https://platform.example/ucp-2026-01-23.json",
    ]);
    for (const { document } of profiles) expectConforming("platform", document);
    expect(JSON.stringify(profiles)).toContain(key.x);
    expect(JSON.stringify(profiles)).not.toContain(key.d);
    expect(JSON.stringify(profiles)).not.toContain(".ap2");
  });

  test("name a capability as each release does", () => {
    const profiles = platformProfiles({ url: "https://platform.example/p", capabilities: [CHECKOUT, AP2_MANDATE] });
    expect(profiles.map(({ document }) => Object.keys(document.ucp.capabilities)[1])).toEqual([
      AP2_MANDATE,
      "dev.ucp.shopping.ap2_mandate",
      "dev.ucp.shopping.ap2_mandate",
    ]);
  });
});

describe("credentials", () => {
  test("an API key and OAuth prove a platform over each transport, and a token that has run out is replaced", async () => {
    const platform = await startClientPlatform();
    const apiKey = "k".repeat(32);
    const oauth = { clientId: "a platform", clientSecret: `${"s".repeat(32)}+:%` };
    const { shop, front } = await startFrontedShop({
      access: { checkout: "registered" },
      platforms: [
        {
          profile: platform.profiles[0].url,
          api_key: apiKey,
          oauth: { client_id: oauth.clientId, client_secret: oauth.clientSecret },
        },
      ],
    });
    const create = async (options) =>
      (await platform.clientOf(shop, { key: undefined, ...options })).createCheckout(fullRequest());
    for (const transport of TRANSPORTS) {
      const transports = [transport];
      await expect(create({ transports })).rejects.toMatchObject({ kind: "refused", status: 401, transport });
      await expect(create({ transports, apiKey })).resolves.toMatchObject({ status: "ready_for_complete" });
      await expect(create({ transports, oauth })).resolves.toMatchObject({ status: "ready_for_complete" });
    }
    await expect(create({ oauth: { ...oauth, clientSecret: "wrong" } })).rejects.toThrow("id or secret is wrong");

    const client = await platform.clientOf(shop, { key: undefined, oauth });
    front.requests.length = 0;
    const tokenRequests = () => front.requests.filter(({ path }) => path === "/oauth/token").length;
    await Promise.all([client.createCheckout(fullRequest()), client.createCheckout(fullRequest())]);
    expect(tokenRequests()).toBe(1);
    const outdated = front.requests.at(-1).headers.authorization;
    front.rule = ({ headers }, forward) =>
      forward(headers.authorization === outdated ? { headers: { ...headers, authorization: "Bearer gone" } } : {});
    await client.createCheckout(fullRequest());
    expect(tokenRequests()).toBe(2);
  });
});

describe("signatures", () => {
  test("a changed answer is an error over each transport, and no other transport is tried", async () => {
    const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
    front.rule = async (_request, forward) => {
      const answer = await forward();
      return { ...answer, body: answer.body.replaceAll("4250", "1250") };
    };
    for (const transport of TRANSPORTS) {
      const client = await platform.clientOf(shop, { transports: [transport, "rest"] });
      await expect(client.createCheckout(fullRequest())).rejects.toMatchObject({
        kind: "untrusted",
        code: "digest_mismatch",
      });
    }
    expect(front.calls()).toEqual(TRANSPORTS.map((transport) => `${transport} create_checkout`));
  });

  test("a completion's answer can be required to be signed", async () => {
    const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
    const client = await platform.clientOf(shop, { requireSignedCompletion: true });
    front.rule = async (_request, forward) => rewritten(await forward(), () => {});
    const { id } = await client.createCheckout(fullRequest());
    await expect(client.completeCheckout(id, payment())).rejects.toMatchObject({
      code: "signature_missing",
      uncertain: true,
    });
  });

  test("a key that the business began to use after discovery is fetched", async () => {
    const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
    front.rule = async (_request, forward) => rewritten(await forward(), ({ ucp }) => ({ ucp }));
    const client = await platform.clientOf(shop);
    front.rule = (_request, forward) => forward();
    expect((await client.createCheckout(fullRequest())).status).toBe("ready_for_complete");
    expect(front.requests.filter(({ path }) => path === "/.well-known/ucp")).toHaveLength(2);
  });

  test.each(VERSIONS)("a webhook of %s verifies only unchanged, and only as its own business's", async (release) => {
    const [shop, other, platform] = await Promise.all([startShop(), startShop(), startClientPlatform()]);
    const client = await platform.clientOf(shop, { release });
    const { order } = await client.completeCheckout((await client.createCheckout(fullRequest())).id, payment());
    await shop.admin(`/orders/${order.id}/ship`, TRACKING);
    await vi.waitFor(() => expect(platform.requestsTo(platform.hook)).toHaveLength(2), { timeout: 10_000 });
    const { headers, body } = platform.requestsTo(platform.hook)[1];
    const webhook = (changes = {}) => new Request(platform.hook, { method: "POST", headers, body, ...changes });

    expect(webhookSender(webhook().headers)).toBe(client.agreement.profileUrl);
    expect(await client.verifyWebhook(webhook())).toMatchObject({
      id: headers["webhook-id"],
      occurredAt: new Date(headers["webhook-timestamp"] * 1000),
      order: { id: order.id, fulfillment: { events: [{ tracking_number: "1Z999" }] } },
    });
    const forged = String(body).replace("1Z999", "1Z000");
    await expect(client.verifyWebhook(webhook({ body: forged }))).rejects.toMatchObject({ kind: "untrusted" });
    const stranger = await platform.clientOf(other, { release });
    await expect(stranger.verifyWebhook(webhook())).rejects.toMatchObject({ code: "profile_not_trusted" });

    const onlyDetached = { "request-signature": headers["request-signature"] ?? "" };
    const outcomeOf = (request) =>
      client.verifyWebhook(request).then(
        ({ id }) => id,
        ({ code }) => code,
      );
    const isJanuary = release === "2026-01-23";
    expect(await outcomeOf(webhook({ headers: onlyDetached }))).toBe(
      isJanuary ? headers["webhook-id"] : "signature_missing",
    );
    expect(await outcomeOf(webhook({ headers: onlyDetached, body: forged }))).toBe(
      isJanuary ? "signature_invalid" : "signature_missing",
    );
  });
});
