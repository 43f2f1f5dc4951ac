// The language of a buyer's page, and what the gateway says there itself.
import type { PageKey, PageSettings as Told } from "@tillgate/checkout/boot";
import type { Exchange, Service } from "@tillgate/operations";
import type { Fault } from "@tillgate/protocol";
import { linkTitle, TEXT_KEYS, type Wording } from "@tillgate/texts";
import type { PageSettings } from "./settings.ts";

const PAGE_KEYS = TEXT_KEYS.filter((key): key is PageKey => /^(page|address|form)\./.test(key));

/** In the language of what is shown, or else the browser's, or else the shop's. */
export function wordingFor({ texts }: Service, { headers }: Exchange, language?: string): Wording {
  return texts.in(language, headers.get("accept-language") ?? undefined);
}

export function pageTexts({ source }: Wording): Told["texts"] {
  return Object.fromEntries(PAGE_KEYS.map((key) => [key, source(key)])) as Told["texts"];
}

/** The merchant's `locale` is for their own language and for its own. It would put foreign months into any other. */
export function localeOf({ texts }: Service, { locale }: PageSettings, { language }: Wording): string {
  const isIn = (tag: string): boolean => tag.split("-")[0] === language.split("-")[0];
  return locale && (isIn(locale) || isIn(texts.in().language)) ? locale : language;
}

export function merchantOf({ business }: Service, { logo }: PageSettings, wording: Wording): Told["merchant"] {
  const { name, address, registration, taxId, email, phone } = business.legal ?? {};
  const taxLine = taxId && wording.say("page.legal.tax_id", { id: taxId });
  return {
    name: business.name,
    logo,
    links: business.links.map((link) => ({ ...link, title: linkTitle(link, wording) })),
    legal: [name, address, registration, taxLine, email, phone].filter((line) => line !== undefined),
  };
}

/** A fault's own text is English, and for a programmer. */
export function faultForBuyer({ code, status, path, retryAfter = 1 }: Fault, { say }: Wording): string {
  if (code === "rate_limited") return say("page.fault.too_many", { minutes: Math.ceil(retryAfter / 60) });
  if (code === "unavailable") return say("page.fault.unavailable");
  if (code === "version_unsupported") return say("page.fault.version");
  if (path?.endsWith(".quantity")) return say("page.fault.quantity");
  return say(status < 500 ? "page.fault.refused" : "page.fault.other");
}
