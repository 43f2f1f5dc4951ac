// The authorization server, held to each rule of the identity linking chapter's security considerations.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { grantOf, isLinked } from "@tillgate/operations";
import { CHECKOUT_MANAGE, IDENTITY_LINKING, ORDER_READ } from "@tillgate/protocol";
import { signJwt } from "@tillgate/signing";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { recordsOf } from "../support/customer.ts";
import { expectConforming } from "../support/published-schemas.ts";
import { startShop } from "../support/shop.ts";
import { ADA, browserAt, CALLBACK, linkingShop, SECRET } from "./flow.ts";

const DAY = 86_400_000;
const AS_APP = { client_id: "app", client_secret: undefined };
const NO_SECRET = { client_id: undefined, client_secret: undefined };
const INVALID_GRANT = { status: 400, error: "invalid_grant" };
const basic = (id, secret) => ({ authorization: `Basic ${btoa(`${id}:${encodeURIComponent(secret)}`)}` });
const documentAt = async (shop, path) => (await fetch(`${shop.url}/.well-known/${path}`)).json();

it("publishes one exact issuer, also below a path, takes no other's token, and lists the capability from April on", async () => {
  const issuer = "http://127.0.0.1:1/shop";
  const { shop, authorizeUrl, consent } = await linkingShop({}, { publicUrl: `${issuer}/` });
  for (const suffix of ["", "/shop"]) {
    expect(await documentAt(shop, `oauth-authorization-server${suffix}`)).toMatchObject({
      issuer,
      token_endpoint: `${issuer}/oauth/token`,
      scopes_supported: [ORDER_READ, CHECKOUT_MANAGE],
      code_challenge_methods_supported: ["S256"],
      token_endpoint_auth_methods_supported: ["private_key_jwt", "client_secret_basic", "client_secret_post", "none"],
      authorization_response_iss_parameter_supported: true,
    });
    const resource = await documentAt(shop, `oauth-protected-resource${suffix}`);
    expect(resource).toMatchObject({ resource: issuer, authorization_servers: [issuer] });
  }
  const { searchParams } = await consent(authorizeUrl());
  expect(Object.fromEntries(searchParams)).toEqual({ code: expect.any(String), state: "the state", iss: issuer });

  const elsewhere = await (await linkingShop()).link();
  const refused = await fetch(`${shop.url}/ucp/v1/orders/any`, {
    headers: { authorization: `Bearer ${elsewhere.access_token}` },
  });
  expect([refused.status, refused.headers.get("www-authenticate")]).toEqual([
    401,
    `Bearer realm="${issuer}", error="invalid_token", resource_metadata="http://127.0.0.1:1/.well-known/oauth-protected-resource/shop"`,
  ]);

  const config = { scopes: { [ORDER_READ]: { description: { plain: expect.stringContaining("orders") } } } };
  for (const path of ["ucp", "ucp/2026-04-08"]) {
    const profile = await documentAt(shop, path);
    expectConforming("profile", profile);
    const [entry] = profile.ucp.capabilities[IDENTITY_LINKING];
    expect([entry.config, entry.schema]).toEqual([config, expect.stringMatching(/common\/identity_linking\.json$/)]);
  }
  expect((await documentAt(shop, "ucp/2026-01-23")).ucp.capabilities[IDENTITY_LINKING]).toBeUndefined();
});

