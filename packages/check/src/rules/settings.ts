// What only the business's own configuration can show, such as a country that it ships to without a tax rate.
import { isLoopback, TRANSPORTS } from "@tillgate/client";
import { objectOr } from "../bindings.ts";
import { endpointOf, type Profile } from "../discovery.ts";
import type { Finding } from "../findings.ts";
import type { Wire } from "../wire.ts";

export const EMAIL_CHECK = "settings.email";

export const SETTINGS_CHECK_IDS: readonly string[] = [
  "settings.tax",
  "settings.shipping",
  "settings.catalog",
  EMAIL_CHECK,
];

export const NEEDS_CONFIG = "If this is your own Tillgate, give its configuration with --config.";

export interface OwnSettings {
  findings: Finding[];
  /** For a file that was found and not named: it counts only if the business goes by this name. */
  businessName?: string;
}

const isPublic = (profile: Profile): boolean =>
  TRANSPORTS.some((transport) => {
    const endpoint = URL.parse(endpointOf(profile, transport) ?? "");
    return endpoint !== null && !isLoopback(endpoint);
  });

/** A configuration does not say which mode it runs in, and a profile does. Only local mode can do without a mail server. */
export function inItsMode(finding: Finding, profile: Profile | undefined): Finding {
  if (finding.check !== EMAIL_CHECK || finding.status !== "warn" || !profile) return finding;
  if (isPublic(profile)) return { ...finding, status: "fail" };
  return { check: EMAIL_CHECK, status: "pass", detail: "Local mode writes each email to the data folder." };
}

/** A profile does not say whose it is, but a gateway's agent card does. */
export async function findingsFor(url: URL, wire: Wire, { findings, businessName }: OwnSettings): Promise<Finding[]> {
  if (businessName === undefined || findings.length === 0) return findings;
  const card = await wire.get(new URL("/.well-known/agent-card.json", url).href).catch(() => undefined);
  if (objectOr(card?.json).name === businessName) return findings;
  return [...new Set(findings.map(({ check }) => check))].map((check) => ({
    check,
    status: "skip",
    detail: NEEDS_CONFIG,
  }));
}
