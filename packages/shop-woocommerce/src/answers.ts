// What a store's refusal means, and what a page in place of JSON does.
import type { ApiResponse } from "@tillgate/shop-remote";
import { decodeHTML } from "entities";

/** A refusal, or with 202 a challenge to prove that one is a browser. */
const FIREWALL_STATUSES = [202, 403, 405, 406];

/** WooCommerce's own verdict. Its sentence may quote the buyer, so that is kept from the log. */
export class Rejection extends Error {
  readonly status: number;
  /** Such as `woocommerce_rest_product_out_of_stock`. */
  readonly code: string;
  readonly #body: { message?: unknown; data?: unknown };

  constructor(request: string, { status, json }: Pick<ApiResponse, "status" | "json">) {
    const body = Object(json);
    const code = typeof body.code === "string" ? body.code : "no reason given";
    super(`WooCommerce answered ${request} with HTTP ${status} (${code}).`);
    this.status = status;
    this.code = code;
    this.#body = body;
  }

  /** Plain text, in the store's language. */
  get sentence(): string {
    return textOf(String(this.#body.message ?? ""));
  }

  get data(): unknown {
    return this.#body.data;
  }
}

export function rejectionIn(error: unknown): Rejection | undefined {
  return error instanceof Error && error.cause instanceof Rejection ? error.cause : undefined;
}

/** For a name or a sentence, which WordPress keeps as HTML. */
export function textOf(html: string): string {
  return decodeHTML(html.replace(/<\/?[a-z][^<>]*>/gi, "")).trim();
}

/** Says who wrote an answer that is not JSON, and what to do. It quotes none of it, since that may hold an order. */
export function whyNotJson({ status, headers, text }: ApiResponse): string {
  if (headers.has("location")) return `a redirect (HTTP ${status}). It must be the address that the store ends up at.`;
  if (/\b(Warning|Notice|Deprecated|Fatal error)(<\/b>)?: /.test(text.slice(0, 2000)))
    return "a PHP notice in place of JSON. Turn off display_errors and WP_DEBUG_DISPLAY on the store.";
  if (status === 401) return "a demand for a password (HTTP 401). Exempt the REST API from the site's password.";
  const page = `a page in place of JSON (HTTP ${status})`;
  if (FIREWALL_STATUSES.includes(status))
    return `${page}, as a firewall does. Have the store's firewall or security plug-in let the gateway's address reach the REST API.`;
  return `${page}. It must be the home page of a WordPress site whose REST API is on.`;
}
