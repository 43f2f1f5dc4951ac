// Where `continue_url` and `permalink_url` lead: one more adapter, whose caller is the buyer.
import { type Adapter, faultReply, requireMethod, type Service } from "@tillgate/operations";
import { html } from "hono/html";
import { page } from "./layout.ts";
import { cartView, checkoutView, footer, orderView, type View } from "./views.ts";

const VIEWS = { cart: cartView, checkout: checkoutView, order: orderView };

function resourcePage(service: Service, resource: string, view: (body: never) => View): Adapter {
  const { name, links } = service.business;
  return {
    paths: [`/${resource}/*`],
    refuse: faultReply,
    async handle(exchange) {
      requireMethod(exchange, "GET", "HEAD");
      const [, id, buyerSecret] = /^\/\w+\/([\w-]{1,64})\/([\w-]+)$/.exec(exchange.path) ?? [];
      const answer =
        id && (await service.invoke({ operation: `get_${resource}`, transport: "page", exchange, id, buyerSecret }));
      if (!answer || answer.status === "error") {
        return page(404, name, "Not found", html`<p>This link is incomplete, or no longer valid.</p>`);
      }
      const { title, content } = view(answer.body as never);
      return page(200, name, title, html`${content}${footer(links)}`);
    },
  };
}

export function buyerPages(service: Service): Adapter[] {
  return Object.entries(VIEWS).map(([resource, view]) => resourcePage(service, resource, view));
}
