// The access policy that the configuration describes.
import { readFileSync } from "node:fs";
import { type AccessPolicy, normalizeProfileUrl, type RegisteredPlatform } from "@tillgate/operations";
import { DIALECTS, parsePlatformProfile } from "@tillgate/protocol";
import { limitsOf } from "./budgets.ts";
import { servesGuests } from "./exposure.ts";
import type { GatewayConfig } from "./load.ts";

type Entry = GatewayConfig["platforms"][number];

function profileOf(
  config: GatewayConfig,
  path: PropertyKey[],
  { profile, profile_file }: Pick<Entry, "profile" | "profile_file">,
): Pick<RegisteredPlatform, "profileUrl" | "profile"> {
  const profileUrl = normalizeProfileUrl(profile);
  if (profile_file === undefined) return { profileUrl };
  try {
    return {
      profileUrl,
      profile: parsePlatformProfile(JSON.parse(readFileSync(config.resolve(profile_file), "utf8"))),
    };
  } catch (error) {
    throw config.error([...path, "profile_file"], (error as Error).message);
  }
}

function platformOf(config: GatewayConfig, entry: Entry, index: number): RegisteredPlatform {
  const { other_profiles, dialect, api_key, oauth, access, rate_limit, webhook } = entry;
  const path = ["platforms", index];
  return {
    ...profileOf(config, path, entry),
    otherProfiles: other_profiles?.map((other, place) => profileOf(config, [...path, "other_profiles", place], other)),
    dialect: dialect && DIALECTS[dialect],
    apiKey: api_key,
    oauth: oauth?.client_secret ? { clientId: oauth.client_id, clientSecret: oauth.client_secret } : undefined,
    linking: oauth?.redirect_uris && {
      clientId: oauth.client_id,
      clientSecret: oauth.client_secret,
      isPublic: oauth.public ?? false,
      redirectUris: oauth.redirect_uris,
      name: oauth.name ?? new URL(entry.profile).host,
    },
    access,
    webhook,
    requestsPerMinute: rate_limit?.requests_per_minute,
  };
}

export function policyOf(config: GatewayConfig): AccessPolicy {
  return {
    access: config.access,
    guests: servesGuests(config),
    ...limitsOf(config),
    platforms: config.platforms.map((entry, index) => platformOf(config, entry, index)),
  };
}
