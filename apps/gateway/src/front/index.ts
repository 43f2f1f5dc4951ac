// `/` and `/llms.txt`: who sells, what, and how to connect.
import { type Adapter, on, publicText, READ, type Reply } from "@tillgate/adapter-kit";
import type { Catalog, Exchange, Service } from "@tillgate/operations";
import type { GatewayConfig } from "../config/load.ts";
import { documents } from "../pages/document.ts";
import { framed } from "../pages/plain.ts";
import type { PageSettings } from "../pages/settings.ts";
import { merchantOf, wordingFor } from "../pages/words.ts";
import { FEED_ENTRANCE, LLMS_PATH, PROTOCOL_ENTRANCES } from "./entrances.ts";
import { llmsText } from "./llms.ts";
import { frontPage, STYLE } from "./page.ts";
import { sampleOf } from "./sample.ts";

export function frontRoutes(service: Service, config: GatewayConfig, pages: PageSettings, catalog?: Catalog): Adapter {
  const render = documents(service, pages);
  const openCatalog = config.access.catalog === "none" ? catalog : undefined;
  const sample = sampleOf(service, openCatalog);
  const entrances = [...PROTOCOL_ENTRANCES, ...(openCatalog ? [FEED_ENTRANCE] : [])];

  async function page(exchange: Exchange): Promise<Reply> {
    const wording = wordingFor(service, exchange);
    const main = frontPage(service, entrances, await sample(), wording);
    const body = framed(merchantOf(service, pages, wording), main);
    const reply = render.open(wording, wording.say("front.title"), STYLE, body);
    return { ...reply, headers: { ...reply.headers, vary: "accept-language" } };
  }

  async function llms(exchange: Exchange): Promise<Reply> {
    return publicText(llmsText(service, config, entrances, await sample()), "text/plain; charset=utf-8")(exchange);
  }

  return { routes: [on(READ, "/", page), on(READ, LLMS_PATH, llms)], refuse: render.fault, yields: true };
}
