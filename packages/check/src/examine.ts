// Runs every check against a business, in order, and cancels what they leave open.
import { isLoopback, type PublishedProfile, TRANSPORTS } from "@tillgate/client";
import { cancelCheckout, getCheckout, ORDER } from "@tillgate/protocol";
import { type PrivateJwk, signingKey } from "@tillgate/signing";
import { objectOr } from "./bindings.ts";
import { Channel, platformOf, type RunState, type Sender, sellsByOperation } from "./channel.ts";
import { endpointOf, type Fetched, fetchProfile, knownRelease, Profile, type ValidProfile } from "./discovery.ts";
import { Findings, type Report, type Scope } from "./findings.ts";
import { type Inbox, openInbox } from "./inbox.ts";
import { type ClientCredentials, OAuthClient } from "./oauth-client.ts";
import type { Waiting } from "./patience.ts";
import { Purchase } from "./purchase.ts";
import { ANNOTATION_CHECKS } from "./rules/annotations.ts";
import { ap2Authorization, MANDATE_CHECKS } from "./rules/ap2.ts";
import { AUTHENTICATION_CHECKS, Challenge } from "./rules/authentication.ts";
import { CHECKOUT_CHECKS } from "./rules/checkout.ts";
import { DISCOUNT_CHECKS } from "./rules/discounts.ts";
import { ERROR_CHECKS } from "./rules/errors.ts";
import { IDEMPOTENCY_CHECKS } from "./rules/idempotency.ts";
import { keysPrivate, keysUsable } from "./rules/keys.ts";
import { authorizationServersIn, LINKING_CHECKS } from "./rules/linking.ts";
import { LOYALTY_CHECKS, unverifiedClaim } from "./rules/loyalty.ts";
import { BEARER_CHECKS, GRANT_CHECKS } from "./rules/oauth.ts";
import { PAYMENT_CHECKS, REFUSED_PAYMENT_CHECKS } from "./rules/payment.ts";
import { PLATFORM_CHECKS, RELEASE_CHOICE_CHECKS, transportsAgree } from "./rules/platforms.ts";
import { DOCUMENT_CHECKS, PROFILE_CHECKS, profileServed } from "./rules/profiles.ts";
import { findingsFor, inItsMode, type OwnSettings } from "./rules/settings.ts";
import { SIGNATURE_CHECKS } from "./rules/signatures.ts";
import { REFUSED_SPLIT_CHECKS, splitAmounts, splitConfig } from "./rules/split-payments.ts";
import { acceptedTerm, TERMS_CHECKS } from "./rules/terms.ts";
import { TRANSPORT_CHECKS } from "./rules/transports.ts";
import { Events, notifying, WEBHOOK_CHECKS } from "./rules/webhooks.ts";
import { Wire } from "./wire.ts";

const MAX_LEAVES = 16;

const ON_DOCUMENT = [...DOCUMENT_CHECKS, keysPrivate];
const ON_PROFILE = [...PROFILE_CHECKS, keysUsable, splitConfig];
const ON_CHANNEL = [
  ...CHECKOUT_CHECKS,
  ...ERROR_CHECKS,
  ...IDEMPOTENCY_CHECKS,
  ...PLATFORM_CHECKS,
  ...DISCOUNT_CHECKS,
  ...TERMS_CHECKS,
  ...LOYALTY_CHECKS,
  ap2Authorization,
  ...ANNOTATION_CHECKS,
  ...BEARER_CHECKS,
  ...SIGNATURE_CHECKS,
];
const ON_PURCHASE = [
  ...REFUSED_PAYMENT_CHECKS,
  ...REFUSED_SPLIT_CHECKS,
  unverifiedClaim,
  ...MANDATE_CHECKS,
  ...PAYMENT_CHECKS,
  splitAmounts,
  acceptedTerm,
];

export const CHECK_IDS: readonly string[] = [
  ...[profileServed, ...ON_DOCUMENT, ...ON_PROFILE, ...RELEASE_CHOICE_CHECKS],
  ...[...GRANT_CHECKS, ...TRANSPORT_CHECKS, ...ON_CHANNEL, transportsAgree, ...ON_PURCHASE, ...WEBHOOK_CHECKS],
  ...AUTHENTICATION_CHECKS,
  ...LINKING_CHECKS,
].map(({ id }) => id);

