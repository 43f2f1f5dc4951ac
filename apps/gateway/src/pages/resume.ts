// Keeps a permalink's checkout for a buyer who was sent on to another page first. `/checkout/` leads back to it.

import type { Reply } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { parse, serialize } from "hono/utils/cookie";
import { PRIVATE_HEADERS } from "./document.ts";
import type { PageSettings } from "./settings.ts";

const COOKIE = "tillgate_checkout";

export function seeOther(location: string, headers: Record<string, string> = {}): Reply {
  return { status: 303, headers: { ...PRIVATE_HEADERS, ...headers, location } };
}

export function rememberCheckout({ publicUrl }: Service, link: string): Record<string, string> {
  const { pathname: path, protocol } = new URL(`${publicUrl}/checkout`);
  const options = { path, httpOnly: true, secure: protocol === "https:", sameSite: "Lax" } as const;
  return { "set-cookie": serialize(COOKIE, link, options) };
}

/** A sibling domain can set the cookie too, so it is followed only to the merchant's own origins. */
export function resumeCheckout({ storefronts }: PageSettings, { url, path, headers }: Exchange): Reply | undefined {
  const link = URL.parse(parse(headers.get("cookie") ?? "", COOKIE)[COOKIE] ?? "");
  const isOurs = link !== null && [url.origin, ...storefronts].includes(link.origin);
  return isOurs && /^\/checkout\/?$/.test(path) ? seeOther(link.href) : undefined;
}
