// What only the business's own configuration can show, such as a country that it ships to without a tax rate.
import { objectOr } from "../bindings.ts";
import type { Finding } from "../findings.ts";
import type { Wire } from "../wire.ts";

export const SETTINGS_CHECK_IDS: readonly string[] = ["settings.tax", "settings.shipping", "settings.catalog"];

export const NEEDS_CONFIG = "If this is your own Tillgate, give its configuration with --config.";

export interface OwnSettings {
  findings: Finding[];
  /** For a file that was found and not named: it counts only if the business goes by this name. */
  businessName?: string;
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