it("refuses a bad authorization request before anyone signs in, and redirects only to a registered URI", async () => {
  const { shop, browser, authorizeUrl } = await linkingShop();
  const unregistered = [
    ...[undefined, `${CALLBACK}/`, `${CALLBACK}/more`, `${CALLBACK}?x=1`, `${CALLBACK}#x`, CALLBACK.slice(0, -1)],
    ...["https://AGENT.example/callback", "https://agent.example:443/callback", "http://agent.example/callback"],
    "https://agent.example.evil.example/callback",
  ];
  const notLoopback = [
    ...["http://127.0.0.1:5/other", "https://127.0.0.1:5/cb", "http://localhost:5/cb", "http://127.0.0.1:99999/cb"],
    ...["http://127.0.0.1:5@evil.example/cb", "http://127.0.0.1:5.evil.example/cb"],
  ];
  for (const changes of [
    ...[{ client_id: "nobody" }, { client_id: undefined }, { state: "s".repeat(6000) }],
    ...unregistered.map((redirect_uri) => ({ redirect_uri })),
    ...notLoopback.map((redirect_uri) => ({ client_id: "app", redirect_uri })),
  ]) {
    const { status, left, text } = await browser.go(authorizeUrl(changes));
    expect([changes, status, left, text]).toEqual([
      changes,
      400,
      undefined,
      expect.stringContaining("cannot be linked"),
    ]);
  }
  for (const redirect_uri of ["http://127.0.0.1:50123/cb", "http://[::1]:50123/cb", "http://[::1]/cb"])
    expect((await browser.go(authorizeUrl({ client_id: "app", redirect_uri }))).status).toBe(200);

  for (const [changes, error, more = ""] of [
    [{ code_challenge: undefined, code_challenge_method: undefined }, "invalid_request"],
    [{ code_challenge_method: "plain" }, "invalid_request"],
    [{ code_challenge_method: undefined }, "invalid_request"],
    [{ code_challenge: "short" }, "invalid_request"],
    [{}, "invalid_request", "&redirect_uri=https://evil.example/"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ scope: `${ORDER_READ} constructor` }, "invalid_scope"],
    [{ resource: `${shop.publicUrl}0` }, "invalid_target"],
  ]) {
    const { left } = await browser.go(authorizeUrl({ redirect_uri: `${CALLBACK}?from=shop`, ...changes }) + more);
    expect([changes, left.origin + left.pathname, Object.fromEntries(left.searchParams)]).toEqual([
      changes,
      CALLBACK,
      { from: "shop", error, error_description: expect.any(String), state: "the state", iss: shop.publicUrl },
    ]);
  }

  const asking = await browser.signIn(await browser.go(authorizeUrl({ resource: `${shop.publicUrl}/ucp/mcp` })));
  const { searchParams } = (await asking.submit({ decision: "deny" })).left;
  expect(Object.fromEntries(searchParams)).toEqual({ error: "access_denied", state: "the state", iss: shop.publicUrl });
});

