// Serves the console. The page holds no data: it gets everything from the admin API, once it has signed in.

import { type Adapter, faultReply, on, READ, type Reply } from "@tillgate/adapter-kit";
import built from "@tillgate/console/assets.json" with { type: "json" };
import { type Exchange, newSecret, type Service } from "@tillgate/operations";
import { html } from "hono/html";
import { assetRoutes, assetsOf, prefixOf } from "../http/assets.ts";
import { PRIVATE_HEADERS } from "../pages/document.ts";

const PATH = "/console";

export function consoleRoutes(service: Service): Adapter[] {
  const assets = assetsOf(PATH, built);
  const prefix = prefixOf(service);

  function page({ path }: Exchange): Reply {
    // The page finds the API relative to its own address.
    if (path !== PATH) return { status: 308, headers: { location: prefix + PATH } };
    const nonce = newSecret();
    const policy =
      `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src https: data:; ` +
      "connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";
    const document = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Console · ${service.business.name}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" nonce="${nonce}" href="${prefix + assets.style.path}">
<body><div id="app"></div><noscript>The console needs JavaScript.</noscript>
<script type="module" nonce="${nonce}" src="${prefix + assets.script.path}"></script></body>
</html>`;
    const headers = {
      ...PRIVATE_HEADERS,
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": policy,
      "cross-origin-opener-policy": "same-origin",
    };
    return { status: 200, headers, body: String(document) };
  }

  const routes = [on(READ, PATH, page), on(READ, `${PATH}/`, page)];
  return [...assetRoutes(assets), { routes, refuse: faultReply }];
}
