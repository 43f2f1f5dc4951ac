import { importJWK, jwtVerify } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { canEmbed } from "./embedded/index.ts";
import { connect, generateKey, platformProfiles, publicKey } from "./index.ts";

const PLATFORM = "https://platform.example/ucp.json";
const version = "2026-08-25";
const embedded = { version, transport: "embedded", config: { delegate: ["window.open"] } };

/** A business that lists the embedded transport, which has no endpoint, before its REST one. */
async function connected(options) {
  const rest = { version, transport: "rest", endpoint: "https://api.shop.example/ucp" };
  const capabilities = { "dev.ucp.shopping.cart": [{ version }] };
  const profile = { ucp: { version, capabilities, services: { "dev.ucp.shopping": [embedded, rest] } } };
  const ucp = { version, services: { "dev.ucp.shopping": [embedded] } };
  const cart = { ucp, id: "cart_1", currency: "USD", totals: [], continue_url: "https://pay.shop.example/c/1?key=2" };
  const fetch = async (url) => Response.json(url.endsWith("/.well-known/ucp") ? profile : cart);
  const shop = await connect("https://shop.example", { ...options, fetch });
  onTestFinished(() => shop.close());
  return shop;
}

test("a host token names the platform, the page's origin and the resource", async () => {
  const key = await generateKey();
  const shop = await connected({ key, profile: platformProfiles({ url: PLATFORM, keys: [key] }) });
  const cart = await shop.getCart("cart_1");
  expect(shop.agreement.transports.map(({ name }) => name)).toEqual(["rest"]);
  expect(canEmbed(cart)).toBe(true);

  const verifier = await importJWK(publicKey(key));
  const { payload, protectedHeader } = await jwtVerify(await shop.hostToken(cart), verifier, { maxTokenAge: "15m" });
  expect(protectedHeader).toEqual({ alg: "ES256", kid: key.kid, typ: "JWT" });
  const { iat } = payload;
  expect(payload).toEqual({ iss: PLATFORM, aud: "https://pay.shop.example", sub: "cart_1", iat, exp: iat + 600 });
  await expect(shop.hostToken({ id: "cart_2" })).rejects.toThrow("cart_2 has no continue_url");
});

test("a guest has no host token", async () => {
  const shop = await connected();
  await expect(shop.hostToken(await shop.getCart("cart_1"))).rejects.toThrow("a profile and a key");
});
