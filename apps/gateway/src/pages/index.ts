// Where `continue_url` and `permalink_url` lead: one more adapter, whose caller is the buyer.

import { type Adapter, all, on, pathMatcher, READ, type Reply, requireMethod, router } from "@tillgate/adapter-kit";
import { type BuyerLink, type Exchange, PAGES, type PageName, type Service } from "@tillgate/operations";
import type { Checkout } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Params } from "hono/router";
import { assetRoutes } from "../http/assets.ts";
import { withPassedOn } from "../permalink/destination.ts";
import { allAddressForms, regionsReply } from "./address-forms.ts";
import { linkApi, readView, refusalReply, withApiHeaders } from "./api.ts";
import { deadEndOf } from "./dead-end.ts";
import { type Documents, documents, type Embedded } from "./document.ts";
import { handoffNotice, straightOn } from "./handoff.ts";
import { hostSessionOf } from "./host-session.ts";
import type { OfferedForm } from "./payment-forms.ts";
import { resumeCheckout, seeOther } from "./resume.ts";
import type { PageSettings } from "./settings.ts";
import { wordingFor } from "./words.ts";

/** What follows a page's name in a buyer's link. The API's endpoints are one level below that. */
const LINK = ":id{[\\w-]{1,64}}/:secret{[\\w-]{1,64}}";

function resourcePages(service: Service, settings: PageSettings, render: Documents, page: PageName): Adapter {
  const api = linkApi(service);
  const linkIn = ({ id = "", secret = "" }: Params): BuyerLink => ({ page, id, secret });

  function handOff(checkout: Checkout, { url }: Exchange, wording: Wording): Reply {
    const link = checkout.continue_url && withPassedOn(checkout.continue_url, [...url.searchParams]);
    if (link && straightOn(checkout)) return seeOther(link);
    return render.plain(wording, wording.say("page.title.checkout"), handoffNotice(checkout, link, wording));
  }

  function embeddedIn(exchange: Exchange): Embedded | undefined {
    const host = hostSessionOf(service, settings, exchange, page);
    return host && page !== "order" ? { page, host } : undefined;
  }

  async function leadOn(exchange: Exchange, link: BuyerLink | undefined, wording: Wording): Promise<Reply> {
    const resumed = page === "checkout" && resumeCheckout(settings, exchange);
    if (resumed) return resumed;
    const deadEnd = await deadEndOf(service, link, wording);
    const embedded = embeddedIn(exchange);
    // An order's page cannot be framed.
    if (deadEnd.orderUrl && !embedded) return seeOther(deadEnd.orderUrl);
    return render.deadEnd(404, wording, deadEnd, embedded);
  }

  async function show(exchange: Exchange, link?: BuyerLink): Promise<Reply> {
    const view = link && (await readView(service, exchange, link));
    const wording = wordingFor(service, exchange, view?.language);
    if (!view) return leadOn(exchange, link, wording);
    if (view.handoff_page) return handOff(view.resource as Checkout, exchange, wording);
    const addressForms = page === "checkout" ? allAddressForms() : [];
    const shipsTo = page === "checkout" ? await service.shippingCountries() : undefined;
    return render.app({ page, addressForms, shipsTo, view: view as never, host: embeddedIn(exchange)?.host }, wording);
  }

  const apiCall = all(`/${page}/${LINK}/:endpoint{[a-z]+}`, async (exchange, params) =>
    withApiHeaders(settings, exchange, await api(exchange, params, linkIn(params))),
  );
  const matchingApi = pathMatcher([apiCall]);
  const pages = router(
    [
      apiCall,
      on(READ, `/${page}/regions`, regionsReply),
      on(READ, `/${page}/${LINK}`, (exchange, params) => show(exchange, linkIn(params))),
    ],
    (exchange) => {
      requireMethod(exchange, ...READ);
      return show(exchange);
    },
  );
  return {
    routes: [all(`/${page}/*`, pages)],
    refuse: (fault, exchange) =>
      matchingApi(exchange.path).length > 0
        ? withApiHeaders(settings, exchange, refusalReply(fault, wordingFor(service, exchange)))
        : render.fault(fault, exchange, embeddedIn(exchange)),
  };
}

export function buyerPages(service: Service, settings: PageSettings, forms: readonly OfferedForm[]): Adapter[] {
  const render = documents(service, settings, forms);
  return [...assetRoutes(render.assets), ...PAGES.map((page) => resourcePages(service, settings, render, page))];
}
