// Account linking as its two sides go through it: a customer's browser without a screen, and a platform's raw requests.
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ORDER_READ } from "@tillgate/protocol";
import { fetchAs } from "../support/clients.ts";
import { startPlatform } from "../support/platform.ts";
import { startShop } from "../support/shop.ts";

export const CALLBACK = "https://agent.example/callback";
export const SECRET = "a secret: with + and %";
export const ADA = "ada@example.com";
export const VERIFIER = "v".repeat(43);
const CHALLENGE = createHash("sha256").update(VERIFIER).digest("base64url");

const defined = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
const unescaped = (text) => text.replaceAll("&amp;", "&").replaceAll("&#39;", "'");

/** The codes in local mode's mail folder. One that has been used or replaced is gone. */
export function mailedCodes(shop, email) {
  const folder = join(shop.folder, "data", "mail");
  const mails = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return mails.filter((mail) => mail.includes(`To: ${email}`)).flatMap((mail) => /^\d{8}/m.exec(mail) ?? []);
}

/** It keeps cookies, and follows redirects within the shop and to the `others` origins. */
export function browserAt(shop, { headers = {}, others = [] } = {}) {
  const cookies = new Map();
  async function go(address, form = undefined) {
    const url = new URL(address, shop.publicUrl).href;
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url.replace(shop.publicUrl, shop.url), {
      method: form ? "POST" : "GET",
      headers: { ...headers, cookie, connection: "close" },
      body: form && defined(form),
      redirect: "manual",
    });
    for (const set of response.headers.getSetCookie()) cookies.set(...set.split(";")[0].split("="));
    const text = await response.text();
    const next = response.headers.has("location") ? new URL(response.headers.get("location"), url) : undefined;
    if (next && [shop.publicUrl, ...others].some((origin) => next.href.startsWith(`${origin}/`))) return go(next);
    const forms = [...text.matchAll(/<form method="post" action="([^"]*)">.*?value="([^"]*)"(.*?)<\/form>/gs)];
    return {
      url,
      status: response.status,
      headers: response.headers,
      text: unescaped(text),
      /** Where the browser was sent, if that is another site. */
      left: next,
      /** Sends the form that has the first of these fields. */
      submit(fields, having = `name="${Object.keys(fields)[0]}"`) {
        const [, action, form_token] = forms.find(([whole]) => whole.includes(having));
        return go(unescaped(action), { form_token, ...fields });
      },
    };
  }
  async function signIn(page, email = ADA) {
    const asked = await page.submit({ email });
    return asked.submit({ code: mailedCodes(shop, email.toLowerCase())[0] });
  }
  return { go, signIn, cookies };
}

/** `agent` has a secret, `keyed` only its profile's key, and `app` is public. */
export async function linkingShop(settings = {}, options = {}) {
  const platform = await startPlatform();
  const [agent, keyed, app] = await Promise.all([platform.agent(), platform.agent(), platform.agent()]);
  const redirect_uris = [CALLBACK, `${CALLBACK}?from=shop`];
  const platforms = [
    { profile: agent.url, oauth: { client_id: "agent", client_secret: SECRET, redirect_uris, name: "<Agent>" } },
    { profile: keyed.url, oauth: { client_id: "keyed", redirect_uris } },
    {
      profile: app.url,
      oauth: { client_id: "app", public: true, redirect_uris: [CALLBACK, "http://127.0.0.1/cb", "http://[::1]:1/cb"] },
    },
  ];
  const shop = await startShop({ customers: {}, platforms, ...settings }, options);
  const browser = browserAt(shop);

  const authorizeUrl = (changes = {}) =>
    `${shop.publicUrl}/oauth/authorize?${defined({
      response_type: "code",
      client_id: "agent",
      redirect_uri: CALLBACK,
      scope: ORDER_READ,
      state: "the state",
      code_challenge: CHALLENGE,
      code_challenge_method: "S256",
      ...changes,
    })}`;

  /** Where the customer arrives after agreeing. */
  async function consent(url) {
    const page = await browser.go(url);
    const asking = page.text.includes('name="email"') ? await browser.signIn(page) : page;
    return (await asking.submit({ decision: "allow" })).left;
  }

  async function post(path, fields, headers = {}, gateway = shop) {
    const init = { method: "POST", headers: { ...headers, connection: "close" }, body: defined(fields) };
    const response = await fetch(gateway.url + path, init);
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  const own = { client_id: "agent", client_secret: SECRET };
  const codeFor = async (changes = {}) => (await consent(authorizeUrl(changes))).searchParams.get("code");
  const grant = { grant_type: "authorization_code", redirect_uri: CALLBACK, code_verifier: VERIFIER };
  const redeem = (code, changes = {}, headers = {}) =>
    post("/oauth/token", { ...grant, code, ...own, ...changes }, headers);
  return {
    ...{ shop, platform, platforms, agent, keyed, app, browser, authorizeUrl, consent, post, codeFor, redeem },
    link: async (changes = {}) => redeem(await codeFor(changes)),
    refresh: (refresh_token, changes = {}, gateway = shop) =>
      post("/oauth/token", { grant_type: "refresh_token", refresh_token, ...own, ...changes }, {}, gateway),
    revoke: (token, changes = {}) => post("/oauth/revoke", { token, ...own, ...changes }),
    /** The status of an operation that is called with nothing but the token, and the profile of `as`. */
    async statusWith(token, as = undefined) {
      const headers = {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "request-id": randomUUID(),
      };
      const init = { method: "POST", headers, body: '{"query":"lamp"}' };
      return (await fetchAs(shop, as, `${shop.publicUrl}/ucp/v1/catalog/search`, init, { unsigned: true })).status;
    },
  };
}
