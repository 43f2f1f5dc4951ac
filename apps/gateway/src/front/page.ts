// The front page, for a person. Everything interpolated into `html` is escaped.
import { type CatalogProduct, PATHS, type Service } from "@tillgate/operations";
import type { Wording } from "@tillgate/texts";
import { html } from "hono/html";
import type { Html } from "../pages/plain.ts";
import { type Entrance, LLMS_PATH } from "./entrances.ts";
import { offerOf } from "./sample.ts";

export const STYLE = `
main section{margin-top:2.5rem}
h1+p,h2+p{margin-top:.5rem;max-width:42rem}
.lead{font-size:1.125rem}
.lead+p{margin-top:.5rem;max-width:42rem;color:var(--muted)}
.range{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(9rem,1fr))}
.range li{display:flex;flex-direction:column;padding:.75rem;border:1px solid var(--rule);border-radius:var(--radius)}
.range img{width:100%;aspect-ratio:1;object-fit:contain;margin-bottom:.5rem}
.range small{margin-top:auto}
.address{display:inline-block;margin-top:.75rem;padding:.625rem 1rem;border-radius:var(--radius);background:var(--panel);user-select:all}
.entrances{display:flex;flex-wrap:wrap;gap:.5rem}`;

/** An outside shop's links are not the gateway's to trust. */
const webUrl = (url: string | undefined): string | undefined => (/^https?:\/\//i.test(url ?? "") ? url : undefined);

function card(product: CatalogProduct, currency: string, wording: Wording): Html {
  const [image, link] = [product.imageUrls[0], product.url].map(webUrl);
  return html`<li>${image && html`<img src="${image}" alt="" loading="lazy">`}
<b>${link ? html`<a href="${link}">${product.title}</a>` : product.title}</b>
<small>${offerOf(product, currency, wording)}</small></li>`;
}

export function frontPage(
  { business: { name, description, currency }, publicUrl, guests }: Service,
  entrances: readonly Entrance[],
  products: readonly CatalogProduct[],
  wording: Wording,
): Html {
  const { say } = wording;
  const cards = products.map((product) => card(product, currency, wording));
  // A browser can do nothing with the MCP endpoint.
  const readable = entrances.filter(({ path }) => path !== PATHS.mcp);
  const links = [...readable, { name: "llms.txt", path: LLMS_PATH }].map(
    (entrance) => html`<li><a class="button" lang="en" href="${publicUrl + entrance.path}">${entrance.name}</a></li>`,
  );
  return html`<main><h1>${say("front.title")}</h1>
${description && html`<p class="lead">${description}</p>`}<p>${say("front.intro", { name })}</p>
${cards.length > 0 && html`<section><h2>${say("front.products")}</h2><ul class="range">${cards}</ul></section>`}
<section><h2>${say("front.connect")}</h2><p>${say(guests ? "front.connect_guests" : "front.connect_platforms")}</p>
<code class="address">${publicUrl + (guests ? PATHS.mcp : PATHS.profile)}</code></section>
<section><h2>${say("front.developers")}</h2><ul class="entrances">${links}</ul></section></main>`;
}
