// How a customer signs in: with an emailed code, and through a real OpenID provider.
import { once } from "node:events";
import { createServer } from "node:http";
import { generateKey } from "@tillgate/signing";
import Provider from "oidc-provider";
import { expect, it, onTestFinished } from "vitest";
import { startSmtp } from "../support/smtp.ts";
import { publicShop, times } from "../support/strangers.ts";
import { ADA, browserAt, CALLBACK, linkingShop, mailedCodes } from "./flow.ts";

const SIGNED_IN = "Signed in as";

it("takes an emailed code once, in time, in its own browser, and within five guesses", async () => {
  const { shop, browser } = await linkingShop();
  const start = await browser.go("/account");
  for (const email of [
    "",
    "ada",
    "root@localhost",
    `${ADA}, eve@example.com`,
    `${ADA}\r\nBcc: eve@example.com`,
    '"><b>',
    "\u212Aim@example.com",
  ]) {
    const { status, text } = await start.submit({ email });
    expect([status, text.includes("cannot send email"), text.includes('"><b>')]).toEqual([400, true, false]);
  }

  const [asked] = await Promise.all(times(2, () => start.submit({ email: " Ada@Example.com " })));
  await browser.go(asked.url);
  const [code, ...more] = mailedCodes(shop, ADA);
  expect([more, shop.dump().includes(code), shop.logLines.join().includes(code)]).toEqual([[], false, false]);

  const other = browserAt(shop);
  const othersPage = await (await other.go("/account")).submit({ email: "eve@example.com" });
  expect((await othersPage.submit({ code })).text).toContain("not right");

  await Promise.all(times(8, () => asked.submit({ code: "wrong" })));
  const ended = await asked.submit({ code });
  expect(ended.text).toContain("ask for a new one");
  await ended.submit({ again: "yes" });
  shop.advanceClock(10 * 60_000);
  expect((await asked.submit({ code: mailedCodes(shop, ADA)[0] })).text).toContain("ask for a new one");

  await ended.submit({ again: "yes" });
  for (const _ of times(4, String)) await asked.submit({ code: "wrong" });
  const [last] = mailedCodes(shop, ADA);
  const before = new Map(browser.cookies);
  const wide = last.replace(/\d/g, (digit) => String.fromCodePoint(0xff10 + Number(digit)));
  expect((await asked.submit({ code: ` ${wide} ` })).text).toContain(`${SIGNED_IN} ${ADA}`);

  // A double click sends the code again with the cookie from before. That cookie alone is worth nothing.
  const form_token = /name="form_token" value="([^"]*)"/.exec(asked.text)[1];
  function asBefore(...request) {
    for (const [name, value] of before) other.cookies.set(name, value);
    return other.go(...request);
  }
  expect((await asBefore("/oauth/code", { form_token, code: last })).text).toContain(SIGNED_IN);
  expect((await asBefore("/account")).text).toContain('name="email"');
  shop.advanceClock(10_000);
  expect((await asBefore("/oauth/code", { form_token, code: last })).text).toContain("ask for a new one");
  shop.advanceClock(3_600_000);
  expect((await browser.go("/account")).text).not.toContain(SIGNED_IN);
});

it("lets no other site frame a page or send its forms", async () => {
  const { shop, browser, authorizeUrl } = await linkingShop();
  const entrance = await browser.go(authorizeUrl());
  const consent = await browser.signIn(entrance);
  for (const { headers } of [entrance, consent, await browser.go("/account")]) {
    expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect([headers.get("cache-control"), headers.get("referrer-policy")]).toEqual(["no-store", "no-referrer"]);
  }
  const stranger = browserAt(shop);
  const theirs = /name="form_token" value="([^"]*)"/.exec((await stranger.go("/account")).text)[1];
  for (const address of [authorizeUrl(), "/account", "/oauth/sign-in", "/oauth/code", "/oauth/sign-out"]) {
    for (const form_token of [undefined, theirs])
      expect((await browser.go(address, { form_token, decision: "allow", email: ADA })).status).toBe(403);
  }
  expect((await browser.go(`${authorizeUrl()}&decision=allow&allowed=true`)).left).toBeUndefined();
  expect((await browserAt(shop).go("/account", {})).headers.has("set-cookie")).toBe(false);

  expect((await consent.submit({}, "/oauth/sign-out")).text).toContain("link your account with &lt;Agent&gt;");
  const late = await consent.submit({ decision: "allow" });
  expect([late.left, late.text]).toEqual([undefined, expect.stringContaining('name="email"')]);
});

