// Where `continue_url` and `permalink_url` lead: one more adapter, whose caller is the buyer.

import { type Adapter, faultReply, type Reply, requireMethod } from "@tillgate/adapter-kit";
import { type Exchange, PAGES, type PageName, type Service } from "@tillgate/operations";
import { countryCodes } from "@tillgate/protocol";
import { assetRoutes } from "../http/assets.ts";
import { answerApiCall, readView, withApiHeaders } from "./api.ts";
import { ASSETS, type Documents, documents } from "./document.ts";
import { hostSessionOf } from "./host-session.ts";
import { resumeCheckout } from "./resume.ts";
import type { PageSettings } from "./settings.ts";

/** The page's own address, and optionally one of the API's below it. */
const LINK = /^\/\w+\/(?<id>[\w-]{1,64})\/(?<secret>[\w-]{1,64})(?:\/(?<endpoint>[a-z]+))?$/;

const GONE = "It is incomplete, or it has expired. Go back to where you were shopping to start again.";

function resourcePages(service: Service, settings: PageSettings, render: Documents, page: PageName): Adapter {
  const isApiCall = ({ path }: Exchange): boolean => LINK.exec(path)?.groups?.endpoint !== undefined;

  async function handle(exchange: Exchange): Promise<Reply> {
    const { id, secret, endpoint } = LINK.exec(exchange.path)?.groups ?? {};
    const link = id && secret ? { page, id, secret } : undefined;
    if (link && endpoint) {
      return withApiHeaders(settings, exchange, await answerApiCall(service, exchange, link, endpoint));
    }
    requireMethod(exchange, "GET", "HEAD");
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

  return {
    paths: [`/${page}/*`],
    handle,
    refuse: (fault, exchange) =>
      isApiCall(exchange) ? withApiHeaders(settings, exchange, faultReply(fault)) : render.fault(fault),
  };
}

export function buyerPages(service: Service, settings: PageSettings): Adapter[] {
  const render = documents(service, settings);
  return [...assetRoutes(ASSETS), ...PAGES.map((page) => resourcePages(service, settings, render, page))];
}
