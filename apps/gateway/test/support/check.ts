// Runs `tillgate check`'s examination against a gateway behind a proxy, as a hosted or as a registered platform.
import { examine } from "@tillgate/check";
import { platformProfiles } from "@tillgate/client";
import { onTestFinished } from "vitest";
import { openIdentity } from "../../src/cli/platform.ts";
import { VERSION } from "../../src/version.ts";
import { freePort } from "./free-port.ts";
import { CLAIM, PROGRAM } from "./loyalty.ts";
import { startProxiedShop, startProxy } from "./proxy.ts";

export const CODE = "WELCOME-TEN";
export const CLIENT = { clientId: "the platform", clientSecret: "a secret: with + and %" };
export const EXTENSIONS = {
  ap2: true,
  payment_authentication: true,
  invoices: { how_to_pay: "By transfer." },
  customers: {},
  loyalty: PROGRAM,
  gift_cards: {},
  shop: { discounts: [{ code: CODE, title: "Welcome", percent: "10" }] },
};

export const having = ({ findings }, ...statuses) => findings.filter(({ status }) => statuses.includes(status));
export const brokenDown = ({ findings }) => findings.filter(({ detail }) => detail?.includes("broke down"));

export async function hostedIdentity() {
  const identity = await openIdentity(new URL("http://127.0.0.1"), {});
  onTestFinished(() => identity.close());
  return identity;
}

export const examineAt = (url, options) =>
  examine(new URL(url), { version: VERSION, timeoutMs: 10_000, loyaltyClaim: CLAIM, ...options });

export async function setUp(settings = {}) {
  const [proxy, identity] = await Promise.all([startProxiedShop(settings), hostedIdentity()]);
  function check(options = {}, defect = undefined) {
    proxy.defect = defect;
    return examineAt(proxy.url, { identity, ...options });
  }
  return { proxy, identity, check };
}

/** A platform with a profile of its own, OAuth credentials, and a relay that passes on its webhooks. Defects reach those too. */
export async function setUpRegistered(release) {
  const [{ host, key }, webhookPort] = await Promise.all([hostedIdentity(), freePort()]);
  const relay = await startProxy(`http://127.0.0.1:${webhookPort}`);
  const { document } = platformProfiles({
    url: relay.url,
    keys: [key],
    webhookUrl: `${relay.url}/hooks?from=shop`,
  }).find((profile) => profile.release === release);
  delete document.ucp.supported_versions;
  const profile = host(document);
  const oauth = { client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret };
  const proxy = await startProxiedShop({ platforms: [{ profile, oauth }] });
  const identity = { profiles: [{ url: profile, release, document }], key };
  function check(options = {}, defect = undefined) {
    proxy.defect = relay.defect = defect;
    return examineAt(proxy.url, { identity, release, oauth: CLIENT, webhookPort, ...options });
  }
  return { proxy, relay, profile, webhookPort, check };
}