it("redeems a code once, for its own client, verifier and redirect URI", async () => {
  const { shop, codeFor, redeem, refresh, statusWith, app } = await linkingShop();
  const code = await codeFor();
  for (const changes of [
    ...[undefined, "w".repeat(43), "short"].map((code_verifier) => ({ code_verifier })),
    ...[undefined, `${CALLBACK}?from=shop`].map((redirect_uri) => ({ redirect_uri })),
    AS_APP,
  ])
    expect(await redeem(code, changes), JSON.stringify(changes)).toMatchObject(INVALID_GRANT);
  expect([await refresh(code), await statusWith(code)]).toMatchObject([INVALID_GRANT, 401]);

  const tokens = await redeem(code);
  expect(tokens).toMatchObject({ status: 200, token_type: "Bearer", expires_in: 3600, scope: ORDER_READ });
  expect(tokens.headers.get("cache-control")).toBe("no-store");
  expect(await grantOf(tokens.access_token, recordsOf(shop))).toMatchObject({
    customer: { email: ADA },
    isConfidential: true,
  });
  expect([await statusWith(tokens.access_token, app), await statusWith(tokens.refresh_token)]).toEqual([401, 401]);
  const stored = shop.dump();
  for (const secret of [code, tokens.access_token, tokens.refresh_token])
    expect(stored).not.toContain(secret.slice(-22));

  // Whoever has only seen the code can end nothing with it.
  await redeem(code, { code_verifier: "w".repeat(43) });
  expect(await statusWith(tokens.access_token)).toBe(200);
  expect(await redeem(code)).toMatchObject(INVALID_GRANT);
  expect([await statusWith(tokens.access_token), await refresh(tokens.refresh_token)]).toMatchObject([
    401,
    INVALID_GRANT,
  ]);

  const raced = await codeFor();
  const answers = await Promise.all([redeem(raced), redeem(raced), redeem(raced)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  expect(await statusWith(answers.find(({ status }) => status === 200).access_token)).toBe(401);

  const redirect_uri = "http://127.0.0.1:50123/cb";
  const apps = await codeFor({ client_id: "app", redirect_uri });
  expect(await redeem(apps, { ...AS_APP, redirect_uri: "http://127.0.0.1:50124/cb" })).toMatchObject(INVALID_GRANT);
  expect(await redeem(apps, { ...AS_APP, redirect_uri, code_verifier: undefined })).toMatchObject(INVALID_GRANT);
  const { access_token } = await redeem(apps, { ...AS_APP, redirect_uri });
  expect(await grantOf(access_token, recordsOf(shop))).toMatchObject({ platform: app.url, isConfidential: false });

  const late = await codeFor();
  shop.advanceClock(5 * 60_000);
  expect(await redeem(late)).toMatchObject(INVALID_GRANT);
});

it("holds each client to its own way of authenticating", async () => {
  const { shop, codeFor, redeem, revoke, post, agent, keyed, app } = await linkingShop();
  const code = await codeFor();
  for (const changes of [
    { client_secret: undefined },
    { client_secret: `${SECRET}x` },
    { client_id: "keyed", client_secret: undefined },
    { client_id: "keyed" },
    { client_id: "app" },
    NO_SECRET,
  ]) {
    for (const answer of [await redeem(code, changes), await revoke("any", changes)])
      expect(answer, JSON.stringify(changes)).toMatchObject({ status: 400, error: "invalid_client" });
  }
  const wrong = await redeem(code, NO_SECRET, basic("keyed", ""));
  expect([wrong.status, wrong.error, wrong.headers.get("www-authenticate")]).toEqual([
    401,
    "invalid_client",
    'Basic realm="ucp"',
  ]);
  expect((await redeem(code, AS_APP, basic("agent", SECRET))).error).toBe("invalid_client");
  expect((await redeem(code, NO_SECRET, basic("agent", SECRET))).status).toBe(200);

  const now = Math.floor(shop.now() / 1000);
  const asserting = async (claims = {}, key = keyed.key) => ({
    ...NO_SECRET,
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await signJwt(
      { iss: "keyed", sub: "keyed", aud: shop.publicUrl, exp: now + 60, jti: randomUUID(), ...claims },
      key,
    ),
  });
  const keyeds = await codeFor({ client_id: "keyed" });
  const good = await asserting();
  const unsigned = `${Buffer.from(JSON.stringify({ alg: "none", kid: keyed.key.kid })).toString("base64url")}.${good.client_assertion.split(".")[1]}.`;
  for (const [index, changes] of [
    await asserting({}, agent.key),
    await asserting({}, { ...agent.key, kid: keyed.key.kid }),
    await asserting({ iss: "app", sub: "app" }, app.key),
    await asserting({ sub: "agent" }),
    await asserting({ aud: "https://other.example" }),
    await asserting({ aud: [shop.publicUrl, "https://other.example"] }),
    await asserting({ exp: now - 120 }),
    await asserting({ exp: now + 7200 }),
    await asserting({ nbf: now + 600 }),
    await asserting({ jti: undefined }),
    { ...good, client_assertion: unsigned },
    { ...good, client_assertion_type: "another" },
  ].entries())
    expect([index, (await redeem(keyeds, changes)).error]).toEqual([index, "invalid_client"]);
  const twice = await Promise.all([redeem(keyeds, good), redeem(keyeds, good)]);
  expect(twice.map(({ error }) => error).sort()).toEqual(["invalid_client", undefined]);

  // No provider is listed, so no JWT grant is taken, whoever signs it.
  const own = { client_id: "agent", client_secret: SECRET };
  const chained = { grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion: good.client_assertion };
  expect((await post("/oauth/token", { ...chained, ...own })).error).toBe("unsupported_grant_type");
  const platforms = (fields) => post("/oauth/token", { grant_type: "client_credentials", ...fields });
  expect([await platforms(own), await platforms(AS_APP)]).toMatchObject([{ status: 200 }, { error: "invalid_client" }]);
});

it("rotates refresh tokens, and ends the grant of one that comes again", async () => {
  const { shop, link, refresh, statusWith } = await linkingShop();
  const first = await link({ scope: `${ORDER_READ} ${CHECKOUT_MANAGE}` });
  const other = await link();
  expect(await refresh(first.refresh_token, AS_APP)).toMatchObject(INVALID_GRANT);
  expect((await refresh(first.refresh_token, { scope: "more" })).error).toBe("invalid_scope");
  const second = await refresh(first.refresh_token, { scope: ORDER_READ });
  const third = await refresh(second.refresh_token);
  expect([second.scope, third.scope]).toEqual([ORDER_READ, first.scope]);
  expect((await grantOf(second.access_token, recordsOf(shop))).scopes).toEqual([ORDER_READ]);

  expect(await refresh(first.refresh_token)).toMatchObject(INVALID_GRANT);
  expect([await refresh(third.refresh_token), await statusWith(third.access_token)]).toMatchObject([
    INVALID_GRANT,
    401,
  ]);
  expect(await statusWith(other.access_token)).toBe(200);

  const gateways = [shop, shop.databaseUrl ? await shop.replica() : shop];
  const answers = await Promise.all(gateways.map((gateway) => refresh(other.refresh_token, {}, gateway)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await statusWith(answers.find(({ status }) => status === 200).access_token)).toBe(401);

  const lasting = await link();
  shop.advanceClock(179 * DAY);
  expect(await statusWith(lasting.access_token)).toBe(401);
  const renewed = await refresh(lasting.refresh_token);
  expect(await statusWith(renewed.access_token)).toBe(200);
  shop.advanceClock(180 * DAY);
  expect(await refresh(renewed.refresh_token)).toMatchObject(INVALID_GRANT);
});

it("adds scopes to a link, and ends it for the platform, the customer, the merchant and erasure", async () => {
  const { shop, link, refresh, revoke, statusWith, browser, agent, codeFor, redeem } = await linkingShop();
  const linkIdOf = async ({ access_token }) => (await grantOf(access_token, recordsOf(shop))).linkId;
  async function expectEnded(tokens, linkId) {
    expect([await statusWith(tokens.access_token), (await refresh(tokens.refresh_token)).status]).toEqual([401, 400]);
    expect(await isLinked(recordsOf(shop), linkId)).toBe(false);
  }

  const bare = await link({ scope: undefined });
  expect([bare.scope, await statusWith(bare.access_token)]).toEqual([undefined, 200]);
  await link();
  const full = await link({ scope: CHECKOUT_MANAGE });
  const firstId = await linkIdOf(bare);
  expect([full.scope, await linkIdOf(full)]).toEqual([`${ORDER_READ} ${CHECKOUT_MANAGE}`, firstId]);

  expect([await revoke(full.refresh_token, AS_APP), await revoke("unknown"), await revoke(undefined)]).toMatchObject([
    INVALID_GRANT,
    { status: 200 },
    { error: "invalid_request" },
  ]);
  await revoke(full.access_token, { token_type_hint: "refresh_token" });
  expect([await statusWith(full.access_token), await isLinked(recordsOf(shop), firstId)]).toEqual([401, true]);
  await revoke(full.refresh_token);
  await expectEnded(bare, firstId);
  const fresh = await link();
  await revoke(fresh.refresh_token);
  expect(await statusWith(fresh.access_token)).toBe(401);

  const again = await link({ scope: undefined });
  const [secondId, waiting] = [await linkIdOf(again), await codeFor()];
  expect([again.scope, await isLinked(recordsOf(shop), firstId)]).toEqual([undefined, false]);
  const stranger = browserAt(shop);
  const theirs = await stranger.signIn(await stranger.go("/account"), "eve@example.com");
  const form_token = /name="form_token" value="([^"]*)"/.exec(theirs.text)[1];
  expect((await stranger.go("/account", { form_token, unlink: agent.url })).text).toContain("No app is linked");
  const account = await browser.go("/account");
  expect(account.text).toContain("<h3>&lt;Agent&gt;</h3>");
  expect((await account.submit({ unlink: agent.url })).text).toContain("No app is linked");
  await expectEnded(again, secondId);
  expect(await redeem(waiting)).toMatchObject(INVALID_GRANT);

  const erased = await link();
  const erasedId = await linkIdOf(erased);
  const mentions = shop.query(`select id from notes where body like '%${ADA}%'`);
  expect(mentions.filter(({ id }) => !id.startsWith("personal."))).toEqual([]);
  shop.query(`delete from notes where body like '%${ADA}%'`);
  await expectEnded(erased, erasedId);
  expect((await browser.go("/account")).text).toContain('name="email"');

  const last = await link();
  const lastId = await linkIdOf(last);
  const settings = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  await shop.restart();
  expect(await statusWith(last.access_token)).toBe(200);
  settings.platforms[0].oauth.client_secret = "another secret of the same platform";
  await shop.restart({ "tillgate.yaml": stringify(settings) });
  await expectEnded(last, lastId);
  expect(await refresh(last.refresh_token, settings.platforms[0].oauth)).toMatchObject(INVALID_GRANT);
  expect(await grantOf(last.access_token, { ...recordsOf(shop), platforms: [] })).toBeUndefined();
});

it("reports settings that cannot work or are not safe, and serves none of this without customers", async () => {
  const withClient = (oauth) => ({
    platforms: [{ profile: "https://agent.example/ucp", oauth: { client_id: "a", ...oauth } }],
  });
  const openid = { issuer: "http://login.example", client_id: "shop" };
  const inPublic = { payments: [{ type: "sandbox", id: "sandbox", allow_outside_local: true }] };
  const publicUrl = "https://shop.example";
  for (const [settings, problem, options] of [
    [withClient({ redirect_uris: ["http://agent.example/callback"] }), /redirect_uris.*https/],
    [withClient({ redirect_uris: ["javascript:alert(1)"] }), /redirect_uris.*https/],
    [withClient({ redirect_uris: ["https://*.agent.example/"] }), /wildcard/],
    [withClient({}), /client_secret.*required/],
    [withClient({ public: true, client_secret: SECRET }), /public client/],
    [{ customers: { email_codes: false } }, /only way to sign in/],
    [{ ...inPublic, customers: { openid } }, /issuer.*https/, { publicUrl }],
    [{ ...inPublic, customers: {} }, /HTTPS/, { publicUrl: "http://shop.example" }],
  ])
    await expect(startShop(settings, options)).rejects.toThrow(problem);

  const own = `export default () => ({ name: "com.example.login", version: "2026-12-01", schema: "https://example.com/login.json", async grantOf() {} });`;
  await expect(
    startShop({ customers: {}, extensions: ["./login.js"] }, { files: { "login.js": own } }),
  ).rejects.toThrow(/"com.example.login" has grantOf.*customers/);

  const handoff = { payments: undefined, handoff: { url: "https://shop.example/cart/{items}" } };
  const { warnings } = await startShop({ ...handoff, customers: {} }, { publicUrl });
  expect(warnings.join("\n")).toMatch(/nobody can link.*\n.*no sign-in code.*\n.*your own checkout/);

  const plain = await startShop(withClient({ redirect_uris: [CALLBACK] }));
  expect(plain.warnings.join()).toContain("do nothing without customers");
  for (const path of ["/account", "/oauth/authorize", "/oauth/revoke", "/.well-known/oauth-authorization-server"])
    expect((await fetch(plain.url + path)).status).toBe(404);
});
