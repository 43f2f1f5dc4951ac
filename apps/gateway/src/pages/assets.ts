// The pages' script and style sheet, under names that change with their content.
import { hash } from "node:crypto";
import built from "@tillgate/checkout/assets.json" with { type: "json" };
import { type Adapter, faultReply, requireMethod } from "@tillgate/operations";

interface Asset {
  path: string;
  type: string;
  body: string;
}

function asset(body: string, extension: string, type: string): Asset {
  return { path: `/checkout/assets/${hash("sha256", body).slice(0, 16)}.${extension}`, type, body };
}

export const SCRIPT = asset(built.script, "js", "text/javascript");
export const STYLE = asset(built.style, "css", "text/css");

export function assetRoutes(): Adapter[] {
  return [SCRIPT, STYLE].map(({ path, type, body }) => ({
    paths: [path],
    refuse: faultReply,
    async handle(exchange) {
      requireMethod(exchange, "GET", "HEAD");
      const headers = {
        "content-type": `${type}; charset=utf-8`,
        "cache-control": "public, max-age=31536000, immutable",
      };
      return { status: 200, headers, body };
    },
  }));
}