export interface Examination {
  /** Who the check calls as. Without `profiles` it reads only the documents. */
  identity: {
    profiles?: PublishedProfile[] | undefined;
    key?: PrivateJwk | undefined;
    apiKey?: string | undefined;
    host?: RunState["host"];
  };
  /** Of the program that runs the check, for `User-Agent` and MCP's `clientInfo`. */
  version: string;
  timeoutMs: number;
  /** Without it, no rate limit is waited out. */
  waiting?: Waiting;
  /** The only release to call. The profiles of all are read. */
  release?: string;
  /** The ids of the only checks to run, besides those that find the profiles and an item. */
  only?: string[];
  item?: string;
  token?: string;
  /** One for which the bank asks for the buyer. */
  challengeToken?: string;
  handler?: string;
  discountCode?: string;
  loyaltyClaim?: string;
  oauth?: ClientCredentials;
  /** Where on 127.0.0.1 to listen for the order's webhooks. A hosted profile needs none. */
  webhookPort?: number;
  settings?: OwnSettings;
}

/** Examines the documents, and returns the profiles that are valid, and so can be called, the newest first. */
async function examineProfiles(url: URL, wire: Wire, findings: Findings): Promise<ValidProfile[]> {
  const valid: ValidProfile[] = [];
  async function examineOne(address: string, listedAs?: string): Promise<Fetched | undefined> {
    let fetched: Fetched | undefined;
    const scope: { release?: string } = { release: listedAs };
    await findings.run([profileServed], scope, async () => {
      if (listedAs) knownRelease(listedAs);
      fetched = await fetchProfile(wire, address);
      scope.release ??= fetched.version;
      return fetched;
    });
    if (!fetched || findings.last?.status === "skip") return fetched;
    const published = { ...fetched, wire, listedAs, release: knownRelease(fetched.version) };
    await findings.run(ON_DOCUMENT, scope, published);
    const profile = Profile.safeParse(fetched.document).data;
    if (!profile || scope.release !== fetched.version) return fetched;
    valid.push({ ...published, profile });
    await findings.run(ON_PROFILE, scope, { ...published, profile });
    return fetched;
  }

  const root = await examineOne(new URL("/.well-known/ucp", url).href);
  const leaves = root?.leaves.filter(([version]) => version !== root.version).slice(0, MAX_LEAVES) ?? [];
  for (const [version, address] of leaves) await examineOne(address, version);
  if (valid.length > 0) await findings.run(RELEASE_CHOICE_CHECKS, {}, valid);
  return valid.sort((a, b) => b.version.localeCompare(a.version));
}

/** One for each transport that a release advertises and that we may call. */
function channelsOf(
  business: ValidProfile,
  { identity, release }: Examination,
  proofs: Omit<Sender, "profile">,
  runState: RunState,
  findings: Findings,
): Channel[] {
  const { version, profile, wire } = business;
  const ours = identity.profiles?.find((candidate) => candidate.release === version);
  return TRANSPORTS.flatMap((transport) => {
    const endpoint = endpointOf(profile, transport);
    const skip = (reason: string): [] => findings.skipCalls({ release: version, transport }, reason);
    if (endpoint === undefined) return [];
    if (release && release !== version) return skip("Leave out --release to call this release too.");
    if (wire.objectionTo(endpoint)) return skip("It needs profile.endpoints to pass.");
    if (!ours) return skip("Give --profile, with the URL of a platform's profile for this release, to make calls.");
    const platform = platformOf(business, { ...proofs, profile: ours.url }, objectOr(ours.document));
    return [new Channel(business, transport, endpoint, platform, runState)];
  });
}

/** A2A defines no way to cancel, so where there is another transport, that is tried next. */
async function cancelOpen({ open }: RunState, channels: Channel[]): Promise<void> {
  for (const [id, { channel, sender }] of [...open]) {
    const siblings =
      channel.transport === "a2a" ? channels.filter(({ business }) => business === channel.business) : [];
    for (const way of new Set([channel, ...siblings])) {
      // Reading finds an order whose answer was lost. What stays in `open` is reported.
      for (const contract of [cancelCheckout, getCheckout]) {
        if (open.has(id)) await way.call(contract, { id, sender }).catch(() => undefined);
      }
    }
  }
}

const scopeOf = ({ business, transport }: Channel): Scope => ({ release: business.version, transport });

