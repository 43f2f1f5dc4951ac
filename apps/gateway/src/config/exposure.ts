// Where the gateway is reachable, and which settings are safe there.
import { isIPv6 } from "node:net";
import { isLoopbackHost } from "@tillgate/operations";
import { ACCESS_GROUPS } from "@tillgate/protocol";
import { SetupError } from "../setup-error.ts";
import type { GatewayConfig } from "./load.ts";
import { definitionOf, PROCESSORS } from "./processors.ts";

export interface Exposure {
  /** Without a trailing slash. */
  publicUrl: string;
  /** Holds only while both the bound address and the public URL are loopback. */
  local: boolean;
}

/** `setting` names where the URL came from. */
export function exposureOf(
  host: string,
  port: number,
  publicUrl: string | undefined,
  setting = "--public-url",
): Exposure {
  const text = publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new SetupError(`${setting} must be an address such as https://shop.example, and "${text}" is not.`);
  }
  const local = isLoopbackHost(host) && isLoopbackHost(url.hostname);
  if (!local && url.protocol !== "https:") {
    throw new SetupError(`Beyond loopback, UCP needs HTTPS. Pass ${setting} with the https address of your proxy.`);
  }
  return { publicUrl: url.origin + url.pathname.replace(/\/+$/, ""), local };
}

export function servesGuests({ guests, access, error }: GatewayConfig): boolean {
  if (guests !== undefined && access.guests !== undefined)
    throw error(["access", "guests"], "is also set at the top level");
  return guests ?? access.guests ?? false;
}

/** Each once, in the order of the list of processors. */
function paymentWarnings({ payments }: GatewayConfig): Set<string> {
  const entries = PROCESSORS.flatMap(({ type }) => payments.filter((entry) => entry.type === type));
  return new Set(entries.flatMap((entry) => definitionOf(entry).publicWarnings?.(entry) ?? []));
}

/** Throws for what must not face the public, and returns warnings for what rarely should. */
export function checkPublicSettings(config: GatewayConfig, confirmsOtherwise = false): string[] {
  const { access, payments, platforms, business, handoff } = config;
  if (access.order === "none") {
    throw config.error(["access", "order"], "must not be none outside local mode: UCP requires proof for order data");
  }
  for (const [index, entry] of payments.entries()) {
    const refusal = definitionOf(entry).publicRefusal?.(entry);
    if (refusal) throw config.error(["payments", index], refusal);
  }
  for (const [index, { profile, other_profiles = [], webhook }] of platforms.entries()) {
    const urls = {
      profile: [profile],
      other_profiles: other_profiles.map((other) => other.profile),
      webhook: [webhook?.url],
    };
    const [insecure] = Object.entries(urls).find(([, each]) => each.some((url) => url?.startsWith("http:"))) ?? [];
    if (insecure) throw config.error(["platforms", index, insecure], "must use https outside local mode");
  }
  const [page] = Object.entries(config.pages.storefront).find(([, url]) => url.startsWith("http:")) ?? [];
  if (page) throw config.error(["pages", "storefront", page], "must use https outside local mode");
  if (/^http:/i.test(handoff?.url ?? "")) throw config.error(["handoff", "url"], "must use https outside local mode");

  const embeddings = config.shop?.type === "builtin" ? config.shop.search?.embeddings : undefined;
  const open = ACCESS_GROUPS.filter((group) => access[group] === "none");
  return [
    servesGuests(config) && "guests is on: callers that name no profile are served.",
    !handoff &&
      open.includes("complete") &&
      `access is none for ${open.join(", ")}: callers need no proof to pay and order.`,
    ...paymentWarnings(config),
    !(business.links.privacy_policy && business.links.terms_of_service) &&
      "business.links lacks privacy_policy or terms_of_service, which platforms expect.",
    config.embedded?.frame_ancestors.includes("*") &&
      !config.embedded.auth &&
      'embedded.frame_ancestors is "*" without auth: any site that holds a link can frame that checkout.',
    config.assistant.model?.access === "none" && "assistant.model.access is none: anyone can spend the model's budget.",
    config.shop &&
      config.shop.type !== "builtin" &&
      config.shop.url.startsWith("http:") &&
      !isLoopbackHost(new URL(config.shop.url).hostname) &&
      "shop.url is not https: its token and buyers' addresses cross the network in the clear.",
    embeddings?.url.startsWith("http:") &&
      !isLoopbackHost(new URL(embeddings.url).hostname) &&
      "shop.search.embeddings.url is not https: its key and buyers' queries cross the network in the clear.",
    config.notices?.webhook?.url.startsWith("http:") &&
      !isLoopbackHost(new URL(config.notices.webhook.url).hostname) &&
      "notices.webhook.url is not https: buyers' addresses cross the network in the clear.",
    !config.email?.smtp &&
      !confirmsOtherwise &&
      !handoff &&
      "email.smtp is not set: buyers get no confirmation, which UCP requires.",
    config.shop?.type === "builtin" &&
      !handoff &&
      !(config.notices?.email || config.notices?.webhook) &&
      "notices is not set: nothing tells you of an order, a dispute or a flag.",
    config.rate_limit.requests_per_minute !== undefined &&
      config.trusted_proxies.length === 0 &&
      "trusted_proxies is empty: behind a proxy, all unproven callers share one rate limit, and all strangers their budgets.",
  ].filter((warning) => typeof warning === "string");
}
