// The permalink capability: a link that starts a checkout, and sends the browser on to it.

import { type Adapter, on, READ, type Reply, router } from "@tillgate/adapter-kit";
import { type Catalog, type Exchange, PATHS, type Service } from "@tillgate/operations";
import { type Context, createCheckout, Fault, type LineItemRequest, toJsonSchema } from "@tillgate/protocol";
import { documents, PRIVATE_HEADERS } from "../pages/document.ts";
import { straightOn } from "../pages/handoff.ts";
import { rememberCheckout, seeOther } from "../pages/resume.ts";
import type { PageSettings } from "../pages/settings.ts";
import { preferredDestination, withPassedOn } from "./destination.ts";
import { sortQuery } from "./fields.ts";
import { linesOf, readItems } from "./items.ts";
import { startCheckout } from "./start.ts";
import { unavailablePage, unavailableUrl } from "./unavailable.ts";

const LONGEST_URL = 8192;
const UNSOLD = ["item_unavailable", "out_of_stock"];

export function permalinks(service: Service, settings: PageSettings, catalog?: Catalog): Adapter {
  const render = documents(service, settings);
  const contract = service.contracts.find(({ name }) => name === createCheckout.name);
  const schema = contract?.input ? toJsonSchema(contract.input) : {};

  async function follow(exchange: Exchange): Promise<Reply> {
    const { url, path, method } = exchange;
    if (url.href.length > LONGEST_URL) {
      throw new Fault("request_too_large", `The link is longer than the limit of ${LONGEST_URL} characters.`);
    }
    // For link checkers and mail scanners. One that resolves redirects would give its reader the destination instead.
    if (method === "HEAD") return { status: 200, headers: { ...PRIVATE_HEADERS, "content-type": "text/html" } };

    const { fields, others } = sortQuery(url.searchParams, schema);
    const lines = linesOf(readItems(path.slice(PATHS.permalink.length + 1)), fields);
    const { line_items: _, ...optional } = fields;
    const language = service.texts.match((fields.context as Context | undefined)?.language);
    const essentials = { line_items: lines, context: language && { language } };
    const outcome = lines ? await startCheckout(service, exchange, essentials, optional) : undefined;
    const preferred = preferredDestination(url);

    if (!outcome || !("buyer_view" in outcome)) {
      const unsold = outcome && UNSOLD.includes(outcome.code) ? (lines as LineItemRequest[]) : [];
      const itemIds = unsold.map(({ item }) => item.id);
      return seeOther(withPassedOn(preferred ?? unavailableUrl(service, language, itemIds), others));
    }
    const page = outcome.buyer_view.handoff_page ?? (outcome.continue_url as string);
    const destination = preferred ?? straightOn(outcome) ?? page;
    return seeOther(withPassedOn(destination, others), preferred ? rememberCheckout(service, page) : {});
  }

  const below = router([unavailablePage(service, render, catalog)], follow);
  return { routes: [on(READ, PATHS.permalink, follow), on(READ, `${PATHS.permalink}/*`, below)], refuse: render.fault };
}
