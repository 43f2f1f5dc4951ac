// The frame of the buyer's pages. Everything interpolated into `html` is escaped.
import { hash } from "node:crypto";
import type { Reply } from "@tillgate/operations";
import { html, raw } from "hono/html";

export type Html = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 36rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0 } h2 { font-size: 1rem; margin: 1.5rem 0 .25rem }
table { width: 100%; border-collapse: collapse; margin-top: 1.5rem }
th, td { padding: .4rem 0; text-align: start; font-weight: inherit }
td { text-align: end; white-space: nowrap; padding-inline-start: 1rem; font-variant-numeric: tabular-nums }
tbody tr { border-bottom: 1px solid #8886 } tfoot tr:last-child { font-weight: bold }
address { font-style: normal } footer { margin-top: 2rem } footer a { margin-inline-end: 1rem }`;

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'`,
  // The address is the buyer's secret: it must reach no other site, cache or search engine.
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
  "x-robots-tag": "noindex",
};

export async function page(status: number, merchant: string, title: string, content: Html): Promise<Reply> {
  const document = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${merchant}</title>
<style>${raw(STYLE)}</style>
<header>${merchant}</header>
<main><h1>${title}</h1>${content}</main>
</html>`;
  return { status, headers: HEADERS, body: String(document) };
}
