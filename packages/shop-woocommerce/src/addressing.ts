// How a route of the REST API is written for one store, and how the key is shown to it.
import { createHmac } from "node:crypto";
import type { ApiRequest } from "@tillgate/shop-remote";
import OAuth from "oauth-1.0a";
import type { WooCommerceSettings } from "./settings.ts";

/** A list is sent with commas, which WordPress splits. */
export type Query = Record<string, string | number | boolean | readonly (string | number)[] | undefined>;

export interface Addressing {
  /** Whether `/wp-json/` is served. With plain permalinks it is not. */
  isPretty: boolean;
  /** With it, requests are signed as made to this address. Without it, the key and secret are sent in a header. */
  signedFor?: string;
}

type Parameters = Record<string, string>;

function locate(route: string, query: Query, isPretty: boolean): { path: string; parameters: Parameters } {
  const parameters: Parameters = {};
  for (const [name, value] of Object.entries(query)) if (value !== undefined) parameters[name] = String(value);
  if (isPretty) return { path: `/wp-json${route}`, parameters };
  // WooCommerce looks at a key only if the request's URL has `wp-json/wc/` somewhere in it.
  return { path: "/index.php", parameters: { rest_route: route, _path: `wp-json${route}`, ...parameters } };
}

function written(path: string, parameters: Parameters): string {
  const search = String(new URLSearchParams(parameters)).replaceAll("%2F", "/");
  return search ? `${path}?${search}` : path;
}

export function guestTarget(route: string, query: Query, isPretty: boolean): Pick<ApiRequest, "target"> {
  const { path, parameters } = locate(route, query, isPretty);
  return { target: () => written(path, parameters) };
}

export function keyedTarget(
  { key, secret }: Pick<WooCommerceSettings, "key" | "secret">,
  { method, route, query }: { method: string; route: string; query: Query },
  { isPretty, signedFor }: Addressing,
): Pick<ApiRequest, "target" | "headers"> {
  const { path, parameters } = locate(route, query, isPretty);
  if (signedFor === undefined)
    return { target: () => written(path, parameters), headers: { authorization: `Basic ${btoa(`${key}:${secret}`)}` } };
  const oauth = new OAuth({
    consumer: { key, secret },
    signature_method: "HMAC-SHA256",
    hash_function: (text, signingKey) => createHmac("sha256", signingKey).update(text).digest("base64"),
  });
  return {
    // In the query, since some hosts drop the Authorization header. The secret itself is never sent.
    target() {
      const signature = oauth.authorize({ method, url: signedFor + path, data: { ...parameters } });
      return written(path, { ...parameters, ...signature } as unknown as Parameters);
    },
  };
}
