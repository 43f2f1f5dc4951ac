// The permalink capability: a link that starts a checkout, and sends the browser on to it.

import { type Adapter, all, on, type Reply, router } from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service } from "@tillgate/operations";
import {
  type BuyerView,
  type Checkout,
  type Context,
  createCheckout,
  Fault,
  type FaultCode,
  type JsonObject,
  toJsonSchema,
} from "@tillgate/protocol";
import { documents } from "../pages/document.ts";
import { straightOn } from "../pages/handoff.ts";
import { rememberCheckout, seeOther } from "../pages/resume.ts";
import type { PageSettings } from "../pages/settings.ts";
import { wordingFor } from "../pages/words.ts";
import { preferredDestination, withPassedOn } from "./destination.ts";
import { sortQuery } from "./fields.ts";
import { linesOf, readItems } from "./items.ts";

const LONGEST_URL = 8192;

/** No item can be called this, since it has no quantity. */
const UNAVAILABLE = `${PATHS.permalink}/unavailable`;
const LANGUAGE = "context/language";

type Started = Checkout & { buyer_view: BuyerView };

export function permalinks(service: Service, settings: PageSettings): Adapter {
  const render = documents(service, settings);
  const contract = service.contracts.find(({ name }) => name === createCheckout.name);
  const schema = contract?.input ? toJsonSchema(contract.input) : {};

  /** Undefined if the shop will not have it, or after one of the faults `passedOver`. */
  async function start(
    exchange: Exchange,
    payload: JsonObject,
    ...passedOver: FaultCode[]
  ): Promise<Started | undefined> {
    try {
      const answer = await service.invoke({
        operation: createCheckout.name,
        transport: "page",
        exchange,
        payload,
        buyer: {},
      });
      return answer.status === "success" ? (answer.body as Started) : undefined;
    } catch (error) {
      if (error instanceof Fault && ["invalid_request", ...passedOver].includes(error.code)) return undefined;
      throw error;
    }
  }

  async function follow(exchange: Exchange): Promise<Reply> {
    const { url, path } = exchange;
    if (url.href.length > LONGEST_URL) {
      throw new Fault("request_too_large", `The link is longer than the limit of ${LONGEST_URL} characters.`);
    }

    const items = readItems(path.slice(PATHS.permalink.length + 1));
    const { fields, others } = sortQuery(url.searchParams, schema);
    const line_items = linesOf(items, fields);
    // A field that cannot be applied, such as a code past the budget for wrong ones, should not cost the sale.
    const hasFields = Object.keys(fields).some((name) => name !== "line_items");
    let checkout =
      line_items && hasFields ? await start(exchange, { ...fields, line_items }, "rate_limited") : undefined;
    const language = service.texts.match((fields.context as Context | undefined)?.language);
    if (line_items) checkout ??= await start(exchange, { line_items, context: language && { language } });

    const preferred = preferredDestination(url);
    const apology = service.publicUrl + UNAVAILABLE + (language ? `?${LANGUAGE}=${language}` : "");
    const page = checkout?.buyer_view.handoff_page ?? checkout?.continue_url;
    const destination = preferred ?? (checkout && straightOn(checkout)) ?? page ?? apology;
    return seeOther(withPassedOn(destination, others), preferred && page ? rememberCheckout(service, page) : {});
  }

  const unavailable = all(UNAVAILABLE, (exchange) => {
    const wording = wordingFor(service, exchange, exchange.url.searchParams.get(LANGUAGE) ?? undefined);
    return render.notice(200, wording, "permalink");
  });
  return {
    routes: [on("GET", PATHS.permalink, follow), on("GET", `${PATHS.permalink}/*`, router([unavailable], follow))],
    refuse: render.fault,
  };
}
