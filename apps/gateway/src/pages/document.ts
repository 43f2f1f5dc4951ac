// The HTML around the buyer's pages. Everything interpolated into `html` is escaped.

import { faultHeaders, type Reply } from "@tillgate/adapter-kit";
import built from "@tillgate/checkout/assets.json" with { type: "json" };
import type { Boot, HostSession } from "@tillgate/checkout/boot";
import { newSecret, type Service } from "@tillgate/operations";
import { type Cart, type Fault, formatAmount, type Order } from "@tillgate/protocol";
import { html, raw } from "hono/html";
import { type Asset, type Assets, assetsOf, prefixOf, scriptAsset } from "../http/assets.ts";
import { contentPolicy } from "./content-policy.ts";
import type { OfferedForm } from "./payment-forms.ts";
import type { PageSettings } from "./settings.ts";

const ASSETS = assetsOf("/checkout", built);

type Html = ReturnType<typeof html>;

/** The address is the buyer's secret: it must reach no other site, cache or search engine. */
export const PRIVATE_HEADERS = {
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
  "x-robots-tag": "noindex",
};

export interface Documents {
  /** What the documents link to. */
  assets: Assets & Record<string, Asset>;
  app(boot: Boot): Reply;
  notice(status: number, title: string, text: string, host?: HostSession): Reply;
  fault(fault: Fault): Reply;
}

/** Black or white, whichever contrasts more with the colour. By WCAG's formula, that is never below 4.5 to 1. */
function inkOn(color: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? "#000" : "#fff";
}

/** For a mail program's browser, and any other that runs no script. */
function plainSummary({ line_items, totals, currency }: Cart | Order): Html {
  const lines = line_items.map(
    ({ item, quantity }) => `${typeof quantity === "number" ? quantity : quantity.original} × ${item.title}`,
  );
  const amounts = totals.map(({ display_text, amount }) => `${display_text}: ${formatAmount(amount, currency)}`);
  return html`<ul>${[...lines, ...amounts].map((line) => html`<li>${line}</li>`)}</ul>`;
}

export function documents(
  service: Service,
  { color, logo }: PageSettings,
  forms: readonly OfferedForm[] = [],
): Documents {
  const { name } = service.business;
  const prefix = prefixOf(service);
  const policy = contentPolicy(service);
  const brand = `:root{--brand:${color};--on-brand:${inkOn(color)}}`;
  const scripts: Record<string, Asset> = {};
  const formLinks = forms.map(({ handlerId, processorHandlerIds, title, script }) => {
    const asset = scriptAsset("/checkout", script);
    scripts[asset.path] = asset;
    return { handlerId, processorHandlerIds, title, scriptUrl: prefix + asset.path };
  });

  function page(
    {
      status,
      title,
      host,
      takesPayment,
    }: { status: number; title: string; host?: HostSession; takesPayment?: boolean },
    body: (nonce: string) => Html,
  ): Reply {
    const nonce = newSecret();
    const document = html`<!doctype html>
<html lang="en" data-scheme="${host?.colorScheme ?? "system"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${name}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" nonce="${nonce}" href="${prefix + ASSETS.style.path}">
<style nonce="${nonce}">${raw(brand)}</style>
<body>${body(nonce)}</body>
</html>`;
    const headers = {
      ...PRIVATE_HEADERS,
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": policy({
        nonce,
        paymentForms: takesPayment ? forms : [],
        frameAncestors: host?.origins ?? [],
      }),
    };
    return { status, headers, body: String(document) };
  }

  const notice: Documents["notice"] = (status, title, text, host) =>
    page(
      { status, title, host },
      () => html`<header class="masthead"><div>${logo && html`<img src="${logo}" alt="">`}<span>${name}</span></div></header>
<main class="closed"><h1>${title}</h1><p>${text}</p></main>`,
    );

  return {
    assets: { ...ASSETS, ...scripts },
    notice,
    fault(fault) {
      const reply = notice(fault.status, "This page cannot be shown", fault.message);
      return { ...reply, headers: { ...reply.headers, ...faultHeaders(fault) } };
    },
    app(boot) {
      const title =
        boot.page === "order" ? `Order ${boot.view.resource.label}` : boot.page === "cart" ? "Cart" : "Checkout";
      const takesPayment = boot.page === "checkout";
      // The page imports their scripts. Preloading spares it a round trip, and names the nonce for each.
      const paymentForms = takesPayment ? formLinks : [];
      // Without a "<", no text can end the element or open a comment in it.
      const data = JSON.stringify({ ...boot, paymentForms }).replaceAll("<", "\\u003c");
      return page(
        { status: 200, title, host: boot.host, takesPayment },
        (nonce) => html`<div id="app"></div>
<noscript><main class="closed"><h1>${title}</h1>${plainSummary(boot.view.resource)}<p>The rest of this page needs JavaScript.</p></main></noscript>
<script type="application/json" id="boot">${raw(data)}</script>
${paymentForms.map(({ scriptUrl }) => html`<link rel="modulepreload" nonce="${nonce}" href="${scriptUrl}">`)}
<script type="module" nonce="${nonce}" src="${prefix + ASSETS.script.path}"></script>`,
      );
    },
  };
}
