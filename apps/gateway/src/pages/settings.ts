// How the buyer's pages look, and who may frame them.
import { readFileSync } from "node:fs";
import { getMimeType } from "hono/utils/mime";
import type { GatewayConfig } from "../config/load.ts";

/** A logo that is a file is part of every page. */
const LOGO_BYTES = 100 * 1024;

export interface PageSettings {
  /** A URL. */
  logo?: string;
  /** As `#rrggbb`. */
  color: string;
  locale?: string;
  /** The origins of the merchant's own pages, whose scripts may call the buyer's API. */
  storefronts: readonly string[];
  hosts: { origins: readonly string[]; needToken: boolean };
}

function readLogo(config: GatewayConfig, logo: string): string {
  if (logo.startsWith("https://")) return logo;
  const refuse = (problem: string): Error => config.error(["pages", "logo"], problem);
  const [type] = getMimeType(logo.toLowerCase())?.split(";") ?? [];
  if (!type?.startsWith("image/")) throw refuse("must be an https URL, or an image file such as logo.svg or logo.png");
  let bytes: Buffer;
  try {
    bytes = readFileSync(config.resolve(logo));
  } catch (error) {
    throw refuse(`cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  if (bytes.length > LOGO_BYTES) throw refuse(`is larger than the limit of ${LOGO_BYTES / 1024} KiB`);
  return `data:${type};base64,${bytes.toString("base64")}`;
}

export function pageSettingsOf(config: GatewayConfig): PageSettings {
  const { logo, color, locale, storefront } = config.pages;
  return {
    logo: logo === undefined ? undefined : readLogo(config, logo),
    color,
    locale,
    storefronts: Object.values(storefront).map((template) => new URL(template).origin),
    hosts: { origins: config.embedded?.frame_ancestors ?? [], needToken: config.embedded?.auth === "jwt" },
  };
}
