// The page for a permalink that has nothing to buy. Its address says all that it shows, so nothing is stored for it.
import { on, READ, type Route } from "@tillgate/adapter-kit";
import { type Catalog, PATHS, type Service } from "@tillgate/operations";
import { html } from "hono/html";
import type { Documents } from "../pages/document.ts";
import { wordingFor } from "../pages/words.ts";

/** No item can be called this, since it has no quantity. */
const UNAVAILABLE = `${PATHS.permalink}/unavailable`;
/** Both are fields of a checkout, so no parameter that is passed on has their names. */
const [LANGUAGE, ITEM] = ["context/language", "line_items"];

/** Anyone can write such an address, and so put these words on the merchant's page. */
const SHOWN = { items: 5, characters: 60 };

export function unavailableUrl({ publicUrl }: Service, language: string | undefined, itemIds: string[]): string {
  const query = new URLSearchParams(language ? { [LANGUAGE]: language } : {});
  // One more than is shown tells the page that there are others.
  for (const id of [...new Set(itemIds)].slice(0, SHOWN.items + 1)) query.append(ITEM, id);
  return Object.assign(new URL(publicUrl + UNAVAILABLE), { search: String(query) }).href;
}

function shortened(name: string): string {
  const characters = [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")];
  if (characters.length > SHOWN.characters) characters.splice(SHOWN.characters - 1, Number.POSITIVE_INFINITY, "…");
  return characters.join("");
}

/** What has sold out still has its title. Anything else has only its id, and so has everything while the shop is down. */
async function namesOf(ids: string[], catalog: Catalog | undefined): Promise<string[]> {
  const products = (await catalog?.find(ids).catch(() => undefined)) ?? [];
  return ids.map((id) => {
    const [title] = products.flatMap(({ title, variants }) =>
      variants
        .filter((variant) => variant.id === id)
        .map(({ options }) => [title, ...options.map(({ value }) => value)]),
    );
    return shortened(title?.join(", ") ?? id);
  });
}

export function unavailablePage(service: Service, render: Documents, catalog: Catalog | undefined): Route {
  return on(READ, UNAVAILABLE, async (exchange) => {
    const { searchParams } = exchange.url;
    const wording = wordingFor(service, exchange, searchParams.get(LANGUAGE) ?? undefined);
    const title = wording.say("page.permalink.title");
    const ids = exchange.method === "HEAD" ? [] : searchParams.getAll(ITEM).filter(Boolean);
    if (ids.length === 0) return render.plain(wording, title, html`<p>${wording.say("page.permalink.text")}</p>`);

    await service.meter.countCall(exchange);
    const names = [...(await namesOf(ids.slice(0, SHOWN.items), catalog)), ...(ids.length > SHOWN.items ? ["…"] : [])];
    const list = html`<ul>${names.map((name) => html`<li>${name}</li>`)}</ul>`;
    return render.plain(wording, title, html`<p>${wording.say("page.permalink.unsold")}</p>${list}`);
  });
}