/** Only where an order can be placed, and its webhook has a way here. */
async function inboxFor(
  { identity, token, webhookPort, timeoutMs }: Examination,
  findings: Findings,
): Promise<Inbox | undefined> {
  const wanted = token && WEBHOOK_CHECKS.some(({ id }) => findings.wants(id));
  if (!wanted || (!identity.host && webhookPort === undefined)) return undefined;
  return openInbox({ port: webhookPort ?? 0, timeoutMs, refusesFirst: findings.wants("webhook.retry") });
}

/** Whether buyers pay in the business's own checkout. Some businesses list their handlers only in a checkout. */
async function handsOff(channel: Channel): Promise<boolean> {
  const listsHandlers = ({ payment_handlers }: { payment_handlers: object }): boolean =>
    Object.keys(payment_handlers).length > 0;
  if (listsHandlers(channel.business.profile.ucp)) return false;
  const first = await channel.first().catch(() => undefined);
  return first?.checkout.status === "requires_escalation" && !listsHandlers(first.checkout.ucp);
}

async function examinePurchase(
  channels: Channel[],
  { token, challengeToken, handler }: Examination,
  inbox: Inbox | undefined,
  findings: Findings,
): Promise<void> {
  const sellers = channels.filter(sellsByOperation);
  const seller = (token ?? challengeToken) ? await firstWorking(sellers) : sellers[0];
  if (!seller) {
    if (token) findings.skipCalls({}, "Nothing was paid: that needs checkouts over REST or MCP.");
    return;
  }
  if (await handsOff(seller)) {
    findings.skipCalls(scopeOf(seller), "Nothing was paid: buyers pay in the shop's own checkout. Try a continue_url.");
    return;
  }
  const buyer = inbox && seller.runState.host && seller.shares(ORDER) ? notifying(seller, inbox) : seller;
  const purchase = new Purchase(buyer, token, handler);
  await findings.run(AUTHENTICATION_CHECKS, scopeOf(seller), new Challenge(purchase, challengeToken));
  await findings.run(ON_PURCHASE, scopeOf(seller), purchase);
  await findings.run(WEBHOOK_CHECKS, scopeOf(seller), new Events(purchase, inbox));
}

export async function examine(url: URL, examination: Examination): Promise<Report> {
  const { identity, version, timeoutMs, only, item, token, discountCode, settings } = examination;
  const groundwork = item === undefined ? [profileServed.id, "catalog.search"] : [profileServed.id];
  const findings = new Findings(only && [...only, ...groundwork]);
  for (const secret of [token, examination.challengeToken, identity.apiKey, discountCode]) findings.hide(secret);
  // First, so that a port in use ends the run before it has made anything.
  const inbox = await inboxFor(examination, findings);
  const wire = new Wire(isLoopback(url), timeoutMs, version, examination.waiting);
  const oauth = examination.oauth && new OAuthClient(wire, url, examination.oauth, (secret) => findings.hide(secret));
  const proofs = { key: identity.key && signingKey(identity.key), apiKey: identity.apiKey, oauth };
  const runState: RunState = { item, discountCode, host: identity.host, open: new Map(), orders: new Set() };
  runState.loyaltyClaim = examination.loyaltyClaim;
  try {
    const profiles = await examineProfiles(url, wire, findings);
    const own = settings ? await findingsFor(url, wire, settings) : [];
    findings.add(own.map((finding) => inItsMode(finding, profiles[0]?.profile)));
    if (profiles.length > 0) await findings.run(GRANT_CHECKS, {}, oauth);
    for (const server of authorizationServersIn(profiles, url)) await findings.run(LINKING_CHECKS, {}, server);
    const channels = profiles.flatMap((business) => channelsOf(business, examination, proofs, runState, findings));
    // These come first, because any one catalog may give the item for all.
    for (const channel of channels) await findings.run(TRANSPORT_CHECKS, scopeOf(channel), channel);
    for (const channel of channels) await findings.run(ON_CHANNEL, scopeOf(channel), channel);
    for (const business of profiles) {
      const together = channels.filter((channel) => channel.business === business);
      await findings.run([transportsAgree], { release: business.version }, together);
    }
    await examinePurchase(channels, examination, inbox, findings);
    await cancelOpen(runState, channels);
  } finally {
    inbox?.close();
    await wire.close();
  }
  return findings.report(url, [...runState.orders], [...runState.open.keys()]);
}

async function firstWorking(channels: Channel[]): Promise<Channel | undefined> {
  for (const channel of channels) {
    if (await channel.first().catch(() => undefined)) return channel;
  }
  return channels[0];
}