it("bounds the mail for a mailbox, an address and all, and tells of a mail server's refusal", async () => {
  const smtp = await startSmtp();
  const budgets = { sign_in_codes_per_recipient: 2, sign_in_codes_per_hour: 3, sign_in_codes_in_all: 7 };
  const { shop, from, flags } = await publicShop({
    customers: {},
    budgets,
    email: { from: "shop@shop.example", smtp: smtp.url },
  });
  async function ask(address, email, language = "en") {
    const page = await browserAt(shop, { headers: { ...from(address), "accept-language": language } }).go("/account");
    expect(page.headers.get("set-cookie")).toMatch(/^__Host-.*; HttpOnly; Secure; SameSite=Lax$/);
    return (await page.submit({ email })).status;
  }
  expect([await ask(1, ADA, "de"), await ask(2, "A.da+1@example.com"), await ask(3, ADA)]).toEqual([200, 200, 429]);
  expect(smtp.received[0]).toMatchObject({ recipients: [ADA], subject: "Ihr Anmeldecode für Test Shop" });
  expect([await ask(1, "b@example.com"), await ask(1, "c@example.com"), await ask(1, "d@example.com")]).toEqual([
    200, 200, 429,
  ]);
  Object.assign(smtp.refusals, { "gone@example.com": "550 5.1.1 No such user", "busy@example.com": "451 4.3.0 Busy" });
  expect([await ask(4, "gone@example.com"), await ask(4, "busy@example.com")]).toEqual([400, 503]);
  expect([await ask(5, "e@example.com"), await ask(6, "f@example.com"), smtp.received.length]).toEqual([200, 429, 5]);
  expect((await flags()).map(({ content }) => content)).toEqual([
    expect.stringContaining("budgets.sign_in_codes_in_all"),
  ]);
});

/** oidc-provider, at which `person` is signed in at once. */
async function shopWithProvider(customers = {}) {
  const state = { person: undefined, isSilent: false, tamper: undefined };
  const server = createServer(async (request, response) => {
    if (state.isSilent) return;
    request.url = state.tamper?.(request.url) ?? request.url;
    if (!request.url.startsWith("/interaction")) return provider.callback()(request, response);
    if (!state.person) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId: state.person.sub, clientId: "shop" });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId: state.person.sub }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: "shop", client_secret: "the shop's secret" };
  const linking = await linkingShop({ customers: { openid: { issuer, ...client }, ...customers } });
  const redirect_uris = [`${linking.shop.publicUrl}/oauth/openid/callback`];
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris, id_token_signed_response_alg: "ES256" }],
    jwks: { keys: [await generateKey()] },
    claims: { email: ["email", "email_verified"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_, accountId) => ({ accountId, claims: () => state.person }),
  });
  function arriveAs(person, query = "") {
    state.person = person;
    return browserAt(linking.shop, { others: [issuer] }).go(`/oauth/openid${query}`);
  }
  return { ...linking, issuer, state, arriveAs };
}

it("knows a customer by their provider's subject, and opens an existing account only with its emailed code", async () => {
  const { shop, browser, authorizeUrl, arriveAs, state, issuer } = await shopWithProvider();
  const ada = { sub: "1", email: "Ada@example.com", email_verified: true };
  expect((await browser.go(authorizeUrl())).text).not.toContain('name="email"');
  const consent = await arriveAs(ada, new URL(authorizeUrl()).search);
  expect(consent.text).toContain(`${SIGNED_IN} ${ADA}`);
  expect((await consent.submit({ decision: "allow" })).left.href).toContain(`${CALLBACK}?code=`);
  expect((await arriveAs({ ...ada, email: "new@example.com" })).text).toContain(`${SIGNED_IN} ${ADA}`);

  for (const email_verified of [false, undefined])
    expect((await arriveAs({ sub: "2", email: "bo@example.com", email_verified })).text).toContain(
      "no confirmed email",
    );
  expect(await arriveAs(undefined)).toMatchObject({ status: 200, url: `${shop.publicUrl}/account` });

  const claimed = await arriveAs({ ...ada, sub: "3" });
  expect(claimed.text).toContain("already has an account");
  expect((await claimed.submit({ code: mailedCodes(shop, ADA)[0] })).text).toContain(`${SIGNED_IN} ${ADA}`);
  expect((await arriveAs({ ...ada, sub: "3" })).text).toContain(`${SIGNED_IN} ${ADA}`);

  // The way back from the provider works once, and only in the browser that left.
  const leaving = browserAt(shop);
  const elsewhere = browserAt({ publicUrl: issuer, url: issuer });
  const back = (await elsewhere.go((await leaving.go("/oauth/openid")).left)).left;
  expect((await browser.go(back)).status).toBe(403);
  const cookies = new Map(leaving.cookies);
  expect((await leaving.go(back)).text).toContain(SIGNED_IN);
  for (const [name, value] of cookies) leaving.cookies.set(name, value);
  expect((await leaving.go(back)).status).toBe(403);

  for (const name of ["nonce", "code_challenge"]) {
    state.tamper = (url) => url.replace(new RegExp(`${name}=[\\w-]+`), `${name}=${"A".repeat(43)}`);
    expect([name, (await arriveAs(ada)).status]).toEqual([name, 503]);
  }
});

it("gives up on a provider that never answers, and still offers the emailed code", { timeout: 30_000 }, async () => {
  const { shop, arriveAs, state } = await shopWithProvider({ email_codes: true });
  const ada = { sub: "1", email: ADA, email_verified: true };
  state.isSilent = true;
  const { status, text } = await arriveAs(ada);
  expect([status, text]).toEqual([503, expect.stringMatching(/did not work.*name="email"/s)]);
  expect(shop.logLines.join()).toContain("the OpenID provider failed");
  state.isSilent = false;
  expect((await arriveAs(ada)).text).toContain(SIGNED_IN);
});
