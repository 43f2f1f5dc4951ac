// Where `continue_url` and `permalink_url` lead: one more adapter, whose caller is the buyer.

import {
  type Adapter,
  all,
  faultReply,
  on,
  pathMatcher,
  READ,
  type Reply,
  requireMethod,
  router,
} from "@tillgate/adapter-kit";
import { type BuyerLink, type Exchange, PAGES, type PageName, type Service } from "@tillgate/operations";
import { countryCodes } from "@tillgate/protocol";
import type { Params } from "hono/router";
import { assetRoutes } from "../http/assets.ts";
import { linkApi, readView, withApiHeaders } from "./api.ts";
import { type Documents, documents } from "./document.ts";
import { hostSessionOf } from "./host-session.ts";
import type { OfferedForm } from "./payment-forms.ts";
import { resumeCheckout } from "./resume.ts";
import type { PageSettings } from "./settings.ts";

/** What follows a page's name in a buyer's link. The API's endpoints are one level below that. */
const LINK = ":id{[\\w-]{1,64}}/:secret{[\\w-]{1,64}}";

const GONE = "It is incomplete, or it has expired. Go back to where you were shopping to start again.";

function resourcePages(service: Service, settings: PageSettings, render: Documents, page: PageName): Adapter {
  const api = linkApi(service);
  const linkIn = ({ id = "", secret = "" }: Params): BuyerLink => ({ page, id, secret });

  async function show(exchange: Exchange, link?: BuyerLink): Promise<Reply> {
    const host = hostSessionOf(service, settings, exchange, page);
    const view = link && (await readView(service, exchange, link));
    if (!view) {
      const resumed = page === "checkout" && resumeCheckout(settings, exchange);
      return resumed || render.notice(404, "This link does not work", GONE, host);
    }
    const { name, links } = service.business;
    const { logo, locale } = settings;
    const countries = page === "checkout" ? countryCodes() : [];
    return render.app({ page, merchant: { name, logo, links }, locale, countries, view: view as never, host });
  }

  const apiCall = all(`/${page}/${LINK}/:endpoint{[a-z]+}`, async (exchange, params) =>
    withApiHeaders(settings, exchange, await api(exchange, params, linkIn(params))),
  );
  const matchingApi = pathMatcher([apiCall]);
  const pages = router(
    [apiCall, on(READ, `/${page}/${LINK}`, (exchange, params) => show(exchange, linkIn(params)))],
    (exchange) => {
      requireMethod(exchange, ...READ);
      return show(exchange);
    },
  );
  return {
    routes: [all(`/${page}/*`, pages)],
    refuse: (fault, exchange) =>
      matchingApi(exchange.path).length > 0
        ? withApiHeaders(settings, exchange, faultReply(fault))
        : render.fault(fault),
  };
}

export function buyerPages(service: Service, settings: PageSettings, forms: readonly OfferedForm[]): Adapter[] {
  const render = documents(service, settings, forms);
  return [...assetRoutes(render.assets), ...PAGES.map((page) => resourcePages(service, settings, render, page))];
}
