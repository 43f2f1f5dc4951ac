// The Embedded Protocol, as far as the gateway has a part in it. The browser's part is in browser/.
import { DELEGATIONS, RELEASES, SHOPPING } from "@tillgate/protocol";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, it } from "vitest";
import { bootOf } from "./support/buyer.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { line, setUp } from "./support/purchase.ts";

const embedded = { frame_ancestors: ["https://Host.example/"] };
const bindingIn = ({ ucp }) => ucp.services?.[SHOPPING].find(({ transport }) => transport === "embedded");

it.each(RELEASES.map(({ version }) => version))("is advertised in %s, and speaks that release", async (version) => {
  const { shop, create, complete } = await setUp("rest", { settings: { embedded }, agent: { version } });
  const leaf = version === RELEASES[0].version ? "" : `/${version}`;
  const profile = await (await fetch(`${shop.url}/.well-known/ucp${leaf}`)).json();
  expectConforming("profile", profile);
  const checkout = await create();
  for (const document of [profile, checkout]) {
    expect(bindingIn(document)).toMatchObject({ version, config: { delegate: DELEGATIONS } });
  }

  const { for_host } = (await bootOf(`${checkout.continue_url}?ec_version=${version}`)).view;
  expectConforming("checkout", for_host);
  expect(for_host).toEqual({ ...checkout, checkout: undefined });
  expect(bindingIn(await complete(checkout))).toBeUndefined();
});

it("is not advertised unless it is configured", async () => {
  const { shop, create } = await setUp();
  const profile = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
  expect([bindingIn(profile), bindingIn(await create())]).toEqual([undefined, undefined]);
});

it("lets a host frame only an embedded session, and take over only what both allow", async () => {
  const delegate = ["payment.instruments_change", "window.open"];
  const { client, create } = await setUp("rest", { settings: { embedded: { ...embedded, delegate } } });
  const { continue_url } = await create();
  const ancestors = async (query) =>
    /frame-ancestors ([^;]+)/.exec((await fetch(continue_url + query)).headers.get("content-security-policy"))[1];
  expect([await ancestors(""), await ancestors("?ec_version=2026-08-25")]).toEqual(["'none'", "https://host.example"]);
  expect((await bootOf(`${continue_url}?ec_version=2026-08-25&ec_delegate=${DELEGATIONS}`)).host.delegate).toEqual([
    "window.open",
  ]);

  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  expect(bindingIn(cart).config.delegate).toEqual([]);
  for (const url of [`${continue_url}?ec_version=2020-01-01`, `${cart.continue_url}?ep_version=2026-01-23`]) {
    expect((await fetch(url)).status).toBe(422);
  }
});

it("lets a host frame a refusal, whose script tells it", async () => {
  const { create } = await setUp("rest", { settings: { embedded, rate_limit: { requests_per_minute: 1 } } });
  const url = `${(await create()).continue_url}?ec_version=2026-08-25`;
  await fetch(url);
  const { status, headers } = await fetch(url);
  expect([status, headers.get("content-security-policy")]).toEqual([429, expect.stringContaining("host.example")]);
  expect(await bootOf(url)).toMatchObject({ deadEnd: { code: "rate_limited" }, merchant: { links: [] } });
});

it("accepts a host's token only from the owner, for that checkout, here and now", async () => {
  const { shop, agent, create } = await setUp("rest", { settings: { embedded: { auth: "jwt" } } });
  const [own, other] = [await generateKeyPair("ES256"), await generateKeyPair("ES256")];
  agent.profile.keys.push({ ...(await exportJWK(own.publicKey)), kid: "host" });
  const { id, continue_url } = await create();
  const inSeconds = (seconds) => Math.floor(shop.now() / 1000) + seconds;
  async function accepts(claims = {}, { privateKey } = own) {
    const token = await new SignJWT({ aud: shop.url, sub: id, exp: inSeconds(300), ...claims })
      .setProtectedHeader({ alg: "ES256", kid: "host" })
      .sign(privateKey);
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ token }),
    };
    return (await (await fetch(`${continue_url}/host`, request)).json()).accepted;
  }
  expect(await accepts()).toBe(true);
  expect(await accepts({}, other)).toBe(false);
  const wrong = [
    { sub: "chk_other" },
    { aud: "https://other.example" },
    { exp: inSeconds(-1) },
    { exp: inSeconds(3600) },
    { exp: undefined },
  ];
  for (const claims of wrong) expect(await accepts(claims), JSON.stringify(claims)).toBe(false);
});
